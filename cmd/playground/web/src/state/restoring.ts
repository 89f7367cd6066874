// Work that comes back from a file. Nothing is stored until the pupil has seen what it would replace.
import { batch, signal } from "@preact/signals";
import { contentOf, type ChosenFile } from "../chosen";
import { analyser } from "../engine/engines";
import { phrase, t } from "../language";
import { pageClass } from "../page";
import type { Document, Work } from "../protocol";
import * as documents from "../storage/documents";
import { advance, lastPassOf, recordPass } from "../storage/progress";
import { enrol, nameOf, nobody, owner, ownerCalled, tidyPupilName, type Owner } from "../storage/pupils";
import { answersAndFiles } from "../wording";
import { openLesson } from "./course";
import { notify } from "./notices";
import { openLast } from "./opening";
import { askedFrom, closeDialog, dialog } from "./panels";
import { workAs } from "./pupil";
import { idOf, noteSet, titleOfSet } from "./work";

export interface Offer {
  /** The name of the file or the folder. */
  name: string;
  work: Work;
  /** For a script that is only named like an exercise: what takes it as a file instead. */
  otherwise?: () => Promise<void>;
  onRestored?: (who: Owner) => Promise<void>;
}

/** What waits to be restored. The dialog shows the first, and closing it drops them all. */
export const offers = signal<Offer[]>([]);

dialog.subscribe((shown) => {
  if (shown === undefined) queueMicrotask(() => dialog.peek() ?? (offers.value = []));
});

export function offer(...more: Offer[]): void {
  offers.value = [...offers.value, ...more];
  if (offers.value.length > 0) dialog.value = "restore";
}

const mostArchiveBytes = 64 << 20;

/** Reads a zip of work, or the files of one that was unzipped. */
export async function readArchive(name: string, source: File | ChosenFile[]): Promise<Offer> {
  if (!Array.isArray(source))
    return offerOf(name, await analyser.call("unpack", { name, zip: await contentOf(source, mostArchiveBytes) }));
  if (source.reduce((sum, { file }) => sum + file.size, 0) > mostArchiveBytes)
    throw new Error(t("cannot restore %s: it is past the limit of 64 MiB for an archive of work", name));
  const files = await Promise.all(source.map(async ({ path, file }) => ({ name: path, data: await contentOf(file) })));
  return offerOf(name, await analyser.call("unpack", { name, files }));
}

function offerOf(name: string, work: Work): Offer {
  const has = (course: string, exercise: string) =>
    work.documents.some(({ lesson }) => lesson?.course === course && lesson.name === exercise);
  // Before sets had an identity, a class's answers lay under its name.
  for (const { lesson, name: file } of work.documents) {
    if (lesson && lesson.course === pageClass?.name && file in pageClass.files && !has(pageClass.id, lesson.name))
      lesson.course = pageClass.id;
  }
  const usable = work.documents.filter((one) => documents.isFileName(one.name));
  return { name, work: { ...work, student: tidyPupilName(work.student), documents: usable } };
}

/** How a text in a file stands to the one in the browser. */
export type Relation = "new" | "same" | "newer" | "older" | "differs" | "deleted";

export function relationOf(incoming: Document, who: Owner): Relation {
  const id = idOf(incoming, who);
  const [text, edited] = [documents.textOf(id), documents.editedAt(id)];
  const versions = documents.versionsOf(id);
  if (text === undefined)
    return versions[0] && !incoming.lesson && versions[0].at > incoming.edited ? "deleted" : "new";
  if (text === incoming.text) return "same";
  if (incoming.edited === 0 || edited === 0 || incoming.edited === edited)
    return versions.some((version) => version.text === incoming.text) ? "older" : "differs";
  return incoming.edited > edited ? "newer" : "older";
}

/** Reports whether a text is taken unless the pupil says otherwise. */
export const isTakenUnasked = (relation: Relation): boolean => relation === "new" || relation === "newer";

function restoreDocument(incoming: Document, who: Owner, isTaken: boolean, isInZip: boolean): void {
  const id = idOf(incoming, who);
  const relation = relationOf(incoming, who);
  if (isTaken) {
    // A text that the pupil chose over a newer one is their latest word.
    const edited = isTakenUnasked(relation) ? incoming.edited : undefined;
    documents.replace(id, incoming.text, phrase("Before work was restored"), edited);
    documents.attach(id, incoming.attached ?? {});
  } else if (relation !== "same" && relation !== "deleted") {
    documents.keep(id, incoming.text, phrase("In a file that was restored"));
  }
  if (isInZip && documents.textOf(id) === incoming.text) documents.markFiled(id, documents.editedAt(id));
  if (!incoming.lesson) return;
  advance(id, incoming);
  if (!incoming.passed) return;
  if (lastPassOf(id)) documents.keep(id, incoming.passed, phrase("An answer that passed"));
  else recordPass(id, incoming.passed);
}

/** Returns whose work an offer is, by its record, or else whoever is working. */
export const ownerOfOffer = ({ work }: Offer): Owner => (work.student ? ownerCalled(work.student) : owner.value);

/** Reports whether an offer has answers that must first be given a pupil. */
export const lacksPupil = (offered: Offer): boolean =>
  ownerOfOffer(offered) === nobody && offered.work.documents.some(({ lesson }) => lesson);

/** Closes the first offer, does what follows from it, and shows the next. */
export async function finishOffer(action: () => Promise<void>): Promise<void> {
  const rest = offers.value.slice(1);
  batch(() => {
    offers.value = [];
    closeDialog();
  });
  const from = askedFrom();
  await action();
  await from.othersClosed();
  offer(...rest);
}

/** Stores an offer as somebody's work, and goes on as them. The texts that are not taken become earlier versions. */
export async function restore(offered: Offer, who: Owner, taken: Document[]): Promise<void> {
  const { work, otherwise, onRestored } = offered;
  batch(() => {
    if (who !== nobody && nameOf(who) === undefined) enrol(work.student);
    for (const set of work.sets) if (titleOfSet(set.id) === undefined) noteSet(set);
    for (const one of work.documents) restoreDocument(one, who, taken.includes(one), !otherwise);
    workAs(who);
  });
  const only = otherwise && work.documents[0]?.lesson;
  await (only ? openLesson(only) : openLast());
  const answers = taken.filter(({ lesson }) => lesson).length;
  notify(t("Restored %s.", answersAndFiles(answers, taken.length - answers)));
  await onRestored?.(who);
}
