// A pupil's work as a zip: one set to hand in, or all of it to keep and to carry to another computer.
import { batch, computed, signal } from "@preact/signals";
import { fromBase64, type Bytes } from "../bytes";
import { download } from "../download";
import { analyser } from "../engine/engines";
import { downloadsAre } from "../frame";
import { t } from "../language";
import { pageClass } from "../page";
import type { Document, LessonID, SetRecord } from "../protocol";
import * as documents from "../storage/documents";
import { lastPassOf, progressOf } from "../storage/progress";
import { nameOf, nobody, owner, type Owner } from "../storage/pupils";
import { read, storeLoaded, writeIfRoom } from "../storage/store";
import { notify } from "./notices";
import { askWhoFor } from "./opening";
import { dialog } from "./panels";
import { watchStore } from "./workspace";

/** Returns the title of a teacher's set that this browser has met. */
export const titleOfSet = (id: string): string | undefined => read(`set/${id}`);

export function noteSet({ id, title }: SetRecord): void {
  if (titleOfSet(id) !== title) writeIfRoom(`set/${id}`, title);
}

void storeLoaded.then(() => pageClass && noteSet(pageClass));

export const idOf = ({ name, lesson }: Pick<Document, "name" | "lesson">, who: Owner): documents.DocumentID =>
  lesson ? documents.lessonID(lesson, who) : documents.fileID(name, who);

function documentOf(who: Owner, name: string, lesson?: LessonID): Document {
  const id = idOf({ name, lesson }, who);
  const [text = "", passed] = [documents.textOf(id), lastPassOf(id)?.text];
  const [edited, attached] = [documents.editedAt(id), documents.attachmentsOf(id)];
  return { name, lesson, text, edited, attached, ...progressOf(id), passed: passed === text ? undefined : passed };
}

export interface Zip {
  name: string;
  bytes: Bytes;
  /** Notes that the pupil has it. */
  markFiled: () => void;
}

/** Returns the zip of somebody's answers to one course, or else of all their work. */
export async function zipOf(who: Owner, handIn?: string): Promise<Zip> {
  const lessons = documents.answeredLessons(who).filter(({ course }) => course === (handIn ?? course));
  const all = [
    ...lessons.map((lesson) => documentOf(who, `${lesson.name}.grid`, lesson)),
    ...(handIn ? [] : documents.fileNames(who)).map((name) => documentOf(who, name)),
  ];
  const sets = [...new Set(handIn ? [handIn] : lessons.map(({ course }) => course))].flatMap((id) => {
    const title = titleOfSet(id);
    return title === undefined ? [] : [{ id, title }];
  });
  const work = { student: nameOf(who) ?? "", saved: Date.now(), sets, documents: all };
  const { name, data } = await analyser.call("pack", { work, handIn });
  const markFiled = () => batch(() => all.forEach((one) => documents.markFiled(idOf(one, who), one.edited)));
  return { name, bytes: fromBase64(data), markFiled };
}

/** A zip that the page offered from within a frame, where only the pupil can tell whether it arrived. */
export const doubtfulZip = signal<Zip | undefined>(undefined);

dialog.subscribe(() => (doubtfulZip.value = undefined));

export async function downloadWork(handIn?: string): Promise<void> {
  const zip = await zipOf(owner.value, handIn);
  download(zip.name, zip.bytes);
  if (downloadsAre === "doubtful") doubtfulZip.value = zip;
  if (downloadsAre !== "allowed") return;
  zip.markFiled();
  notify(
    handIn
      ? t("%s is among your downloads. Give it to your teacher.", zip.name)
      : t("%s is among your downloads.", zip.name),
  );
}

/** How many of the pupil's texts have changed since a zip last took them. */
export const unfiledCount = computed(() => {
  watchStore();
  return documents.textsOf(owner.value).filter((id) => !documents.isFiled(id)).length;
});

/** The course that "Hand in" shows. */
export const handInCourse = signal("");

export function showHandIn(course: string): void {
  handInCourse.value = course;
  if (owner.value === nobody) askWhoFor("handIn", { needsName: true });
  else dialog.value = "handIn";
}
