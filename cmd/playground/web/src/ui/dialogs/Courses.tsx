import { useSignal } from "@preact/signals";
import { Archive, ArrowRight, Check } from "lucide-preact";
import { analyser } from "../../engine/engines";
import type { Course } from "../../protocol";
import { exercise, nextToDo, openLesson } from "../../state/course";
import { attempt } from "../../state/notices";
import { dialog } from "../../state/panels";
import { watchStore } from "../../state/workspace";
import { lessonID, textOf } from "../../storage/documents";
import { progressOf } from "../../storage/progress";
import { Button } from "../Button";
import { Choice } from "../Choice";
import { Dialog } from "../Dialog";
import { useAnswer } from "../hooks";

export function Courses() {
  const titles = useAnswer(() => analyser.call("courses", {}), []);
  const chosen = useSignal(exercise.value?.course.name);
  const name = chosen.value ?? titles?.[0]?.name;
  const course = useAnswer(async () => (name === undefined ? undefined : analyser.call("course", { name })), [name]);
  return (
    <Dialog title="Courses" isWide>
      {titles && (
        <Choice
          label="Course"
          options={titles.map((title) => ({ value: title.name, label: title.title }))}
          value={name}
          onChoose={(value) => (chosen.value = value)}
        />
      )}
      <div class="course">{course && <Lessons course={course} />}</div>
      <div class="actions dialog-foot">
        <Button label="Hand in or restore your work" icon={Archive} onClick={() => (dialog.value = "work")} />
      </div>
    </Dialog>
  );
}

function Lessons({ course }: { course: Course }) {
  watchStore();
  const lessons = course.lessons.map(({ name, title }) => {
    const id = { course: course.name, name };
    return { id, title, done: progressOf(id).done, started: textOf(lessonID(id)) !== undefined };
  });
  const passed = lessons.filter(({ done }) => done).length;
  const next = nextToDo(course);
  return (
    <>
      <div class="course-head">
        <div>
          <p>{course.summary}</p>
          <label class="muted">
            <progress max={lessons.length} value={passed} /> {passed} of {lessons.length} passed
          </label>
        </div>
        {next && passed < lessons.length && (
          <Button
            label={lessons.some(({ started }) => started) ? "Go on" : "Start"}
            icon={ArrowRight}
            look="primary"
            onClick={() => openLesson(next)}
          />
        )}
      </div>
      <ol class="lessons">
        {lessons.map(({ id, title, done, started }, i) => (
          <li key={id.name}>
            <button type="button" class="row" onClick={() => attempt(openLesson(id))}>
              <span class={done ? "badge done" : started ? "badge started" : "badge"}>
                {done ? <Check role="img" aria-label="Passed:" /> : i + 1}
              </span>
              {title}
              {started && !done && <small class="muted">started</small>}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
