import { ArrowUpFromDot, CheckCheck, Footprints, Play, RedoDot, Square, Undo2 } from "lucide-preact";
import { analysis } from "../editor/problems";
import { t } from "../language";
import { check } from "../state/course";
import { busy, paused } from "../state/jobs";
import { filming, stopFilmOrRun } from "../state/pictures";
import { canRun, visiting } from "../state/program";
import { run, step } from "../state/session";
import { current } from "../state/workspace";
import { Button } from "./Button";
import { showingFirstPause, showingResults } from "./scrolling";
import { shortcut } from "./shortcuts";

/** Run, Step and Stop. Each keeps its place, so that it can be pressed again and again. */
export function Controls() {
  if (!canRun.value)
    return <span class="muted">{t("A data file, which your scripts can load or read by its name.")}</span>;
  const pause = paused.value;
  const isOver = pause && (pause.failed || !pause.place);
  const canStop = busy.value || pause !== undefined || filming.value !== undefined;
  const canCheck = !pause && !visiting.value && (current.value.lesson !== undefined || analysis.value?.hasTests);
  return (
    <div
      class={pause ? "controls crowded stepping" : canCheck ? "controls crowded" : "controls"}
      role="group"
      aria-label={t("Running")}
    >
      <Button
        label={pause && !isOver ? t("Go on") : t("Run")}
        icon={Play}
        look="go"
        title={
          pause && !isOver
            ? t("Run to the next breakpoint (%s)", shortcut("Enter"))
            : t("Run the script (%s)", shortcut("Enter"))
        }
        onClick={showingResults(run)}
      />
      <Button
        label={t("Step")}
        icon={Footprints}
        title={t("Run one statement at a time (F8)")}
        disabled={pause ? isOver : busy.value}
        onClick={showingFirstPause(() => step("step"))}
      />
      {pause && (
        <Button
          label={t("Back")}
          icon={Undo2}
          showLabel="wide"
          title={t("Go back one statement (Shift+F8)")}
          disabled={!pause.canGoBack}
          onClick={() => step("back")}
        />
      )}
      {pause && (
        <Button
          label={t("Over")}
          icon={RedoDot}
          showLabel="wide"
          title={t("Step over calls")}
          disabled={isOver}
          onClick={() => step("next")}
        />
      )}
      {pause && (
        <Button
          label={t("Out")}
          icon={ArrowUpFromDot}
          showLabel="wide"
          title={t("Run to the end of this function")}
          disabled={isOver || pause.calls.length === 0}
          onClick={() => step("finish")}
        />
      )}
      <Button
        label={t("Stop")}
        icon={Square}
        showLabel={pause ? "wide" : "always"}
        look={canStop ? "danger" : "plain"}
        title={t("Stop (%s)", shortcut("."))}
        disabled={!canStop}
        onClick={stopFilmOrRun}
      />
      {canCheck && (
        <Button
          label={t("Check")}
          icon={CheckCheck}
          look="primary"
          title={t("Run the tests (%s)", shortcut("Shift+Enter"))}
          onClick={showingResults(check)}
        />
      )}
    </div>
  );
}
