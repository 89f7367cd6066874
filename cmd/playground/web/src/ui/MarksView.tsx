import { CircleCheck, CircleX } from "lucide-preact";
import { SmallBoard } from "../board/Thumbnail";
import { t, tn } from "../language";
import type { Marks, TestMark } from "../protocol";
import { outdatedMarks } from "../state/course";
import { attempt } from "../state/notices";
import { showFrame } from "../state/stage";
import { FrameButton } from "./FrameButton";
import { ProblemView } from "./ProblemView";
import { NextExercise } from "./Task";

/** How an answer did in its tests. The first test that fails is explained, and the others on request. */
export function MarksView({ marks }: { marks: Marks }) {
  const { tests, passed, faults } = marks;
  const firstFailure = tests.find((test) => !test.passed);
  const passes = tests.filter((test) => test.passed).length;
  return (
    <div class={marks === outdatedMarks.value ? "marks superseded" : "marks"}>
      {marks === outdatedMarks.value && <p class="note">{t("The script has changed since this check.")}</p>}
      <div class={passed ? "verdict passed" : "verdict"}>
        {passed ? <CircleCheck aria-hidden="true" /> : <CircleX aria-hidden="true" />}
        <p>
          <b>{headline(marks)}</b>{" "}
          {tests.length > 0 && (
            <span>
              {tn(
                tests.length,
                "%d of %d test, score %d / %d",
                "%d of %d tests, score %d / %d",
                passes,
                tests.length,
                marks.score,
                marks.total,
              )}
            </span>
          )}
        </p>
        <span class="gap" />
        {passed && <NextExercise />}
      </div>
      {faults.map((problem) => (
        <ProblemView problem={problem} />
      ))}
      {faults.length === 0 && tests.map((test) => <Test test={test} isOpen={test === firstFailure} />)}
      {marks.notes.map((note) => (
        <p class="note">{note}</p>
      ))}
      {marks.output && (
        <>
          <p class="note">{t("The script printed:")}</p>
          <pre>{marks.output}</pre>
        </>
      )}
    </div>
  );
}

function headline({ passed, onTheWay, tests }: Marks): string {
  if (passed) return t("Passed");
  if (onTheWay) return t("Your program stopped on the way");
  return tests.length > 0 ? t("Not yet") : t("The tests could not start");
}

const Tick = ({ passed }: { passed: boolean }) =>
  passed ? (
    <CircleCheck class="passed" role="img" aria-label={t("Passed:")} />
  ) : (
    <CircleX class="failed" role="img" aria-label={t("Failed:")} />
  );

function Test({ test, isOpen }: { test: TestMark; isOpen: boolean }) {
  const heading = (
    <>
      <Tick passed={test.passed} />
      {test.name}
      <span class="muted">{test.figures}</span>
    </>
  );
  if (test.passed) return <p class="test">{heading}</p>;
  return (
    <details open={isOpen}>
      <summary
        class="test"
        data-more={t("why?")}
        onClick={() => test.frame !== undefined && attempt(showFrame(test.frame))}
      >
        {heading}
      </summary>
      <div class="log-board">
        <div class="gap">
          {test.problems.map((problem) => (
            <ProblemView problem={problem} />
          ))}
          {test.explanation && <pre>{test.explanation}</pre>}
          {test.boards.length > 0 && (
            <div class="small-boards">
              {test.boards.map(({ drawing, passed, frame }, i) => (
                <button type="button" onClick={() => frame !== undefined && attempt(showFrame(frame))}>
                  <Tick passed={passed} />
                  <span class="unseen">{t("Board %d", i + 1)}</span>
                  <SmallBoard drawing={drawing} />
                </button>
              ))}
            </div>
          )}
        </div>
        <FrameButton frame={test.frame} />
      </div>
    </details>
  );
}
