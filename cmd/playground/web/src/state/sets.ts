// Making sets: from templates, from files and from one another; and saving them as files.
import { batch, signal } from "@preact/signals";
import { fromBase64 } from "../bytes";
import { contentOf, mostFileBytes, type ChosenFile } from "../chosen";
import { download } from "../download";
import { analyser } from "../engine/engines";
import { downloadsAre } from "../frame";
import { t } from "../language";
import type { ExerciseSet, FoundSet } from "../protocol";
import * as sets from "../storage/sets";
import { closeSet, openSet, record, records } from "./desk";
import { notify } from "./notices";
import { askedFrom, dialog } from "./panels";

/** Returns a title like the given one that no set has, so that the teacher can tell their pages and files apart. */
function freeTitle(wanted: string): string {
  let title = wanted;
  for (let n = 2; records.value.some((other) => other.title === title && !other.isDeleted); n++)
    title = `${wanted} ${n}`;
  return title;
}

export function newSet(): void {
  openSet(sets.create(freeTitle(t("New set"))));
}

export async function addFromTemplate({ id, files }: ExerciseSet, template: string, title: string): Promise<void> {
  // Pupils' answers go by the file's name, so a new exercise never takes that of an old one.
  const taken = [...Object.keys(files), ...sets.removedFrom(id).map(({ name }) => name)];
  const from = askedFrom();
  const { name, text } = await analyser.call("newExercise", { template, title, taken });
  sets.addFile(id, name, text, true);
  if (from.isUnchanged()) openSet(id, name);
}

/** Puts the chosen exercises of one set into another, in their order, with the files that are no exercises. */
function copyInto(id: string, from: ExerciseSet, chosen = from.exercises): void {
  for (const name of chosen) sets.addFile(id, name, from.files[name] ?? "", true);
  for (const [name, text] of Object.entries(from.files)) {
    if (!from.exercises.includes(name)) sets.addFile(id, name, text, false);
  }
}

/** Makes a new set of the same exercises. It shares no pupil's work with the first. */
export function duplicate(set: ExerciseSet): void {
  batch(() => {
    const id = sets.create(freeTitle(t("Copy of %s", set.title)));
    copyInto(id, set);
    sets.change(id, { language: set.language });
    openSet(id);
  });
  notify(t("This is a new set. Pupils start it afresh."));
}

/** Moves an exercise so many places down its set. */
export function move({ id, exercises }: ExerciseSet, name: string, places: number): void {
  const moved = exercises.filter((other) => other !== name);
  moved.splice(exercises.indexOf(name) + places, 0, name);
  sets.change(id, { exercises: moved });
}

export function deleteSet({ id }: ExerciseSet): void {
  sets.note(id, { isDeleted: true });
  closeSet();
}

export async function saveSet(set: ExerciseSet): Promise<void> {
  const { name, data } = await analyser.call("packSet", set);
  download(name, fromBase64(data));
  if (downloadsAre === "allowed") sets.note(set.id, { isInFile: true });
}

/** What was found in the files that the teacher gave, until they have chosen among it. */
export const found = signal<FoundSet | undefined>(undefined);

/** Reads exercise files, a folder of them or a saved set, and lets the teacher choose among the exercises. */
export async function findExercises(chosen: ChosenFile[]): Promise<void> {
  const [from, into] = [askedFrom(), record.value];
  // A folder may hold films as well. If an exercise needs a file that is left out, its proof says so.
  const wanted = chosen.filter(({ file }) => chosen.length === 1 || file.size <= mostFileBytes);
  const files = await Promise.all(wanted.map(async ({ path, file }) => ({ name: path, data: await contentOf(file) })));
  const result = await analyser.call("readSet", files);
  const { set } = result;
  await from.othersClosed();
  if (set.exercises.length > 0) {
    found.value = result;
    dialog.value = "chooseExercises";
  } else if (into && Object.keys(set.files).length > 0) {
    addFound(into.id, set, []);
    notify(t("There is no exercise in that, so it is under Other files, for exercises to load or include."));
  } else {
    throw new Error(
      t('there is no exercise in that; an exercise is a .grid file with a header, exercise "Title" { ... }'),
    );
  }
}

/** Adds what was found to a set. An exercise of a name that the set has is taken as its correction. */
export function addFound(id: string, from: ExerciseSet, chosen: string[]): void {
  batch(() => {
    copyInto(id, from, chosen);
    openSet(id, chosen[0] ?? Object.keys(from.files)[0]);
  });
}

/** Makes a set of what was found. A saved set keeps its identity, unless it is to be another. */
export function openFound(from: ExerciseSet, chosen: string[], isAnother: boolean): void {
  batch(() => {
    const isSame = from.id !== "" && !isAnother;
    const title = isSame ? from.title : freeTitle(from.title || t("New set"));
    const id = sets.create(title, isSame ? from.id : "");
    const kept = (name: string) => chosen.includes(name) || (name in from.files && !from.exercises.includes(name));
    for (const name of Object.keys(sets.setOf(id).files)) if (!kept(name)) sets.removeFile(id, name);
    copyInto(id, from, chosen);
    sets.change(id, { exercises: chosen, language: from.language, isDeleted: false });
    if (isSame && chosen.length === from.exercises.length) sets.note(id, { isInFile: true });
    openSet(id);
  });
}
