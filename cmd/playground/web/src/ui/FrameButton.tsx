import { Eye } from "lucide-preact";
import { leaveGame } from "../state/game";
import { stageMode } from "../state/panels";
import { seek } from "../state/timeline";
import { Button } from "./Button";

export function showFrame(frame: number): void {
  if (stageMode.value === "play") leaveGame();
  stageMode.value = "watch";
  seek(frame);
}

/** Brings a frame into view, if the timeline has it. */
export function FrameButton({ frame }: { frame: number | undefined }) {
  if (frame === undefined) return null;
  return <Button label="Show this board" icon={Eye} showLabel="never" look="quiet" onClick={() => showFrame(frame)} />;
}
