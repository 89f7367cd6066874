import { useSignal } from "@preact/signals";
import { Archive, ArrowRight, Send } from "lucide-preact";
import { analyser } from "../../engine/engines";
import { t } from "../../language";
import type { Course } from "../../protocol";
import { exercise, nextToDo, openLesson } from "../../state/course";
import { attempt } from "../../state/notices";
import { dialog } from "../../state/panels";
import { showHandIn } from "../../state/work";
import { Button } from "../Button";
import { Choice } from "../Choice";
import { Dialog } from "../Dialog";
import { useAnswer } from "../hooks";
import { Badge, useStandings } from "../Standing";

export function Courses() {
  const titles = useAnswer(() => analyser.call("courses", {}), []);
  const chosen = useSignal<string | undefined>(undefined);
  const name = chosen.value ?? exercise.value?.course.name ?? titles?.[0]?.name;
  const course = useAnswer(async () => (name === undefined ? undefined : analyser.call("course", name)), [name]);
  return (
    <Dialog title={t("Courses")} isWide>
      {titles && (
        <Choice
          label={t("Course")}
          options={titles.map((title) => ({ value: title.name, label: title.title }))}
          value={name}
          onChoose={(value) => (chosen.value = value)}
        />
      )}
      <div class="course">{course && <Lessons course={course} />}</div>
      <div class="actions dialog-foot">
        <Button label={t("Hand in")} icon={Send} disabled={!name} onClick={() => name && showHandIn(name)} />
        <Button
          label={t("Save or restore your work")}
          icon={Archive}
          look="quiet"
          onClick={() => (dialog.value = "work")}
        />
      </div>
    </Dialog>
  );
}

function Lessons({ course }: { course: Course }) {
  const lessons = useStandings(course);
  const passed = lessons.filter(({ mark }) => mark?.passed).length;
  const next = nextToDo(course);
  return (
    <>
      <div class="course-head">
        <div>
          <p>{course.summary}</p>
          <label class="muted">
            <progress max={lessons.length} value={passed} /> {t("%d of %d passed", passed, lessons.length)}
          </label>
        </div>
        {next && passed < lessons.length && (
          <Button
            label={lessons.some(({ isBegun }) => isBegun) ? t("Go on") : t("Start")}
            icon={ArrowRight}
            look="primary"
            onClick={() => openLesson(next)}
          />
        )}
      </div>
      <ol class="lessons">
        {lessons.map((lesson, i) => (
          <li key={lesson.name}>
            <button
              type="button"
              class="row"
              onClick={() => attempt(openLesson({ course: course.name, name: lesson.name }))}
            >
              <Badge standing={lesson} number={i + 1} />
              {lesson.title}
              {lesson.isBegun && !lesson.mark?.passed && <small class="muted">{t("started")}</small>}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
