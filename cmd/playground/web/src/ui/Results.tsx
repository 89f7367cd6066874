import { t } from "../language";
import { stageMode } from "../state/panels";
import { isBoardless } from "../state/session";
import { rowShare } from "../storage/settings";
import { Output } from "./Output";
import { Splitter } from "./Splitter";
import { Stage } from "./Stage";

/** The board over the output. */
export function Results() {
  const isIdle = stageMode.value === "watch" && isBoardless.value;
  const look = stageMode.value !== "watch" ? "results hands-on" : isIdle ? "results boardless" : "results";
  return (
    <div class={look}>
      <Stage isIdle={isIdle} />
      <Splitter label={t("Height of the board")} share={rowShare} orientation="horizontal" />
      <Output />
    </div>
  );
}
