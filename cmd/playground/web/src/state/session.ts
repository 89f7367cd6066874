// The one state of the run. Run and Step start it, and the prompt and a game go on from it.
// The variables, the output and the timeline belong to it however it was made, and only a new run drops them.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { runner } from "../engine/engines";
import { language, t } from "../language";
import type { Breakpoint, Motion, Outcome, Place } from "../protocol";
import { decimal } from "../wording";
import { asking, busy, game, paused, perform, renewSwollenRunner, stop } from "./jobs";
import { append, clearLog, log } from "./log";
import { attempt } from "./notices";
import { stageMode } from "./panels";
import { canRun, program, programText, visiting, type Visit } from "./program";
import { frameCount, playArrivals, seekEnd, setFrameCount } from "./timeline";
import { openings, takeVersion } from "./workspace";

export const breakpoints = signal<Breakpoint[]>([]);

/** The expressions that are shown at every pause. They outlast a run, as the breakpoints do. */
let displays: string[] = [];
for (const other of [openings, visiting]) other.subscribe(() => (displays = []));
paused.subscribe((pause) => (displays = pause?.displays.map(({ expression }) => expression) ?? displays));

/** Rises each time that the state starts afresh. */
export const starts = signal(0);

/** The text that last ran. The lines that a run reports hold only while the editor has the same. */
export const ranText = signal<string | undefined>(undefined);

/** Whether the script has changed since it ran. */
export const isOutdated = computed(() => ranText.value !== undefined && ranText.value !== programText.value);

/** Whether the state holds inputs or moves of the user's, which the page must not drop by running the script unasked. */
export const hasInputs = signal(false);

/** Whether a board has been drawn since the state started afresh. */
export const hasDrawn = signal(false);

/** Whether a board was drawn that the run does not have. */
export const lacksDrawing = computed(() => hasDrawn.value && ranText.value !== programText.value);

/** Whether the debugger stands before a statement. */
export const canGoOn = computed(() => paused.value?.place !== undefined && !paused.value.failed);

/** Where the last run failed or was stopped. */
export const failedAt = signal<Place | undefined>(undefined);

/** How the last run ended, in a few words. */
export const ending = signal("");
language.subscribe(() => (ending.value = ""));

/** Whether the last run had only words to show. It stays so during the next, lest the panels jump. */
export const isBoardless = signal(false);

effect(() => {
  if (frameCount.value > 0) isBoardless.value = false;
  else if (!busy.value || asking.value) isBoardless.value = log.value.entries.length > 0;
});

/** Drops the state, for a fresh start with the given text. */
export function startAfresh(source: string | undefined): void {
  batch(() => {
    renewSwollenRunner();
    clearLog();
    forgetRun();
    ranText.value = source;
    starts.value++;
  });
}

function forgetRun(): void {
  setFrameCount(0);
  ranText.value = paused.value = failedAt.value = undefined;
  hasInputs.value = hasDrawn.value = false;
  ending.value = "";
  watchRun();
}

runner.onLost = () => batch(forgetRun);

/** Brings the run into view, for a request with which the runner ends any game. */
function watchRun(): void {
  game.value = undefined;
  stageMode.value = "watch";
}

function conclude(outcome: Outcome): void {
  paused.value = outcome.pause;
  failedAt.value = outcome.failedAt;
  ending.value = {
    finished: outcome.milliseconds > 0 ? t("Finished in %s s", decimal(outcome.milliseconds / 1000, 2)) : t("Finished"),
    left: t("Stopped"),
    failed: t("Ended with an error"),
    stopped: t("Stopped"),
    paused: "",
  }[outcome.end];
  if (outcome.pause || outcome.end === "stopped" || outcome.end === "left") seekEnd();
}

/** Runs the script to its end, or to a breakpoint. */
export async function run(): Promise<void> {
  if (canGoOn.value) await step("continue");
  else await start(breakpoints.value.length > 0 ? "continue" : undefined);
}

/** Runs the script to its end, past any breakpoint. It reports what `perform` does. */
export function runToEnd(): Promise<boolean> {
  return canGoOn.value && !isOutdated.value ? move("continue", []) : start(undefined);
}

async function start(motion: Motion | undefined): Promise<boolean> {
  if (!canRun.value) return true;
  return perform(async () => {
    if (!visiting.value) takeVersion();
    startAfresh(programText.value);
    playArrivals();
    conclude(await runner.call("run", { ...program.value, motion, breakpoints: breakpoints.value, displays }));
  });
}

function move(motion: Motion, stops: Breakpoint[]): Promise<boolean> {
  return perform(async () => {
    if (!paused.value) return;
    if (motion !== "quit") watchRun();
    playArrivals();
    conclude(await runner.call("step", { motion, breakpoints: stops }));
  });
}

/** Moves the debugger, or starts it before the first statement. */
export async function step(motion: Motion): Promise<void> {
  if (busy.value) return;
  if (paused.value) await move(motion, breakpoints.value);
  else if (motion !== "back") await start("step");
}

/** Stops what is running, or else ends the stepping. */
export async function halt(): Promise<void> {
  if (busy.value) await stop();
  else if (paused.value) await step("quit");
}

/** Gives the runner a session in which nothing has run, but for what an exercise gives. */
export async function resetSession(): Promise<void> {
  await perform(async () => {
    startAfresh(undefined);
    await runner.call("run", { ...program.value, script: { ...program.value.script, text: "" }, breakpoints: [] });
    seekEnd();
  });
}

/** Shows somebody else's program in place of the open document, ready to be run. */
export function visit(guest: Visit): Promise<void> {
  batch(() => {
    paused.value = undefined;
    visiting.value = guest;
  });
  return resetSession();
}

/** Goes back to the open document. */
export function endVisit(): Promise<void> {
  const { onLeave } = visiting.value ?? {};
  batch(() => (paused.value = visiting.value = undefined));
  onLeave?.();
  return resetSession();
}

/** Takes what was typed at the prompt: the answer to `input()`, or else an input of its own. */
export async function enter(input: string): Promise<void> {
  if (asking.value) return answer(input);
  if (lacksDrawing.value && !(await runToEnd())) return;
  await perform(async () => {
    if (!paused.value) hasInputs.value = true;
    watchRun();
    append([{ kind: "input", text: input }]);
    playArrivals();
    const entered = await runner.call("enter", { text: input, breakpoints: breakpoints.value });
    paused.value = entered.pause;
    breakpoints.value = entered.breakpoints ?? breakpoints.value;
    if ((game.value = entered.game)) stageMode.value = "play";
  });
}

/** Answers `input()` with a line, or without one ends the input. */
export async function answer(line?: string): Promise<void> {
  asking.value = false;
  if (line !== undefined) append([{ kind: "answer", text: line }]);
  playArrivals();
  await runner.call("answer", line === undefined ? "" : line + "\n");
}

// Stepping through a text that has changed would point at the wrong lines.
effect(() => {
  if (paused.value && !busy.value && isOutdated.value) untracked(() => attempt(step("quit")));
});
