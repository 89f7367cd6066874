// Playing the board in view by hand.
import { effect, signal, untracked } from "@preact/signals";
import { analyser, runner } from "../engine/engines";
import { t } from "../language";
import type { Collection, Game, GameRequest, Script } from "../protocol";
import { messageOf, sentence } from "../wording";
import { busy, game, perform, stop } from "./jobs";
import { attempt } from "./notices";
import { stageMode } from "./panels";
import { canRun, visiting } from "./program";
import { canGoOn, hasInputs, isOutdated, lacksDrawing, ranText, runToEnd } from "./session";
import { frameCount, playing, position, seekEnd } from "./timeline";
import { current, script } from "./workspace";

/** Why there is no game, or why the last action could not be done. */
export const refusal = signal("");

/** The ways to play a file that more than one kind of board can read, for the user to choose from. */
export const readings = signal<Collection[]>([]);

type Action = Omit<GameRequest, "frame">;

/** Keys may come faster than moves are made, and none may stop the one before it. */
let queue: Promise<unknown> = Promise.resolve();
const waiting = signal(0);

/** Whether the solver is looking for the optimum, which gives way to anything that the player does. */
let isSeeking = false;

/** How the game stood when that search last ended. */
let sought: Game | undefined;

function send(action: Action): Promise<boolean> {
  return perform(async () => {
    try {
      const now = await runner.call("play", { ...action, frame: position.value });
      const { remark = "" } = (action.action === "optimum" ? game.value : now) ?? {};
      game.value = now ? { ...now, remark } : undefined;
      refusal.value = "";
    } catch (error) {
      refusal.value = sentence(messageOf(error));
    }
  });
}

/** Does something in the game, unless that has ended by its turn. */
export function act(action: Action): void {
  if (isSeeking) attempt(runner.call("cancel", "play"));
  waiting.value++;
  queue = queue
    .then(() => {
      isSeeking = action.action === "optimum";
      return game.value && !(isSeeking && waiting.value > 1) && send(action);
    })
    .finally(() => {
      if (isSeeking) sought = game.value;
      isSeeking = false;
      waiting.value--;
    });
}

// The solver looks at a level while the player thinks. Stop ends that until their next action.
effect(() => {
  const now = game.value;
  if (now?.needsOptimum && waiting.value === 0 && !busy.value && now !== sought)
    untracked(() => act({ action: "optimum" }));
});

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
  if (!canRun.value) return playFile(script.value, true);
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
  readings.value = [];
  refusal.value = "";
  const starting = send({ action: "start" });
  queue = starting;
  return (await starting) && stageMode.peek() === "play";
}

/** Plays a file of levels. Unless that was asked for, as for a dropped file, only what is surely one takes the stage. */
export async function playFile(file: Script, isAsked: boolean): Promise<void> {
  const { kinds, isLevels } = await analyser.call("collection", file);
  if (!isAsked && (!isLevels || busy.value)) return;
  await leaveGame();
  const [only, ...others] = (readings.value = kinds.map((kind) => ({ file, kind })));
  stageMode.value = "play";
  refusal.value = only
    ? t("Which kind of board does %s hold?", file.name)
    : t("%s holds no board that can be played.", file.name);
  if (only && others.length === 0) await playCollection(only);
}

export async function playCollection(collection: Collection): Promise<void> {
  readings.value = [];
  refusal.value = "";
  await (queue = send({ action: "start", collection }));
}
