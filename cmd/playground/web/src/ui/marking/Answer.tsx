import { ArrowLeft, ChevronLeft, ChevronRight, CircleCheck, CircleX } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../../board/paint";
import { t } from "../../language";
import type { BookCell, Drawing, ExerciseSet, FoundClass, Trial } from "../../protocol";
import { areNamesHidden, marker, marking, nameOf, openCell } from "../../state/marking";
import { attempt } from "../../state/notices";
import { boardAsText } from "../../state/panels";
import { visiting, type Program } from "../../state/program";
import { endVisit, runToEnd, visit } from "../../state/session";
import { columnShare, rowShare } from "../../storage/settings";
import { scoreOutOf, sentence } from "../../wording";
import { Button } from "../Button";
import { EditorPane } from "../EditorPane";
import { useAnswer } from "../hooks";
import { Results } from "../Results";
import { Splitter } from "../Splitter";
import { NamesButton } from "./Gradebook";

interface Props {
  set: ExerciseSet;
  found: FoundClass;
  cell: BookCell & { among: number[] };
}

const close = () => (openCell.value = undefined);

function leave(): void {
  if (visiting.value) attempt(endVisit());
}

/** One pupil's answer: how it did, its code, and its run. It is only visited, so the teacher's own work stays as it is. */
export function Answer({ set, found, cell }: Props) {
  const { row, column, among } = cell;
  const [exercise, marks] = [found.exercises[column], marking.value?.rows[row]?.value];
  const seen = useAnswer(() => marker.call("inspect", { row, column }), [row, column]);
  const text = seen === undefined ? undefined : (seen?.text ?? "");

  useLayoutEffect(() => {
    const guest = {
      title: exercise?.title ?? "",
      program: programOf(set, column, exercise?.name ?? "", text ?? ""),
      onLeave: close,
    };
    attempt(visit(guest).then(() => visiting.value === guest && Boolean(text) && runToEnd()));
  }, [row, column, text]);
  useLayoutEffect(() => leave, []);

  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  const place = among.indexOf(row);
  function go(step: number): void {
    const next = among[place + step];
    if (next !== undefined) openCell.value = { ...cell, row: next };
  }
  function onKeyDown(event: KeyboardEvent): void {
    const act = { ArrowLeft: () => go(-1), ArrowRight: () => go(1), Escape: close }[event.key];
    if (!act || event.altKey) return;
    event.preventDefault();
    act();
  }

  const firstFailure = seen?.trials.find(({ passed }) => !passed);
  return (
    <div class="pupil-answer with-guide" style={{ "--columns": columnShare.value, "--rows": rowShare.value }}>
      <div class="writing">
        <aside class="card guide" aria-label={t("The pupil's marks")} tabIndex={-1} ref={panel} onKeyDown={onKeyDown}>
          <div class="bar">
            <Button label={t("All marks")} icon={ArrowLeft} look="quiet" onClick={close} />
            <span class="gap" />
            <NamesButton showLabel="never" />
            <Button
              label={t("Previous pupil")}
              icon={ChevronLeft}
              showLabel="never"
              disabled={place === 0}
              onClick={() => go(-1)}
            />
            <Button
              label={t("Next pupil")}
              icon={ChevronRight}
              showLabel="never"
              disabled={place === among.length - 1}
              onClick={() => go(1)}
            />
          </div>
          <div class="scroll stack" tabIndex={0}>
            <div aria-live="polite">
              <h2>{nameOf(row)}</h2>
              <p class="muted">
                {`${exercise?.title ?? ""}: ${scoreOutOf(marks?.scores[column] ?? -1, exercise?.max_score ?? 0)} · `}
                {t("pupil %d of %d", place + 1, among.length)}
              </p>
            </div>
            {seen === null && <p>{t("There is no answer to mark.")}</p>}
            {seen?.advice && <p class="doubtful">{sentence(seen.advice)}</p>}
            {seen?.trials.map((trial, i) => (
              <TrialView key={`${row} ${i}`} trial={trial} isOpen={trial === firstFailure} />
            ))}
            {!areNamesHidden.value && marks && marks.notes.length > 0 && (
              <>
                <h3 class="overline">{t("Notes on this pupil's files")}</h3>
                {marks.notes.map((note) => (
                  <p class="muted">{note}</p>
                ))}
              </>
            )}
          </div>
        </aside>
        <EditorPane />
      </div>
      <Splitter label={t("Width of the editor")} share={columnShare} orientation="vertical" />
      <Results />
    </div>
  );
}

/** A built-in course has no files, and its exercises are known as lessons. */
function programOf(set: ExerciseSet, column: number, name: string, text: string): Program {
  const exercise = set.exercises[column];
  const lesson = exercise === undefined ? { course: set.id, name } : undefined;
  return { script: { name: `${name}.grid`, text, lesson }, files: set.files, exercise };
}

function TrialView({ trial, isOpen }: { trial: Trial; isOpen: boolean }) {
  const heading = (
    <>
      {trial.passed ? (
        <CircleCheck class="passed" role="img" aria-label={t("Passed:")} />
      ) : (
        <CircleX class="failed" role="img" aria-label={t("Failed:")} />
      )}
      <span class="gap">
        {trial.name} {trial.hidden && <span class="muted">{t("(hidden)")}</span>}
      </span>
      <span class="muted">
        {trial.score}/{trial.worth}
      </span>
    </>
  );
  if (trial.passed) return <p class="trial-name">{heading}</p>;
  return (
    <details open={isOpen}>
      <summary class="trial-name">{heading}</summary>
      <pre class="code">{trial.explanation}</pre>
      {trial.drawing &&
        (boardAsText.value ? (
          <pre class="code printed" tabIndex={0}>
            {trial.board}
          </pre>
        ) : (
          <FailedBoard drawing={trial.drawing} caption={trial.caption} />
        ))}
    </details>
  );
}

function FailedBoard({ drawing, caption }: { drawing: Drawing; caption: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) paint(canvas.current, drawing);
  }, [drawing]);
  return (
    <div class="failed-board">
      <canvas ref={canvas} role="img" aria-label={t("The board on which the test failed")} />
      <p class="muted">{caption}</p>
    </div>
  );
}
