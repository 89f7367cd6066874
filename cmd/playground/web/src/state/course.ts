// The courses, the open exercise, and checking an answer.
import { batch, computed, signal } from "@preact/signals";
import { analyser, runner } from "../engine/engines";
import type { Course, Lesson, LessonID } from "../protocol";
import { attachmentsOf, lessonID } from "../storage/documents";
import type { Program } from "../storage/link";
import { advance, progressOf } from "../storage/progress";
import { perform } from "./jobs";
import { append } from "./log";
import { notify } from "./notices";
import { dialog, guide } from "./panels";
import { ending, resetSession, startAfresh } from "./session";
import { seek } from "./timeline";
import { current, open, replaceText, script, takeVersion, watchStore } from "./workspace";

const loaded = signal<{ course: Course; lesson: Lesson } | undefined>(undefined);

/** The open exercise with its course, if the editor holds an answer to one. */
export const exercise = computed(() => {
  const id = current.value.lesson;
  if (!id || !loaded.value) return undefined;
  watchStore();
  const { course, lesson } = loaded.value;
  const index = course.lessons.findIndex(({ name }) => name === id.name);
  const neighbour = (offset: number): LessonID | undefined => {
    const name = course.lessons[index + offset]?.name;
    return name === undefined ? undefined : { course: course.name, name };
  };
  return { id, course, lesson, index, previous: neighbour(-1), next: neighbour(1), ...progressOf(id) };
});

/** Opens an exercise with the user's answer or, until it is edited, with the one that a link holds. */
export async function openLesson(id: LessonID, linked?: Program): Promise<void> {
  const [course, lesson] = await Promise.all([
    analyser.call("course", { name: id.course }),
    analyser.call("lesson", id),
  ]);
  batch(() => {
    loaded.value = { course, lesson };
    const [name, stored] = [`${id.name}.grid`, lessonID(id)];
    if (linked) open({ name, origin: "link", lesson: id, files: linked.files }, linked.text);
    else open({ name, id: stored, lesson: id, files: attachmentsOf(stored) }, lesson.starter);
    guide.value = "task";
    dialog.value = undefined;
  });
  await resetSession();
}

/** Returns the first exercise of a course that has not passed, or else its first. */
export function nextToDo(course: Course): LessonID | undefined {
  const ids = course.lessons.map(({ name }) => ({ course: course.name, name }));
  return ids.find((id) => !progressOf(id).done) ?? ids[0];
}

export function showHint(): void {
  if (exercise.value) advance(exercise.value.id, { hints: exercise.value.hints + 1 });
}

export function resetAnswer(): void {
  if (!exercise.value) return;
  replaceText(exercise.value.lesson.starter, "Before starting again");
  notify("The starter is back. Your answer is under Earlier versions.");
}

/** Marks the answer to an exercise, or runs the tests of any other script. */
export async function check(): Promise<void> {
  await perform(async () => {
    const checked = script.value;
    const isOwn = current.value.origin !== "link";
    takeVersion();
    startAfresh(undefined);
    const marks = await runner.call("check", checked);
    if (!marks) {
      ending.value = "Stopped";
      return;
    }
    append([{ kind: "marks", text: "", marks }]);
    seek(0);
    ending.value = marks.passed ? "Passed" : "Not passed yet";
    if (marks.passed && isOwn && checked.lesson) advance(checked.lesson, { done: true });
  });
}
