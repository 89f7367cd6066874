// The courses, the open exercise, and checking an answer.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { analyser, runner } from "../engine/engines";
import { language, phrase, t } from "../language";
import type { Course, Lesson, LessonID, Marks } from "../protocol";
import { attachmentsOf, lessonID, save, textOf } from "../storage/documents";
import type { Program } from "../storage/link";
import { advance, lastPassOf, progressOf } from "../storage/progress";
import { nobody, owner } from "../storage/pupils";
import { perform } from "./jobs";
import { append } from "./log";
import { markAnswers, markNow, noteMarks } from "./marks";
import { attempt, notify } from "./notices";
import { askedFrom, closeDialog, guide } from "./panels";
import { askWho } from "./pupil";
import { ending, resetSession, startAfresh } from "./session";
import { seek } from "./timeline";
import { claimEditor, current, open, replaceText, script, takeVersion, text, watchStore } from "./workspace";

export interface LoadedLesson {
  id: LessonID;
  course: Course;
  lesson: Lesson;
}

const loaded = signal<LoadedLesson | undefined>(undefined);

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
  const stored = lessonID(id);
  const isOwn = current.value.id === stored;
  const pass = isOwn ? lastPassOf(stored) : undefined;
  return {
    ...{ id, course, lesson, index, previous: neighbour(-1), next: neighbour(1) },
    ...progressOf(stored),
    isTicked: isOwn && markNow(course, id.name)?.passed === true,
    /** The last answer that passed, if the editor has another. */
    lastPass: pass?.text === text.value ? undefined : pass,
    standsAsPassed: pass?.text === text.value,
  };
});

// An answer that is back as it passed is marked again, since the exercise may have changed.
const standsAsPassed = computed(() => exercise.value?.standsAsPassed);
effect(() => {
  if (standsAsPassed.value) untracked(markOpenAnswer);
});

function markOpenAnswer(): void {
  if (exercise.value) markAnswers(exercise.value.course, [exercise.value.id.name]);
}

/** Opens the exercise that the user has chosen, and closes the dialog in which they did. */
export async function openLesson(id: LessonID): Promise<void> {
  if (owner.value === nobody) {
    askWho(() => openLesson(id), { needsName: true });
    return;
  }
  const [isWanted, from] = [claimEditor(), askedFrom()];
  const found = await loadLesson(id);
  if (!isWanted()) return;
  if (from.isUnchanged()) closeDialog();
  await showLesson(found);
}

/** Puts an exercise in the editor, with the user's answer or, until it is edited, with the one that a link holds. */
export function showLesson(found: LoadedLesson, linked?: Program): Promise<void> {
  const { id, lesson } = found;
  batch(() => {
    loaded.value = found;
    const [name, stored] = [`${id.name}.grid`, lessonID(id)];
    if (linked) open({ name, origin: "link", lesson: id, files: linked.files }, linked.text);
    else open({ name, id: stored, lesson: id, files: attachmentsOf(stored) }, lesson.starter);
    guide.value = "task";
  });
  if (exercise.value?.done) markOpenAnswer();
  return resetSession();
}

export async function loadLesson(id: LessonID): Promise<LoadedLesson> {
  const [course, lesson] = await Promise.all([analyser.call("course", id.course), analyser.call("lesson", id)]);
  return { id, course, lesson };
}

/** Puts the open exercise into the page's language, and its starter too while that is untouched. */
async function translateLesson(): Promise<void> {
  const opened = current.value;
  if (!opened.lesson) return;
  const now = await loadLesson(opened.lesson);
  if (current.value.lesson !== opened.lesson) return;
  loaded.value = now;
  if (opened.id && textOf(opened.id) === undefined) open(opened, now.lesson.starter);
}

language.subscribe(() => attempt(translateLesson()));

/** Returns the first exercise of a course that has not passed, or else its first. */
export function nextToDo(course: Course): LessonID | undefined {
  const ids = course.lessons.map(({ name }) => ({ course: course.name, name }));
  // Until an answer has been marked again, whether it ever passed is the best guess.
  return ids.find((id) => !(markNow(course, id.name)?.passed ?? progressOf(lessonID(id)).done)) ?? ids[0];
}

export function showHint(): void {
  if (exercise.value) advance(lessonID(exercise.value.id), { hints: exercise.value.hints + 1 });
}

export function resetAnswer(): void {
  if (!exercise.value) return;
  replaceText(exercise.value.lesson.starter, phrase("Before starting again"));
  notify(t("The starter is back. Your answer is under Earlier versions."));
}

export function goBackToPass(): void {
  const pass = exercise.value?.lastPass;
  if (!pass) return;
  replaceText(pass.text, phrase("Before going back"));
  notify(t("The answer that passed is back. The one that you had is under Earlier versions."));
}

const lastCheck = signal<{ marks: Marks; text: string } | undefined>(undefined);

/** The marks of the last check, once the editor no longer has the text that earned them. */
export const outdatedMarks = computed(() =>
  lastCheck.value?.text === text.value ? undefined : lastCheck.value?.marks,
);

effect(() => {
  if (outdatedMarks.value && ending.peek() === t("Passed")) ending.value = "";
});

/** Marks the answer to an exercise, or runs the tests of any other script. */
export async function check(): Promise<void> {
  await perform(async () => {
    const checked = script.value;
    const [{ id }, course] = [current.value, exercise.value?.course];
    takeVersion();
    startAfresh(undefined);
    const marks = await runner.call("check", checked);
    if (!marks) {
      ending.value = t("Stopped");
      return;
    }
    append([{ kind: "marks", text: "", marks }]);
    seek(0);
    ending.value = marks.passed ? t("Passed") : t("Not passed yet");
    lastCheck.value = { marks, text: checked.text };
    if (!id || !course) return;
    if (marks.passed && textOf(id) === undefined) save(id, checked.text, undefined);
    noteMarks(id, course, checked.text, marks);
  });
}
