// Playing the board in view by hand.
import { signal } from "@preact/signals";
import { runner } from "../engine/engines";
import type { Game, GameRequest } from "../protocol";
import { messageOf, sentence } from "../wording";
import { paused, perform, stop } from "./jobs";
import { stageMode } from "./panels";
import { ranText, run } from "./session";
import { frameCount, playing, position, seekEnd } from "./timeline";
import { current, text } from "./workspace";

export const game = signal<Game | undefined>(undefined);

/** Why there is no game, or why the last action could not be done. */
export const refusal = signal("");

/** Keys may come faster than moves are made, and none may stop the one before it. */
let queue = Promise.resolve();

export function act(request: Omit<GameRequest, "frame">): void {
  const frame = position.value;
  queue = queue.then(() =>
    perform(async () => {
      try {
        game.value = (await runner.call("play", { ...request, frame })) ?? undefined;
        refusal.value = "";
      } catch (error) {
        refusal.value = sentence(messageOf(error));
      }
      seekEnd();
    }),
  );
}

/** Starts a game on the board in view. A script that was changed is run first, for its board. */
export async function startGame(): Promise<void> {
  await stop();
  const isStale = ranText.value !== text.value && current.value.origin !== "link";
  if (isStale && !paused.value) await run();
  if (playing.value) seekEnd(); // only a frame that the user has chosen is one to start on
  game.value = undefined;
  stageMode.value = "play";
  if (paused.value) refusal.value = "Finish stepping first, or press Stop.";
  else if (frameCount.value === 0) refusal.value = "Run a script that makes a board, and then play it here.";
  else act({ action: "start" });
}

/** Ends the game. Its moves count as one input at the prompt. */
export function leaveGame(): void {
  if (game.value) act({ action: "leave" });
}
