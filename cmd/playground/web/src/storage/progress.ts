// How far a learner has come in each exercise.
import type { LessonID } from "../protocol";
import { lessonID } from "./documents";
import { readFields, write } from "./store";

export interface Progress {
  /** It has passed, whatever became of the answer since. */
  done: boolean;
  /** How many hints were shown. */
  hints: number;
}

export function progressOf(lesson: LessonID): Progress {
  const { done, hints } = readFields(`progress/${lessonID(lesson)}`);
  return { done: done === true, hints: typeof hints === "number" ? hints : 0 };
}

/** Adds to the progress, which never goes back. */
export function advance(lesson: LessonID, { done = false, hints = 0 }: Partial<Progress>): void {
  const before = progressOf(lesson);
  const after: Progress = { done: done || before.done, hints: Math.max(hints, before.hints) };
  write(`progress/${lessonID(lesson)}`, JSON.stringify(after));
}
