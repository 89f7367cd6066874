// The one job that the runner does at a time, what it reports on the way, and how it is stopped.
import { batch, signal } from "@preact/signals";
import { runner } from "../engine/engines";
import type { Pause, Progress } from "../protocol";
import { messageOf } from "../wording";
import { append, clearLog } from "./log";
import { seekEnd, setFrameCount } from "./timeline";

export const busy = signal(false);

/** Whether the job has gone on for so long that it may never end. */
export const overdue = signal(false);

/** Whether the script waits in `input()`. */
export const asking = signal(false);
export const progress = signal<Progress | undefined>(undefined);

/** Where the debugger stands, while a script is being stepped through. */
export const paused = signal<Pause | undefined>(undefined);

const overdueAfter = 5000;

/** A Worker answers Stop at its next pause for messages. One that is silent for longer is ended. */
const answerWithin = 170;
const endWithin = 3000;

let job: Promise<void> | undefined;
let overdueTimer: number | undefined;

function restartOverdueTimer(): void {
  clearTimeout(overdueTimer);
  overdue.value = false;
  if (busy.value && !asking.value) overdueTimer = window.setTimeout(() => (overdue.value = true), overdueAfter);
}

runner.onUpdate = (update) => {
  batch(() => {
    if (update.clear) clearLog();
    append(update.entries, update.skipped);
    setFrameCount(update.frames);
    progress.value = update.progress;
    if (asking.value === update.asking) return;
    asking.value = update.asking;
    if (update.asking) seekEnd();
    restartOverdueTimer();
  });
};

runner.onLost = () => {
  paused.value = undefined;
  setFrameCount(0);
};

/** Does some work with the runner, after stopping what it was doing. A failure goes to the output. */
export async function perform(work: () => Promise<void>): Promise<void> {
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
        busy.value = asking.value = false;
        progress.value = undefined;
        restartOverdueTimer();
      });
    });
  await job;
}

/** Stops the job, if there is one, and waits for its end. */
export async function stop(): Promise<void> {
  if (!job) return;
  const terminate = () => runner.terminate("stopped by force, so the variables and the timeline are gone");
  const timers = [setTimeout(terminate, answerWithin), setTimeout(terminate, endWithin)];
  const answered = () => clearTimeout(timers[0]);
  runner.call("stop", {}).then(answered, answered);
  await job;
  timers.forEach(clearTimeout);
}
