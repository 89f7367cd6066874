// Stored texts and their earlier versions. Nothing here replaces a text without keeping it.
import { phrase } from "../language";
import type { LessonID } from "../protocol";
import { owner, type Owner } from "./pupils";
import { keysUnder, overwritten, read, readFields, remove, write, writeIfRoom } from "./store";

/** Somebody's file, or their answer to an exercise. It says whose, so no late write can reach the next pupil. */
export type DocumentID = `${Owner}/file/${string}` | `${Owner}/lesson/${string}/${string}`;

export const fileID = (name: string, who = owner.value): DocumentID => `${who}/file/${encodeURIComponent(name)}`;

export const lessonID = ({ course, name }: LessonID, who = owner.value): DocumentID =>
  `${who}/lesson/${encodeURIComponent(course)}/${encodeURIComponent(name)}`;

/** A document has at most one key of each of these kinds, KIND/ID, and any number of versions. */
const kinds = ["attached", "progress", "mark", "passed", "filed", "edited", "text"];

/** Reports whether a name can be a file's, in storage and in a zip. It may have folders. */
export function isFileName(name: string): boolean {
  return name.split("/").every((part) => /^(?!\.\.?$)[^\\\p{Cc}\p{Cs}]+$/u.test(part));
}

/** Returns a name with a hyphen for each character that a file's cannot have. */
export const tidyName = (name: string): string => name.replace(/[/\\\p{Cc}\p{Cs}]/gu, "-");

export interface Version {
  key: string;
  text: string;
  at: number;
  /** What was about to replace it. A version without a reason was taken in passing, and may be thinned out. */
  reason?: string;
}

const mostPassingVersions = 20;

export function textOf(id: DocumentID): string | undefined {
  return read(`text/${id}`);
}

/** Returns when a text was last changed, or 0 if that is not known. */
export function editedAt(id: DocumentID): number {
  return Number(read(`edited/${id}`) ?? 0);
}

/** Reports whether a text, as it stands, is in a zip that the pupil has. */
export function isFiled(id: DocumentID): boolean {
  return read(`filed/${id}`) === String(editedAt(id));
}

/** Notes that a zip has the text of the given time. */
export function markFiled(id: DocumentID, edited: number): void {
  if (read(`filed/${id}`) !== String(edited)) writeIfRoom(`filed/${id}`, String(edited));
}

/** Stores a text. Its time rises with each edit, even after one that was made by a clock which is ahead. */
function put(id: DocumentID, text: string, edited = Math.max(Date.now(), editedAt(id) + 1)): void {
  write(`text/${id}`, text, id);
  write(`edited/${id}`, String(edited), id);
  if (edited === 0 || isFiled(id)) remove(`filed/${id}`, id);
}

/** Returns the files that came with a document in a link, but whose names were taken. */
export function attachmentsOf(id: DocumentID): Record<string, string> {
  const files = Object.entries(readFields(`attached/${id}`));
  return Object.fromEntries(files.filter((file): file is [string, string] => typeof file[1] === "string"));
}

/** Makes the files that came with a document the user's own. It returns those whose names other texts have, which stay with it. */
export function adopt(id: DocumentID, files: Record<string, string>): Record<string, string> {
  const clashing = Object.entries(files).filter(
    ([name, text]) => fileID(name) === id || (textOf(fileID(name)) ?? text) !== text,
  );
  const attached = Object.fromEntries(clashing);
  for (const [name, text] of Object.entries(files))
    if (!Object.hasOwn(attached, name)) save(fileID(name), text, undefined);
  attach(id, attached);
  return attached;
}

/** Gives a document the files that it sees in place of the user's own. Those that it had become versions of those. */
export function attach(id: DocumentID, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(attachmentsOf(id)))
    if (files[name] !== text) keep(fileID(name, ownerOf(id)), text, phrase("Came in a link"));
  if (Object.keys(files).length > 0) write(`attached/${id}`, JSON.stringify(files), id);
  else remove(`attached/${id}`, id);
}

const ownerOf = (id: DocumentID) => id.slice(0, id.indexOf("/")) as Owner;

/** Returns a document's earlier versions, the latest first. */
export function versionsOf(id: DocumentID): Version[] {
  return keysUnder(`version/${id}/`)
    .map((suffix) => {
      const key = `version/${id}/${suffix}`;
      const { text, reason } = readFields(key);
      return {
        key,
        text: typeof text === "string" ? text : (read(key) ?? ""),
        at: parseInt(suffix),
        reason: typeof reason === "string" ? reason : undefined,
      };
    })
    .sort((a, b) => b.at - a.at);
}

/** Keeps a text as a version. Each has a key of its own, so two tabs never write over each other's. */
export function keep(id: DocumentID, text: string, reason?: string): void {
  const versions = versionsOf(id);
  const same = versions.find((version) => version.text === text);
  if (text.trim() === "" || (same && (same.reason || !reason))) return;
  addVersion(id, text, reason);
  const spare = same ?? leastTelling(versions.filter((version) => !version.reason));
  if (spare) remove(spare.key, id);
}

