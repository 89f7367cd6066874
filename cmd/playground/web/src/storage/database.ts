// The browser's IndexedDB. docs/playground.md describes what it holds.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { pageClass } from "../page";

/** A file on the computer that the page keeps up to date. */
export interface KeptFile {
  handle: FileSystemFileHandle;
  /** Of what the page last wrote to it or restored from it. With any other, it holds work from elsewhere. */
  digest: string;
}

interface Schema extends DBSchema {
  values: { key: string; value: string };
  files: { key: string; value: KeptFile };
}

export type Database = IDBPDatabase<Schema>;

/** Version 1 of the stored form was in localStorage. */
const version = 2;

/** A teacher's trial of a class page touches no storage. */
export const isTrial = Boolean(pageClass?.trial);

async function open(): Promise<Database> {
  const opened = await openDB<Schema>("gridlang", version, {
    upgrade(created) {
      created.createObjectStore("values");
      created.createObjectStore("files");
    },
    // A later page must be able to change the form while this one is open.
    blocking: () => opened.close(),
  });
  return opened;
}

/** It gives nothing where the browser refuses. */
export const opening: Promise<Database | undefined> = isTrial
  ? Promise.resolve(undefined)
  : open().catch(() => undefined);
