import { computed } from "@preact/signals";
import { Eye, Gamepad2, Grid3x3, LetterText, Pencil } from "lucide-preact";
import { Board } from "../board/Board";
import { t } from "../language";
import type { Picture } from "../protocol";
import { asking, busy, paused } from "../state/jobs";
import { log } from "../state/log";
import { boardAsText, stageMode } from "../state/panels";
import { canRun, visiting } from "../state/program";
import { ranText } from "../state/session";
import { chooseMode } from "../state/stage";
import { frameCount, frameInView, frameLine } from "../state/timeline";
import { Button } from "./Button";
import { Choice } from "./Choice";
import { DrawingBoard } from "./DrawingBoard";
import { GameBoard } from "./GameBoard";
import { Timeline } from "./Timeline";

const modes = () => [
  { value: "watch" as const, label: t("Watch"), icon: Eye },
  { value: "play" as const, label: t("Play"), icon: Gamepad2 },
  { value: "draw" as const, label: t("Draw"), icon: Pencil },
];

/** The board: to watch a run on, to play, or to draw. */
export function Stage({ isIdle }: { isIdle: boolean }) {
  const mode = stageMode.value;
  const offered = modes().filter(({ value }) => value !== "draw" || (canRun.value && !visiting.value));
  return (
    <section class={isIdle ? "card stage idle" : "card stage"} aria-label={t("Board")}>
      <div class="bar">
        <Choice label={t("What to do with the board")} options={offered} value={mode} onChoose={chooseMode} />
        <span class="gap" />
        <Button
          label={t("As text")}
          icon={LetterText}
          showLabel="wide"
          look="quiet"
          title={t("Show the board as text")}
          pressed={boardAsText.value}
          onClick={() => (boardAsText.value = !boardAsText.value)}
        />
      </div>
      {mode === "watch" ? <Film /> : mode === "play" ? <GameBoard /> : <DrawingBoard />}
    </section>
  );
}

function lightLine(picture: Picture, frame: number): void {
  frameLine.value = frame < frameCount.value - 1 ? picture.line : 0;
}

/** The boards of failed tests make no film: the marks choose among them. */
const isFilm = computed(() => frameCount.value > 1 && log.value.entries.at(-1)?.kind !== "marks");

function whyEmpty(): string {
  if (paused.value !== undefined || asking.value) return t("There is no board yet.");
  if (busy.value) return "\u00a0";
  return ranText.value === undefined ? t("Press Run, and the board appears here.") : t("This run made no board.");
}

function Film() {
  if (frameCount.value === 0) {
    return (
      <div class="empty">
        <Grid3x3 aria-hidden="true" />
        <p>{whyEmpty()}</p>
      </div>
    );
  }
  return (
    <>
      <Board view="timeline" frame={frameInView} onShown={lightLine} />
      {isFilm.value && <Timeline />}
    </>
  );
}
