// The one job that the runner does at a time, what it reports on the way, and how it is stopped.
import { batch, signal } from "@preact/signals";
import { runner } from "../engine/engines";
import { t } from "../language";
import type { Game, Pause, Progress } from "../protocol";
import { messageOf } from "../wording";
import { append, appendSoon, clearLog, showLog } from "./log";
import { seekEnd, setFrameCount } from "./timeline";

export const busy = signal(false);

/** Whether the job has gone on for so long that it may never end. */
export const overdue = signal(false);

/** Whether the script waits in `input()`. */
export const asking = signal(false);
export const progress = signal<Progress | undefined>(undefined);

/** Where the debugger stands, while a script is being stepped through. */
export const paused = signal<Pause | undefined>(undefined);

/** How the game stands, while a board is being played. */
export const game = signal<Game | undefined>(undefined);

const overdueAfter = 5000;

/** A Worker answers Stop at its next pause for messages. One that is silent for longer is ended. */
const answerWithin = 170;
const endWithin = 3000;

let job: Promise<void> | undefined;
let jobsAsked = 0;
let isSwollen = false;
let overdueTimer: number | undefined;

function restartOverdueTimer(): void {
  clearTimeout(overdueTimer);
  overdue.value = false;
  if (busy.value && !asking.value) overdueTimer = window.setTimeout(() => (overdue.value = true), overdueAfter);
}

/** Gives the memory that earlier runs took back to the system, if that is much. All that the runner holds is lost. */
export function renewSwollenRunner(): void {
  if (isSwollen) runner.terminate("another run has started");
  isSwollen = false;
}

runner.onUpdate = (update) => {
  isSwollen = update.swollen;
  batch(() => {
    if (update.clear) clearLog();
    appendSoon(update.entries, update.skipped);
    setFrameCount(update.frames);
    progress.value = update.progress;
    if (asking.value === update.asking) return;
    asking.value = update.asking;
    showLog();
    if (update.asking) seekEnd();
    restartOverdueTimer();
  });
};

/**
 * Does some work with the runner, after stopping what it was doing. A failure goes to the output.
 * It reports false if other work was asked for meanwhile, which what was to follow must not stop.
 */
export async function perform(work: () => Promise<void>): Promise<boolean> {
  const mine = ++jobsAsked;
  while (job) await stop();
  busy.value = true;
  restartOverdueTimer();
  job = work()
    .catch((error: unknown) => {
      append([{ kind: "problem", text: "", problem: { message: messageOf(error), calls: [] } }]);
    })
    .finally(() => {
      job = undefined;
      batch(() => {
        showLog();
        busy.value = asking.value = false;
        progress.value = undefined;
        restartOverdueTimer();
      });
    });
  await job;
  return mine === jobsAsked;
}

/** Stops the job, if there is one, and waits for its end. */
export async function stop(): Promise<void> {
  if (!job) return;
  // The wait is counted in ticks, so that time in which the page itself was busy is not held against the Worker.
  const tick = 10;
  let [waited, allowed] = [0, answerWithin];
  const timer = setInterval(() => {
    if ((waited += tick) >= allowed)
      runner.terminate(t("stopped by force, so the variables and the timeline are gone"));
  }, tick);
  const answered = () => (allowed = endWithin);
  runner.call("cancel", "job").then(answered, answered);
  await job;
  clearInterval(timer);
}
