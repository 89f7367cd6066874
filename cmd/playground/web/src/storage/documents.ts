// Stored texts and their earlier versions. Nothing here replaces a text without keeping it.
import type { LessonID } from "../protocol";
import { keysUnder, read, readFields, remove, write, writeIfRoom } from "./store";

/** A file of the user's, or their answer to an exercise. */
export type DocumentID = `file/${string}` | `lesson/${string}/${string}`;

export const fileID = (name: string): DocumentID => `file/${encodeURIComponent(name)}`;

export const lessonID = ({ course, name }: LessonID): DocumentID =>
  `lesson/${encodeURIComponent(course)}/${encodeURIComponent(name)}`;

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
  if (clashing.length > 0) write(`attached/${id}`, JSON.stringify(attached), id);
  else if (read(`attached/${id}`) !== undefined) remove(`attached/${id}`, id);
  return attached;
}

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
  const at = Math.max(Date.now(), (versions[0]?.at ?? 0) + 1);
  const key = `version/${id}/${at}-${Math.random().toString(36).slice(2, 8)}`;
  if (reason) write(key, JSON.stringify({ text, reason }), id);
  else writeIfRoom(key, JSON.stringify({ text }));
  const spare = same ?? leastTelling(versions.filter((version) => !version.reason));
  if (spare) remove(spare.key, id);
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
  if (stored !== undefined && stored !== base && stored !== text) keep(id, stored, "From another tab");
  write(`text/${id}`, text, id);
}

/** Stores a text that is no edit of the stored one. */
export function replace(id: DocumentID, text: string, reason: string): void {
  const stored = textOf(id);
  if (stored === text) return;
  if (stored !== undefined) keep(id, stored, reason);
  write(`text/${id}`, text, id);
}

/** Takes a file off the list. Its versions stay until it is erased. */
export function discard(id: DocumentID): void {
  keep(id, textOf(id) ?? "", "Before it was deleted");
  remove(`text/${id}`, id);
}

/** Removes every trace of a document. */
export function erase(id: DocumentID): void {
  for (const version of versionsOf(id)) remove(version.key);
  remove(`attached/${id}`);
  remove(`text/${id}`);
}

/** Moves a document, with its versions, to a name that has no text. */
export function move(from: DocumentID, to: DocumentID): void {
  for (const key of [`attached/${from}`, ...versionsOf(from).map((version) => version.key), `text/${from}`]) {
    const value = read(key);
    if (value === undefined) continue;
    write(
      key.replace(from, () => to),
      value,
      to,
    );
    remove(key, to);
  }
}

export function fileNames(): string[] {
  return keysUnder("text/file/")
    .map(decodeURIComponent)
    .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
}

export function deletedFileNames(): string[] {
  const names = new Set(keysUnder("version/file/").map((key) => decodeURIComponent(key.split("/")[0] ?? "")));
  return [...names].filter((name) => textOf(fileID(name)) === undefined).sort();
}

export function answeredLessons(): LessonID[] {
  return keysUnder("text/lesson/").map((key) => {
    const [course = "", name = ""] = key.split("/").map(decodeURIComponent);
    return { course, name };
  });
}
