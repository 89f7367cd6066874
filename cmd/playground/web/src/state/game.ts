// Playing the board in view by hand.
import { signal } from "@preact/signals";
import { runner } from "../engine/engines";
import type { GameRequest } from "../protocol";
import { messageOf, sentence } from "../wording";
import { game, perform, stop } from "./jobs";
import { stageMode } from "./panels";
import { canRun, visiting } from "./program";
import { canGoOn, hasInputs, isOutdated, lacksDrawing, ranText, runToEnd } from "./session";
import { frameCount, playing, position, seekEnd } from "./timeline";
import { current } from "./workspace";

/** Why there is no game, or why the last action could not be done. */
export const refusal = signal("");

type Action = Omit<GameRequest, "frame">;

/** Keys may come faster than moves are made, and none may stop the one before it. */
let queue: Promise<unknown> = Promise.resolve();

function send(action: Action): Promise<boolean> {
  return perform(async () => {
    try {
      game.value = (await runner.call("play", { ...action, frame: position.value })) ?? undefined;
      refusal.value = "";
    } catch (error) {
      refusal.value = sentence(messageOf(error));
    }
  });
}

/** Does something in the game, unless that has ended by its turn. */
export function act(action: Action): void {
  queue = queue.then(() => game.value && send(action));
}

/** Ends the game. Its moves count as one input at the prompt. */
export async function leaveGame(): Promise<void> {
  const frames = frameCount.value;
  act({ action: "leave" });
  await queue;
  if (frameCount.value <= frames) return;
  hasInputs.value = true;
  seekEnd();
}

/** Whether running the script may bring a board, and drops nothing of the user's. A link's program waits for Run. */
function mayRunForBoard(): boolean {
  if (canGoOn.value) return true;
  const isLinked = current.value.origin === "link" && !visiting.value;
  return canRun.value && ranText.value === undefined && !hasInputs.value && !isLinked;
}

/** Starts a game on the board in view. The script is run first if it has changed, or has yet to make a board. */
export async function startGame(): Promise<void> {
  await leaveGame();
  await stop();
  if ((lacksDrawing.value || (isOutdated.value && !hasInputs.value)) && !(await runToEnd())) return;
  if (!(await begin()) || game.value || !mayRunForBoard()) return;
  if (await runToEnd()) await begin();
}

/** Tries to start the game, and reports whether the user still waits for it. */
async function begin(): Promise<boolean> {
  if (playing.value) seekEnd(); // only a frame that the user has chosen is one to start on
  stageMode.value = "play";
  refusal.value = frameCount.value > 0 ? "" : "Run a script that makes a board, and then play it here.";
  if (frameCount.value === 0) return true;
  const starting = send({ action: "start" });
  queue = starting;
  return (await starting) && stageMode.peek() === "play";
}
