// Running the open script, stepping through it, and the prompt on the state that it leaves.
import { effect, signal, untracked } from "@preact/signals";
import { runner } from "../engine/engines";
import type { Motion, Outcome, Place } from "../protocol";
import { asking, busy, paused, perform, stop } from "./jobs";
import { append, clearLog, log } from "./log";
import { attempt } from "./notices";
import { stageMode } from "./panels";
import { frameCount, playArrivals, seekEnd, setFrameCount } from "./timeline";
import { isScript, script, takeVersion, text } from "./workspace";

/** The numbers of the lines that have a breakpoint. */
export const breakpoints = signal<number[]>([]);

/** The text that last ran. The places that a run reports hold only while the editor has the same. */
export const ranText = signal<string | undefined>(undefined);

/** Where the last run failed or was stopped. */
export const failedAt = signal<Place | undefined>(undefined);

/** How the last run ended, in a few words. */
export const ending = signal("");

/** Whether the last run had only words to show. It stays so during the next, lest the panels jump. */
export const isBoardless = signal(false);

effect(() => {
  if (frameCount.value > 0) isBoardless.value = false;
  else if (!busy.value || asking.value) isBoardless.value = log.value.entries.length > 0;
});

/** Empties the output and the timeline for a fresh start with the given text. */
export function startAfresh(source: string | undefined): void {
  clearLog();
  setFrameCount(0);
  ranText.value = source;
  paused.value = failedAt.value = undefined;
  ending.value = "";
  stageMode.value = "watch";
}

function conclude(outcome: Outcome): void {
  paused.value = outcome.pause;
  failedAt.value = outcome.failedAt;
  ending.value = {
    finished: outcome.milliseconds > 0 ? `Finished in ${(outcome.milliseconds / 1000).toFixed(2)} s` : "Finished",
    left: "Stopped",
    failed: "Ended with an error",
    stopped: "Stopped",
    paused: "",
  }[outcome.end];
  if (outcome.pause || outcome.end === "stopped" || outcome.end === "left") seekEnd();
}

/** Runs the script to its end, or to a breakpoint. */
export function run(): Promise<void> {
  if (paused.value?.place && !paused.value.failed) return step("continue");
  return start(breakpoints.value.length > 0 ? "continue" : undefined);
}

function start(motion: Motion | undefined): Promise<void> {
  if (!isScript.value) return Promise.resolve();
  return perform(async () => {
    takeVersion();
    startAfresh(text.value);
    playArrivals();
    conclude(await runner.call("run", { script: script.value, motion, breakpoints: breakpoints.value }));
  });
}

/** Moves the debugger, or starts it before the first statement. */
export async function step(motion: Motion): Promise<void> {
  if (busy.value) return;
  if (!paused.value) return motion === "back" ? undefined : start("step");
  return perform(async () => {
    conclude(await runner.call("step", { motion, breakpoints: breakpoints.value }));
    seekEnd();
  });
}

/** Stops what is running, or else ends the stepping. */
export async function halt(): Promise<void> {
  if (busy.value) await stop();
  else if (paused.value) await step("quit");
}

/** Gives the runner a session in which nothing has run, but for what an exercise gives. */
export function resetSession(): Promise<void> {
  return perform(async () => {
    startAfresh(undefined);
    await runner.call("run", { script: { ...script.value, text: "" }, breakpoints: [] });
    seekEnd();
  });
}

/** Takes what was typed at the prompt: the answer to `input()`, or else an input of its own. */
export async function enter(input: string): Promise<void> {
  if (asking.value) return answer(input);
  return perform(async () => {
    stageMode.value = "watch";
    append([{ kind: "input", text: input }]);
    playArrivals();
    await runner.call("enter", { text: input });
  });
}

/** Answers `input()` with a line, or without one ends the input. */
export async function answer(line?: string): Promise<void> {
  asking.value = false;
  if (line !== undefined) append([{ kind: "answer", text: line }]);
  playArrivals();
  await runner.call("answer", { text: line === undefined ? "" : line + "\n" });
}

// Stepping through a text that has changed would point at the wrong lines.
effect(() => {
  if (paused.value && !busy.value && text.value !== ranText.value) untracked(() => attempt(step("quit")));
});
