// Version 1 of the stored form, which is in localStorage and knows no pupils.
import { batch } from "@preact/signals";
import { phrase } from "../language";
import { pageClass } from "../page";
import { isTrial } from "./database";
import { replace, type DocumentID } from "./documents";
import { localEntries } from "./journal";
import { nobody } from "./pupils";
import { read, storeLoaded, write, writeIfRoom } from "./store";

/** Nothing stored may be used before this. */
export const storageReady = storeLoaded.then(migrate);

/** Returns the name under which a page of version 1 last made a zip. */
export const formerName = (): string => read("setting/student") ?? "";

/**
 * Makes what version 1 holds the work of nobody, for a pupil to take. It leaves localStorage as it is,
 * since a class may still use a page of that version; what such a page changes comes over at the next start.
 */
function migrate(): void {
  if (isTrial) return;
  // A text comes last, so that the version which its replacement keeps is the latest.
  const entries = localEntries("gridlang/1/").sort(([a], [b]) => +a.startsWith("text/") - +b.startsWith("text/"));
  batch(() => {
    for (const [key, value] of entries) migrateEntry(key, value);
  });
}

function migrateEntry(key: string, value: string): void {
  const [, kind, path, suffix = ""] =
    /^(text|version|attached|progress)\/(file\/[^/]+|lesson\/[^/]+\/[^/]+)(\/.+)?$/.exec(key) ?? [];
  const seen = kind === "version" ? "" : value; // a version never changes
  const before = read(`migrated/${key}`);
  if (before === seen) return;
  if (kind === undefined || path === undefined) {
    const to = choiceKey(key);
    if (to === undefined) return;
    if (read(to) === undefined) writeIfRoom(to, value);
    writeIfRoom(`migrated/${key}`, seen);
    return;
  }
  const id = `${nobody}/${path}` as DocumentID;
  // When a text was written is not known, unless it has changed since the last start.
  if (kind === "text")
    replace(id, value, phrase("Before a change in an older page"), before === undefined ? 0 : undefined);
  else write(`${kind}/${id}${suffix}`, value, id);
  write(`migrated/${key}`, seen, id);
}

/** Returns the key of a setting, or of what was open last. That went by a page's title, so only that page can place it. */
function choiceKey(key: string): string | undefined {
  if (key.startsWith("setting/")) return key;
  const isThisPage = key === `last/${encodeURIComponent(pageClass?.title ?? "")}`;
  return isThisPage ? `last/${nobody}/${pageClass?.id ?? ""}` : undefined;
}
