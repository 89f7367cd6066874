// A teacher's sets of exercises. They belong to the browser, and to no pupil.
import { batch } from "@preact/signals";
import type { ExerciseSet } from "../protocol";
import { keysUnder, read, readFields, remove, write } from "./store";

/** What is stored of a set beside its files. */
export interface SetRecord {
  id: string;
  title: string;
  exercises: string[];
  language?: string;
  madeAt: number;
  /** Whether a file, and a page for the class, hold the set as it stands. Each is unset until the first is saved. */
  isInFile?: boolean;
  isInPage?: boolean;
  isDeleted?: boolean;
}

/** A file that was removed from a set, or replaced by another of its name. */
export interface RemovedFile {
  name: string;
  at: number;
  text: string;
  isExercise: boolean;
}

/** The writes of one set reach storage together, so a text is never replaced without its copy. */
const groupOf = (id: string) => `desk/${id}`;
const recordKey = (id: string) => `desk/set/${id}`;
const fileKey = (id: string, name = "") => `desk/file/${id}/${encodeURIComponent(name)}`;
const removedKey = (id: string, file?: RemovedFile) =>
  `desk/removed/${id}/${file ? `${file.at}/${encodeURIComponent(file.name)}` : ""}`;

export function recordOf(id: string): SetRecord {
  return { title: "", exercises: [], madeAt: 0, ...readFields(recordKey(id)), id };
}

/** Returns every set's record, the newest first. */
export function allRecords(): SetRecord[] {
  return keysUnder(recordKey(""))
    .map(recordOf)
    .sort((a, b) => b.madeAt - a.madeAt);
}

export function setOf(id: string): ExerciseSet {
  const { title, exercises, language } = recordOf(id);
  const names = keysUnder(fileKey(id)).map(decodeURIComponent).sort();
  const files = Object.fromEntries(names.map((name) => [name, read(fileKey(id, name)) ?? ""]));
  return { id, title, exercises, files, language };
}

/** Notes something about a set that is no change of the set itself. */
export function note(id: string, fields: Partial<SetRecord>): void {
  write(recordKey(id), JSON.stringify({ ...recordOf(id), ...fields }), groupOf(id));
}

/** Changes a set, which outdates the file and the page that were saved of it. */
export function change(id: string, fields: Partial<SetRecord> = {}): void {
  const { isInFile, isInPage } = recordOf(id);
  note(id, { ...fields, isInFile: isInFile && false, isInPage: isInPage && false });
}

/** Makes an empty set, and returns its id: 16 random hexadecimal digits unless it has one already. */
export function create(title: string, id = ""): string {
  id ||= Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  note(id, { title, madeAt: Date.now() });
  return id;
}

/** Stores an edit of a file, which removed so many characters. The text before a large deletion is kept among the removed. */
export function saveFile(id: string, name: string, text: string, removed: number): void {
  const largeDeletion = 200;
  batch(() => {
    if (removed >= largeDeletion) keepRemoved(id, name);
    write(fileKey(id, name), text, groupOf(id));
    change(id);
  });
}

/** Adds a file, or puts it in the place of one of the same name, which is kept among the removed. */
export function addFile(id: string, name: string, text: string, isExercise: boolean): void {
  const { exercises } = recordOf(id);
  const isListed = exercises.includes(name);
  if (read(fileKey(id, name)) === text && isListed === isExercise) return;
  batch(() => {
    keepRemoved(id, name);
    write(fileKey(id, name), text, groupOf(id));
    const others = exercises.filter((other) => other !== name);
    change(id, { exercises: !isExercise ? others : isListed ? exercises : [...others, name] });
  });
}

export function removeFile(id: string, name: string): void {
  batch(() => {
    keepRemoved(id, name);
    remove(fileKey(id, name), groupOf(id));
    change(id, { exercises: recordOf(id).exercises.filter((other) => other !== name) });
  });
}

function keepRemoved(id: string, name: string): void {
  const text = read(fileKey(id, name));
  if (text === undefined) return;
  const file = { name, at: Date.now(), text, isExercise: recordOf(id).exercises.includes(name) };
  write(removedKey(id, file), JSON.stringify(file), groupOf(id));
}

/** Returns what was removed from a set, the latest first. */
export function removedFrom(id: string): RemovedFile[] {
  return keysUnder(removedKey(id))
    .map((key) => ({ name: "", at: 0, text: "", isExercise: false, ...readFields(removedKey(id) + key) }))
    .sort((a, b) => b.at - a.at);
}

export function putBack(id: string, file: RemovedFile): void {
  batch(() => {
    addFile(id, file.name, file.text, file.isExercise);
    remove(removedKey(id, file), groupOf(id));
  });
}

/** Erases a set for good. */
export function erase(id: string): void {
  batch(() => {
    for (const start of [fileKey(id), removedKey(id)])
      for (const key of keysUnder(start)) remove(start + key, groupOf(id));
    remove(recordKey(id), groupOf(id));
  });
}
