// The document in the editor, and its way to and from storage.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { stem } from "../download";
import { phrase, t } from "../language";
import { pageClass } from "../page";
import type { LessonID, Script } from "../protocol";
import * as documents from "../storage/documents";
import { owner } from "../storage/pupils";
import { read, storeRevision, writeIfRoom } from "../storage/store";
import { notify } from "./notices";

export interface OpenDocument {
  name: string;
  /** Where it is stored. An example or a link's program has no place until it is first edited. */
  id?: documents.DocumentID;
  origin?: "example" | "link";
  lesson?: LessonID;
  /** The files that came with it in a link, which it sees in place of the user's own. */
  files: Record<string, string>;
}

const nothing: OpenDocument = { name: "untitled.grid", files: {} };

export const current = signal<OpenDocument>(nothing);
export const text = signal("");

/** Rises each time that a document is opened, but not when the open one is renamed or first saved. */
export const openings = signal(0);

export const script = computed<Script>(() => ({
  name: current.value.name,
  text: text.value,
  lesson: current.value.lesson,
}));

/** A file of another sort is data for `load` or `read`: it can be edited, but not run. */
export const isScript = computed(() => isScriptName(current.value.name));

export const isScriptName = (name: string): boolean => /\.grid$/i.test(name);

let lastReachable: Record<string, string> = {};

/** The files that the open script can name, itself apart. It stays the same object while they stay the same. */
export const reachableFiles = computed(() => {
  watchStore();
  const { id, files } = current.value;
  const own = documents.fileNames().filter((name) => documents.fileID(name) !== id);
  const all = {
    ...Object.fromEntries(own.map((name) => [name, documents.textOf(documents.fileID(name)) ?? ""])),
    ...files,
  };
  const names = Object.keys(all);
  if (names.length !== Object.keys(lastReachable).length || names.some((name) => all[name] !== lastReachable[name])) {
    lastReachable = all;
  }
  return lastReachable;
});

/** Makes the component or computation that calls it follow what is stored. */
export function watchStore(): number {
  return storeRevision.value;
}

const versionInterval = 2 * 60_000;
const largeDeletion = 40;
const lastOpenedKey = () => `last/${owner.value}/${pageClass?.id ?? ""}`;
const noteOpened = (id: documents.DocumentID) => writeIfRoom(lastOpenedKey(), id.slice(id.indexOf("/") + 1));

/** The stored text that the editor's grew from, and when a version of it was last taken. */
let base: string | undefined;
let lastVersionAt = 0;

let claims = 0;
owner.subscribe(() => claims++);

/**
 * Claims the editor for a document that must first be waited for. What it returns reports whether that is still
 * wanted: the user has not asked for another document since, or typed, or become somebody else.
 */
export function claimEditor(): () => boolean {
  const mine = ++claims;
  return () => mine === claims;
}

export function open(document: OpenDocument, initial: string): void {
  claims++;
  base = document.id && documents.textOf(document.id);
  lastVersionAt = 0;
  batch(() => {
    current.value = document;
    text.value = base ?? initial;
    openings.value++;
  });
  if (document.id) noteOpened(document.id);
  if (document.origin !== "link") forgetLink();
}

export const openNothing = (): void => open(nothing, "");

export function openFile(name: string): void {
  const id = documents.fileID(name);
  open({ name, id, files: documents.attachmentsOf(id) }, "");
}

/** Returns what the pupil had open last, such as ["file", "maze.grid"]. */
export function lastOpened(): string[] {
  return read(lastOpenedKey())?.split("/").map(decodeURIComponent) ?? [];
}

function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}

/** Returns a name like the given one that no file has or had, and that is not among the others. */
export function freeName(wanted: string, others: string[] = []): string {
  const taken = new Set([...documents.fileNames(), ...documents.deletedFileNames(), ...others]);
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${stem(wanted)}-${n}${wanted.slice(stem(wanted).length)}`;
  return name;
}

/** Gives the open document a place in storage, if it has none: among the user's files, or as their answer. */
function settle(): documents.DocumentID {
  const { id: known, name: wanted, lesson, files } = current.value;
  if (known) return known;
  const name = lesson ? wanted : freeName(wanted, Object.keys(files));
  const id = lesson ? documents.lessonID(lesson) : documents.fileID(name);
  if (lesson) {
    if (documents.textOf(id)) notify(t("This is your answer now. The one that you had is under Earlier versions."));
    documents.replace(id, (base = text.value), phrase("Before the answer in a link was changed"));
  }
  current.value = { name, id, lesson, files: documents.adopt(id, files) };
  noteOpened(id);
  forgetLink();
  return id;
}

/** Takes an edit, which removed so many characters, and saves it. */
export function edit(edited: string, removed = 0): void {
  claims++;
  batch(() => {
    const id = settle();
    const wipes = removed >= largeDeletion || edited.trim() === "";
    if (wipes || Date.now() - lastVersionAt > versionInterval) takeVersion();
    documents.save(id, edited, base);
    text.value = base = edited;
  });
}

/** Keeps the text as it stands as a version, as before a run. */
export function takeVersion(): void {
  const { id } = current.value;
  if (id) documents.keep(id, text.value);
  lastVersionAt = Date.now();
}

/** Puts another text in the editor, and keeps the one that was there. */
export function replaceText(replacement: string, reason: string): void {
  batch(() => {
    documents.keep(settle(), text.value, reason);
    edit(replacement);
  });
}

/** Renames the open file. It throws if the name will not do. */
export function rename(wanted: string): void {
  const { id, name: old, files } = current.value;
  const typed = wanted.trim();
  if (!documents.isFileName(typed) || typed.includes("/"))
    throw new Error(t("a name cannot be empty or only dots, or hold a slash"));
  const name = isScriptName(old) && !isScriptName(typed) ? `${typed}.grid` : typed;
  const to = documents.fileID(name);
  if (to === id) return;
  if (documents.textOf(to) !== undefined) throw new Error(t("you have a file called %s already", name));
  batch(() => {
    if (id) documents.move(id, to);
    current.value = { name, id: to, files: id ? files : documents.adopt(to, files) };
    edit(text.value);
  });
  noteOpened(to);
  forgetLink();
}

// The editor follows what another tab, or a restored zip, stores for the open document.
let lastFollowedAt = 0;
effect(() => {
  watchStore();
  untracked(() => {
    const { id } = current.value;
    const stored = id && documents.textOf(id);
    if (!id || stored === undefined || stored === base) return;
    const startsElsewhere = Date.now() - lastFollowedAt > versionInterval || lastVersionAt > lastFollowedAt;
    const mine = text.value;
    text.value = base = stored;
    lastFollowedAt = Date.now();
    lastVersionAt = 0;
    if (!startsElsewhere || mine === stored) return;
    documents.keep(id, mine, phrase("Before a change from outside this tab"));
    if (!document.hasFocus())
      notify(t("This was changed in another tab. What you had here is under Earlier versions."));
  });
});