/** Stores a version that is later than all the others. */
function addVersion(id: DocumentID, text: string, reason?: string): void {
  const at = Math.max(Date.now(), ...keysUnder(`version/${id}/`).map((suffix) => parseInt(suffix) + 1));
  const key = `version/${id}/${at}-${Math.random().toString(36).slice(2, 8)}`;
  if (reason) write(key, JSON.stringify({ text, reason }), id);
  else writeIfRoom(key, JSON.stringify({ text }));
}

/** Of too many versions, returns the one that leaves the smallest gap in time for its age. */
function leastTelling(versions: Version[]): Version | undefined {
  if (versions.length < mostPassingVersions) return undefined;
  const gap = (i: number) => {
    const [later, earlier] = [versions[i - 1], versions[i + 1]];
    return later && earlier ? (later.at - earlier.at) / (Date.now() - earlier.at + 1) : Infinity;
  };
  const gaps = versions.map((_, i) => gap(i));
  return versions[gaps.indexOf(Math.min(...gaps))];
}

/** Stores an edit of the text `base`. If something else is stored by now, another tab wrote it, and it is kept. */
export function save(id: DocumentID, text: string, base: string | undefined): void {
  const stored = textOf(id);
  if (stored !== undefined && stored !== base && stored !== text) keep(id, stored, phrase("From another tab"));
  if (stored !== text) put(id, text);
}

overwritten.add((key, lost) => {
  if (key.startsWith("text/")) keep(key.slice("text/".length) as DocumentID, lost, phrase("From another tab"));
});

/** Stores a text that is no edit of the stored one. It was written now, unless a time is given. */
export function replace(id: DocumentID, text: string, reason: string, edited?: number): void {
  const stored = textOf(id);
  if (stored === text) return;
  if (stored !== undefined) keep(id, stored, reason);
  put(id, text, edited);
}

const deletion = phrase("Before it was deleted");

/** Takes a file off the list. Its versions stay until it is erased. */
export function discard(id: DocumentID): void {
  const text = textOf(id);
  if (text === undefined) return;
  const same = versionsOf(id).find((version) => version.text === text);
  addVersion(id, text, deletion);
  if (same) remove(same.key, id);
  remove(`text/${id}`, id);
}

/** Gives a deleted file the text that it had. */
export function undelete(id: DocumentID): void {
  const versions = versionsOf(id);
  save(id, (versions.find(({ reason }) => reason === deletion) ?? versions[0])?.text ?? "", undefined);
}

const versionKeys = (id: DocumentID) => keysUnder(`version/${id}/`).map((suffix) => `version/${id}/${suffix}`);

/** Removes every trace of a document. */
export function erase(id: DocumentID): void {
  for (const key of [...versionKeys(id), ...kinds.map((kind) => `${kind}/${id}`)]) remove(key, id);
}

/** Moves a document, with all that is kept of it. Where both have a text, the later stands and the other is a version. */
export function move(from: DocumentID, to: DocumentID): void {
  const stays = textOf(to) !== undefined && (textOf(from) === undefined || editedAt(from) <= editedAt(to));
  const [winner, loser] = stays ? [to, from] : [from, to];
  const [lost, passed] = [textOf(loser), readFields(`passed/${loser}`).text];
  for (const key of versionKeys(from)) {
    write(`version/${to}${key.slice(`version/${from}`.length)}`, read(key) ?? "", to);
    remove(key, to);
  }
  if (lost !== undefined && lost !== textOf(winner)) keep(to, lost, phrase("Set aside when two copies were joined"));
  if (typeof passed === "string") keep(to, passed, phrase("An answer that passed"));
  for (const kind of kinds) {
    const isOfText = kind !== "progress" && kind !== "passed";
    const value = read(`${kind}/${winner}`) ?? (isOfText ? undefined : read(`${kind}/${loser}`));
    // A zip has it under the name that it had.
    if (value === undefined || (kind === "filed" && !stays)) remove(`${kind}/${to}`, to);
    else write(`${kind}/${to}`, value, to);
    remove(`${kind}/${from}`, to);
  }
}

/** Returns every document of which anything is kept, the deleted ones too. */
export function documentsOf(who: Owner): DocumentID[] {
  const paths = [
    ...kinds.flatMap((kind) => keysUnder(`${kind}/${who}/`)),
    ...keysUnder(`version/${who}/`).map((key) => key.slice(0, key.lastIndexOf("/"))),
  ];
  return [...new Set(paths)].map((path) => `${who}/${path}` as DocumentID);
}

/** Returns the same document of another owner's. */
export const asOwnedBy = (who: Owner, id: DocumentID) => (who + id.slice(id.indexOf("/"))) as DocumentID;

/** Returns the documents that have a text. */
export function textsOf(who: Owner): DocumentID[] {
  return keysUnder(`text/${who}/`).map((path) => `${who}/${path}` as DocumentID);
}

export function fileNames(who = owner.value): string[] {
  return keysUnder(`text/${who}/file/`)
    .map(decodeURIComponent)
    .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
}

export function deletedFileNames(): string[] {
  const names = keysUnder(`version/${owner.value}/file/`).map((key) => decodeURIComponent(key.split("/")[0] ?? ""));
  return [...new Set(names)].filter((name) => textOf(fileID(name)) === undefined).sort();
}

export function answeredLessons(who = owner.value): LessonID[] {
  return keysUnder(`text/${who}/lesson/`).map((key) => {
    const [course = "", name = ""] = key.split("/").map(decodeURIComponent);
    return { course, name };
  });
}
