// The browser's storage. What it refuses is held in memory, so the page works on without it.
import { signal } from "@preact/signals";

/** The number is the version of the stored form, which docs/playground.md describes. */
const prefix = "gridlang/1/";

/** Why some work is held in memory alone. */
export const storageFault = signal<"refused" | "full" | undefined>(undefined);

/** Rises whenever something is stored, by this tab or another. */
export const storeRevision = signal(0);

/** The writes that storage has not taken, oldest first. A value of null removes its key. */
const unsaved = new Map<string, { value: string | null; group: string }>();

function openStorage(): Storage | undefined {
  try {
    localStorage.getItem(prefix);
    return localStorage;
  } catch {
    storageFault.value = "refused";
    return undefined;
  }
}

const storage = openStorage();

function put(key: string, value: string | null): boolean {
  try {
    if (value === null) storage?.removeItem(prefix + key);
    else storage?.setItem(prefix + key, value);
    return storage !== undefined;
  } catch {
    return false;
  }
}

function flush(isDue: (group: string) => boolean): void {
  const blocked = new Set<string>();
  for (const [key, { value, group }] of unsaved) {
    if (!isDue(group) || blocked.has(group)) continue;
    if (put(key, value)) unsaved.delete(key);
    else blocked.add(group);
  }
  if (storage) storageFault.value = unsaved.size > 0 ? "full" : undefined;
  storeRevision.value = storeRevision.peek() + 1;
}

export function read(key: string): string | undefined {
  const held = unsaved.get(key);
  return (held ? held.value : storage?.getItem(prefix + key)) ?? undefined;
}

/**
 * Stores a value. The writes of one group reach storage in order or not at all,
 * so a text is never stored over one whose copy could not be.
 */
export function write(key: string, value: string, group = key): void {
  unsaved.delete(key);
  unsaved.set(key, { value, group });
  flush((other) => other === group);
}

/** Stores a value that is not worth a warning, if there is room. */
export function writeIfRoom(key: string, value: string): void {
  if (!storage) write(key, value);
  else put(key, value);
}

/** Removes a key, after the earlier writes of its group, and tries again all that had no room. */
export function remove(key: string, group = key): void {
  unsaved.delete(key);
  unsaved.set(key, { value: null, group });
  flush((other) => other === group);
  if (unsaved.size > 0) flush(() => true);
}

/** Returns what follows the given start in each key that has it. */
export function keysUnder(start: string): string[] {
  const stored = Object.keys(storage ?? {}).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  return [...new Set([...stored, ...unsaved.keys()])]
    .filter((key) => key.startsWith(start) && unsaved.get(key)?.value !== null)
    .map((key) => key.slice(start.length));
}

/** Returns the fields of a stored JSON object, or none if it is missing or damaged. */
export function readFields(key: string): Partial<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(read(key) ?? "{}") as object) };
  } catch {
    return {};
  }
}

addEventListener("storage", () => storeRevision.value++);

addEventListener("beforeunload", (event) => {
  const isWork = (key: string) => key.startsWith("text/") || key.startsWith("version/");
  if ([...unsaved.keys()].some(isWork)) event.preventDefault();
});
