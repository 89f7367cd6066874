// The marks of the answers as they stand. A mark holds for one text against one edition of its exercise.
import { signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import { pageClass } from "../page";
import type { Course, Marks, Setup } from "../protocol";
import { lessonID, textOf, type DocumentID } from "../storage/documents";
import { markOf, recordMark, type Mark } from "../storage/progress";

/** Another version of the page may have other built-in exercises, and another interpreter. */
const editionOf = (course: Course) => `${VERSION} ${course.edition}`;

/** Returns the mark of the pupil's answer, unless it or the exercise has changed since. */
export function markNow(course: Course, name: string): Mark | undefined {
  return markOf(lessonID({ course: course.name, name }), editionOf(course));
}

export function noteMarks(id: DocumentID, course: Course, text: string, marks: Marks): void {
  recordMark(id, editionOf(course), text, marks);
}

/** A Worker of its own leaves the pupil's run and board alone. It lives only while answers wait. */
const setup: Setup = { files: {}, class: pageClass ?? undefined };
const marker = new Engine(() => setup);
let queue = Promise.resolve();

/** How many answers wait to be marked. */
export const waitingForMarks = signal(0);

/** Marks those of the pupil's answers that have no true mark. One that ends the Worker stays without. */
export function markAnswers(course: Course, names: string[]): void {
  for (const name of names) {
    const lesson = { course: course.name, name };
    const id = lessonID(lesson);
    const mark = async () => {
      const text = textOf(id);
      if (text === undefined || markOf(id, editionOf(course))) return;
      const marks = await marker.call("check", { name: `${name}.grid`, text, lesson });
      if (marks && textOf(id) !== undefined) noteMarks(id, course, text, marks);
    };
    waitingForMarks.value = waitingForMarks.peek() + 1;
    queue = queue
      .then(mark)
      .catch(() => undefined)
      .then(() => {
        if (--waitingForMarks.value === 0) marker.terminate("no answer waits");
      });
  }
}
