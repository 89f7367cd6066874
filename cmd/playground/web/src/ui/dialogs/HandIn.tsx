import { Download } from "lucide-preact";
import { analyser } from "../../engine/engines";
import { rich, t, tn } from "../../language";
import type { Course } from "../../protocol";
import { openLesson } from "../../state/course";
import { waitingForMarks } from "../../state/marks";
import { attempt } from "../../state/notices";
import { pupil } from "../../state/pupil";
import { downloadWork, handInCourse } from "../../state/work";
import { textOf } from "../../storage/documents";
import { lastPassOf } from "../../storage/progress";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { useAnswer } from "../hooks";
import { DidItArrive } from "../SavingParts";
import { Badge, useStandings, type Standing } from "../Standing";

export function HandIn() {
  const name = handInCourse.value;
  const course = useAnswer(() => analyser.call("course", name), [name]);
  return course ? <Summary course={course} /> : null;
}

function stateOf({ id, isBegun, mark }: Standing): string {
  if (!isBegun) return t("Not begun");
  if (!mark) return waitingForMarks.value > 0 ? t("Being marked…") : t("Could not be marked");
  if (mark.passed) return t("Passed");
  const pass = lastPassOf(id);
  if (!pass) return t("Not passed yet");
  return pass.text === textOf(id) ? t("The tests have changed since it passed") : t("Changed since it passed");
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
    <Dialog title={t("Hand in %s", course.title)}>
      <div class="earnings" role="status">
        <b>{isMarking ? t("Marking your answers…") : tn(worth, "%d of %d point", "%d of %d points", earned, worth)}</b>
        <span class="muted">
          {isMarking
            ? "\u00a0"
            : missing === 0
              ? t("Every exercise passes.")
              : tn(missing, "Not passed: %d exercise.", "Not passed: %d exercises.", missing)}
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
        <p class="muted">{t("These are the points of the tests that you can see. Your teacher has further tests.")}</p>
      )}
      <div class="actions dialog-foot hand-in-foot">
        <p>
          {rich(
            "The file will say that this is the work of %s.",
            <b>
              <bdi>{pupil.value}</bdi>
            </b>,
          )}
        </p>
        <Button
          label={t("Save the file to hand in")}
          icon={Download}
          look="primary"
          onClick={() => downloadWork(course.name)}
        />
      </div>
      <DidItArrive />
    </Dialog>
  );
}
