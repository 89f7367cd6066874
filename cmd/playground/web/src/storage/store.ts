// Keys and their texts. All are read from the database at the start, so reading never waits.
// What the database refuses is held in memory, and the page works on without it.
import { batch, signal } from "@preact/signals";
import { isTrial, opening, type Database } from "./database";
import * as journal from "./journal";

/** Why some work is not in the database. */
export const storageFault = signal<"refused" | "full" | undefined>(undefined);

/** Rises whenever something is stored, by this tab or another. */
export const storeRevision = signal(0);

/** Told of a value that another tab stored, and that this one wrote over without having seen it. */
export const overwritten = new Set<(key: string, lost: string) => void>();

let database: Database | undefined;
let otherTabs: BroadcastChannel | undefined;

/** What the database holds, as far as this tab has heard. */
const stored = new Map<string, string>();

/** The writes that the database has not yet taken, oldest first. */
const pending = new Map<string, journal.Write & { isNoted?: boolean }>();

/** The groups whose last transaction failed, and those for which one is about to start. */
const failed = new Map<string, "refused" | "full">();
const due = new Set<string>();

/** The group of the writes that are not worth a warning. */
const dispensable = "";

function revise(): void {
  batch(() => {
    if (!isTrial) storageFault.value = database ? [...failed.values()][0] : "refused";
    storeRevision.value = storeRevision.peek() + 1;
  });
}

function take(key: string, value: string | null | undefined): void {
  if (typeof value === "string") stored.set(key, value);
  else stored.delete(key);
}

async function load(): Promise<void> {
  database = await opening;
  if (isTrial) return;
  try {
    const values = database?.transaction("values").store;
    if (values) {
      otherTabs = new BroadcastChannel("gridlang");
      otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => void reload(data).catch(() => undefined);
      const [keys, texts] = await Promise.all([values.getAllKeys(), values.getAll()]);
      keys.forEach((key, i) => take(key, texts[i]));
    }
  } catch {
    database = undefined;
  }
  for (const [key, write] of journal.noted()) {
    if (write.isBlind) stored.delete(key);
    pending.set(key, { ...write, isNoted: true });
    schedule(write.group);
  }
  revise();
}

/** Nothing may be read or written before this. */
export const storeLoaded = load();

/** Takes in the keys that another tab has changed. */
async function reload(keys: string[]): Promise<void> {
  const values = database?.transaction("values").store;
  if (!values) return;
  const texts = await Promise.all(keys.map((key) => values.get(key)));
  keys.forEach((key, i) => {
    if (!pending.has(key)) take(key, texts[i]);
  });
  revise();
}

function schedule(group: string): void {
  if (isTrial || due.has(group)) return;
  due.add(group);
  queueMicrotask(() => {
    due.delete(group);
    void flush(group);
  });
}

/** Sends a group's writes in one transaction, with those that are under way, since an earlier one may yet fail. */
async function flush(group: string): Promise<void> {
  const writes = [...pending].filter(([, write]) => write.group === group);
  let hasRoom = true;
  for (const [key, write] of writes) {
    hasRoom = write.isNoted ||= hasRoom && journal.note(key, write);
    if (!hasRoom && isStored(group)) journal.strike(key); // or an earlier write might come back
  }
  if (!database) return;
  let before: (string | undefined)[];
  try {
    before = await commit(database, writes);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (group === dispensable) writes.forEach(settle);
    else failed.set(group, isFull ? "full" : "refused");
    revise();
    return;
  }
  batch(() => {
    writes.forEach(([key, write], i) => {
      const [expected, found] = [stored.get(key), before[i]];
      settle([key, write]);
      if (found !== undefined && found !== expected && found !== write.value)
        overwritten.forEach((listener) => listener(key, found));
    });
    if (failed.delete(group)) revise();
  });
  otherTabs?.postMessage(writes.map(([key]) => key));
  if (writes.some(([, { value }]) => value === null)) storeAgain();
}

/** Takes a write off the waiting list, unless a later one has its place. */
function settle([key, write]: [string, journal.Write]): void {
  take(key, write.value);
  if (pending.get(key) !== write) return;
  pending.delete(key);
  journal.strike(key);
}

/** Makes all the writes or none, and returns what their keys held. */
async function commit(to: Database, writes: [string, journal.Write][]): Promise<(string | undefined)[]> {
  const transaction = to.transaction("values", "readwrite");
  const { store, done } = transaction;
  const before = Promise.all(writes.map(([key]) => store.get(key)));
  const requests = writes.map(([key, { value }]) => (value === null ? store.delete(key) : store.put(value, key)));
  transaction.commit(); // or it would wait for this tab to hear of each request, and the tab may be closing
  await Promise.all([before, ...requests, done]);
  return before;
}

/** Tries again all that the database did not take. */
export function storeAgain(): void {
  for (const group of failed.keys()) schedule(group);
}

/** Reports whether the database has taken a group's writes, or is about to. */
export function isStored(group: string): boolean {
  return database !== undefined && !failed.has(group);
}

export function read(key: string): string | undefined {
  const held = pending.get(key);
  return held ? (held.value ?? undefined) : stored.get(key);
}

function change(key: string, value: string | null, group: string): void {
  pending.delete(key);
  pending.set(key, { value, group, isBlind: !database });
  schedule(group);
  revise();
}

/**
 * Stores a value. The writes of one group reach storage together or not at all,
 * so a text is never stored over one whose copy could not be.
 */
export function write(key: string, value: string, group = key): void {
  change(key, value, group);
}

/** Stores a value that is not worth a warning, if there is room. */
export function writeIfRoom(key: string, value: string): void {
  change(key, value, dispensable);
}

export function remove(key: string, group = key): void {
  if (read(key) !== undefined) change(key, null, group);
}

/** Returns what follows the given start in each key that has it. */
export function keysUnder(start: string): string[] {
  const found: string[] = [];
  for (const key of stored.keys()) if (key.startsWith(start) && !pending.has(key)) found.push(key);
  for (const [key, { value }] of pending) if (key.startsWith(start) && value !== null) found.push(key);
  return found.map((key) => key.slice(start.length));
}

/** Returns the fields of a stored JSON object, or none if it is missing or damaged. */
export function readFields(key: string): Partial<Record<string, unknown>> {
  return journal.fieldsOf(read(key));
}

addEventListener("beforeunload", (event) => {
  const isAtRisk = [...pending.values()].some(
    ({ group, isNoted }) => group !== dispensable && !(isNoted && isStored(group)),
  );
  if (isAtRisk && !isTrial) event.preventDefault();
});
