import { Eye } from "lucide-preact";
import { t } from "../language";
import { showFrame } from "../state/stage";
import { Button } from "./Button";

/** Brings a frame into view, if the timeline has it. */
export function FrameButton({ frame }: { frame: number | undefined }) {
  if (frame === undefined) return null;
  return (
    <Button label={t("Show this board")} icon={Eye} showLabel="never" look="quiet" onClick={() => showFrame(frame)} />
  );
}
