// A set on its way to the class, as a copy of this page.
import { signal } from "@preact/signals";
import { download, stem } from "../download";
import { downloadsAre } from "../frame";
import { t } from "../language";
import { pageFor } from "../page";
import type { Class, ExerciseSet, Handing } from "../protocol";
import { note } from "../storage/sets";
import { author } from "./proofs";

/** The text of the page that the teacher is trying as a pupil. */
export const trial = signal<string | undefined>(undefined);

export const handOut = (set: ExerciseSet): Promise<Handing> => author.call("handOut", set);

export function savePage(made: Class): void {
  download(`${made.name}.html`, pageFor(made));
  if (downloadsAre === "allowed") note(made.id, { isInPage: true });
}

/** Shows the page that the class would get, open at the exercise in a given file or else at the first. */
export async function tryAsPupil(set: ExerciseSet, file = set.exercises[0] ?? ""): Promise<void> {
  const { class: made, problems } = await handOut(set);
  const [first] = problems;
  if (!made) throw new Error(first?.place ? t("In %s: %s", first.place.file, first.message) : first?.message);
  trial.value = pageFor({ ...made, trial: stem(file) });
}
