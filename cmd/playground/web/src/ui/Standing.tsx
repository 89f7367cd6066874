import { Check } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../language";
import type { Course, ListedLesson } from "../protocol";
import { markAnswers, markNow } from "../state/marks";
import { watchStore } from "../state/workspace";
import { lessonID, textOf, type DocumentID } from "../storage/documents";
import type { Mark } from "../storage/progress";

/** How the pupil stands in an exercise. An answer that is begun has no mark while it waits for one. */
export interface Standing extends ListedLesson {
  id: DocumentID;
  isBegun: boolean;
  mark?: Mark;
}

/** Returns the pupil's standing in each exercise of a course, and has the answers marked that need it. */
export function useStandings(course: Course): Standing[] {
  watchStore();
  const standings = course.lessons.map((lesson) => {
    const id = lessonID({ course: course.name, name: lesson.name });
    return { ...lesson, id, isBegun: textOf(id) !== undefined, mark: markNow(course, lesson.name) };
  });
  const unmarked = standings.filter(({ isBegun, mark }) => isBegun && !mark);
  useLayoutEffect(
    () =>
      markAnswers(
        course,
        unmarked.map(({ name }) => name),
      ),
    [unmarked.map(({ id }) => id).join()],
  );
  return standings;
}

export function Badge({ standing: { mark, isBegun }, number }: { standing: Standing; number: number }) {
  return (
    <span class={mark?.passed ? "badge done" : isBegun ? "badge started" : "badge"}>
      {mark?.passed ? <Check role="img" aria-label={t("Passed:")} /> : number}
    </span>
  );
}
