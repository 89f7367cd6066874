// Going between watching the run, playing its board and drawing.
import { drawn } from "./draft";
import { leaveGame, startGame } from "./game";
import { game } from "./jobs";
import { stageMode, type StageMode } from "./panels";
import { hasInputs, isOutdated, lacksDrawing, runToEnd } from "./session";
import { seek } from "./timeline";

/** What was drawn is run on the way to either of the other modes, so that they show the new board. */
export async function chooseMode(mode: StageMode): Promise<void> {
  await drawn();
  if (mode === "play") return stageMode.value === "play" && game.value ? undefined : startGame();
  const showedScript = stageMode.value === "draw" && isOutdated.value && !hasInputs.value;
  stageMode.value = mode;
  await leaveGame();
  if (stageMode.peek() === "watch" && (lacksDrawing.value || showedScript)) await runToEnd();
}

/** Brings a frame of the timeline into view. */
export async function showFrame(frame: number): Promise<void> {
  stageMode.value = "watch";
  await leaveGame();
  seek(frame);
}
