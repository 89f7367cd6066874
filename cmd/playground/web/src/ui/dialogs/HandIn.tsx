import { Download } from "lucide-preact";
import { analyser } from "../../engine/engines";
import type { Course } from "../../protocol";
import { openLesson } from "../../state/course";
import { waitingForMarks } from "../../state/marks";
import { attempt } from "../../state/notices";
import { pupil } from "../../state/pupil";
import { downloadWork, handInCourse } from "../../state/work";
import { textOf } from "../../storage/documents";
import { lastPassOf } from "../../storage/progress";
import { counted } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { useAnswer } from "../hooks";
import { DidItArrive } from "../SavingParts";
import { Badge, useStandings, type Standing } from "../Standing";

export function HandIn() {
  const name = handInCourse.value;
  const course = useAnswer(() => analyser.call("course", { name }), [name]);
  return course ? <Summary course={course} /> : null;
}

function stateOf({ id, isBegun, mark }: Standing): string {
  if (!isBegun) return "Not begun";
  if (!mark) return waitingForMarks.value > 0 ? "Being marked…" : "Could not be marked";
  if (mark.passed) return "Passed";
  const pass = lastPassOf(id);
  if (!pass) return "Not passed yet";
  return pass.text === textOf(id) ? "The tests have changed since it passed" : "Changed since it passed";
}

/** What the answers earn as they stand, and the file that holds them. */
function Summary({ course }: { course: Course }) {
  const standings = useStandings(course);
  const sum = (of: (standing: Standing) => number) =>
    Math.round(100 * standings.reduce((all, one) => all + of(one), 0)) / 100;
  const [earned, worth] = [sum(({ mark }) => mark?.score ?? 0), sum((one) => one.worth)];
  const missing = standings.filter(({ mark }) => !mark?.passed).length;
  const isMarking = waitingForMarks.value > 0 && standings.some(({ isBegun, mark }) => isBegun && !mark);
  return (
    <Dialog title={`Hand in ${course.title}`}>
      <div class="earnings" role="status">
        <b>{isMarking ? "Marking your answers…" : `${earned} of ${counted(worth, "point")}`}</b>
        <span class="muted">
          {isMarking
            ? "\u00a0"
            : missing === 0
              ? "Every exercise passes."
              : `Not passed: ${counted(missing, "exercise")}.`}
        </span>
      </div>
      <ol class="hand-in">
        {standings.map((standing, i) => (
          <li key={standing.name}>
            <button
              type="button"
              class="row"
              onClick={() => attempt(openLesson({ course: course.name, name: standing.name }))}
            >
              <Badge standing={standing} number={i + 1} />
              <span>
                {standing.title}
                <small class="muted">{stateOf(standing)}</small>
              </span>
              <b>
                {standing.mark?.score ?? (standing.isBegun ? "?" : 0)} / {standing.worth}
              </b>
            </button>
          </li>
        ))}
      </ol>
      {standings.some(({ hasOther }) => hasOther) && (
        <p class="muted">These are the points of the tests that you can see. Your teacher has further tests.</p>
      )}
      <div class="actions dialog-foot hand-in-foot">
        <p>
          The file will say that this is the work of{" "}
          <b>
            <bdi>{pupil.value}</bdi>
          </b>
          .
        </p>
        <Button
          label="Save the file to hand in"
          icon={Download}
          look="primary"
          onClick={() => downloadWork(course.name)}
        />
      </div>
      <DidItArrive />
    </Dialog>
  );
}
