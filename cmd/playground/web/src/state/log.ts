// What the output panel holds.
import { signal } from "@preact/signals";
import type { Entry, Marks } from "../protocol";

export type LogEntry = Entry | { kind: "input" | "answer"; text: string } | { kind: "marks"; text: ""; marks: Marks };

export interface Log {
  entries: (LogEntry & { key: number })[];
  /** Whether earlier entries were dropped to keep the page quick. */
  isCut: boolean;
}

const mostCharacters = 200_000;
const mostEntries = 400;

/** Printed text is kept in pieces of about this size, so that a browser lays out only those that it must. */
export const pieceSize = 2000;

/** A script can print faster than a browser lays text out, so what it prints is shown at most this often, in ms. */
const showEvery = 100;

export const log = signal<Log>({ entries: [], isCut: false });

/** The log with all that has come, which `log` is or will soon be. */
let latest = log.peek();
let lastKey = 0;
let timer: number | undefined;

/** Shows all that has come. */
export function showLog(): void {
  clearTimeout(timer);
  timer = undefined;
  log.value = latest;
}

export function clearLog(): void {
  latest = { entries: [], isCut: false };
  showLog();
}

export function append(added: LogEntry[]): void {
  appendSoon(added, false);
  showLog();
}

/** Adds what a running script has given. After a gap, it takes the place of all before it. */
export function appendSoon(added: LogEntry[], afterGap: boolean): void {
  if (added.length === 0) return;
  const entries = afterGap ? [] : [...latest.entries];
  for (const entry of added) {
    if (entry.kind === "output") print(entries, entry.text);
    else entries.push({ ...entry, key: ++lastKey });
  }
  let room = mostCharacters;
  const tooOld = entries.findLastIndex(
    (entry, i) => (room -= entry.text.length) < 0 || i < entries.length - mostEntries,
  );
  const kept = entries.slice(tooOld + 1);
  const straddling = entries[tooOld];
  if (room < 0 && straddling?.kind === "output") kept.unshift({ ...straddling, text: straddling.text.slice(-room) });
  latest = { entries: kept, isCut: latest.isCut || afterGap || tooOld >= 0 };
  timer ??= window.setTimeout(showLog, showEvery);
}

/** Adds text to the last piece, and starts another at the first line end past a piece's size. */
function print(entries: Log["entries"], text: string): void {
  for (let rest = text; rest !== "";) {
    const last = entries.at(-1);
    const open = last?.kind === "output" && (last.text.length < pieceSize || !last.text.endsWith("\n")) && last;
    const head = open ? open.text : "";
    const end = rest.indexOf("\n", pieceSize - head.length) + 1 || rest.length;
    if (open) entries.pop();
    entries.push({ kind: "output", text: head + rest.slice(0, end), key: open ? open.key : ++lastKey });
    rest = rest.slice(end);
  }
}

export function note(text: string): void {
  append([{ kind: "note", text }]);
}
