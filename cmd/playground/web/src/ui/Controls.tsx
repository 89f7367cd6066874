import { ArrowUpFromDot, CheckCheck, Footprints, Play, RedoDot, Square, Undo2 } from "lucide-preact";
import { analysis } from "../editor/problems";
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
  if (!canRun.value) return <span class="muted">A data file, which your scripts can load or read by its name.</span>;
  const pause = paused.value;
  const isOver = pause && (pause.failed || !pause.place);
  const canStop = busy.value || pause !== undefined || filming.value !== undefined;
  const canCheck = !pause && !visiting.value && (current.value.lesson !== undefined || analysis.value?.hasTests);
  return (
    <div
      class={pause ? "controls crowded stepping" : canCheck ? "controls crowded" : "controls"}
      role="group"
      aria-label="Running"
    >
      <Button
        label={pause && !isOver ? "Go on" : "Run"}
        icon={Play}
        look="go"
        title={`${pause && !isOver ? "Run to the next breakpoint" : "Run the script"} (${shortcut("Enter")})`}
        onClick={showingResults(run)}
      />
      <Button
        label="Step"
        icon={Footprints}
        title="Run one statement at a time (F8)"
        disabled={pause ? isOver : busy.value}
        onClick={showingFirstPause(() => step("step"))}
      />
      {pause && (
        <Button
          label="Back"
          icon={Undo2}
          showLabel="wide"
          title="Go back one statement (Shift+F8)"
          disabled={!pause.canGoBack}
          onClick={() => step("back")}
        />
      )}
      {pause && (
        <Button
          label="Over"
          icon={RedoDot}
          showLabel="wide"
          title="Step over calls"
          disabled={isOver}
          onClick={() => step("next")}
        />
      )}
      {pause && (
        <Button
          label="Out"
          icon={ArrowUpFromDot}
          showLabel="wide"
          title="Run to the end of this function"
          disabled={isOver || pause.calls.length === 0}
          onClick={() => step("finish")}
        />
      )}
      <Button
        label="Stop"
        icon={Square}
        showLabel={pause ? "wide" : "always"}
        look={canStop ? "danger" : "plain"}
        title={`Stop (${shortcut(".")})`}
        disabled={!canStop}
        onClick={stopFilmOrRun}
      />
      {canCheck && (
        <Button
          label="Check"
          icon={CheckCheck}
          look="primary"
          title={`Run the tests (${shortcut("Shift+Enter")})`}
          onClick={showingResults(check)}
        />
      )}
    </div>
  );
}
