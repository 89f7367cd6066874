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

/** Printed text is joined into pieces of about this size, so that a browser lays out only the last again. */
const pieceSize = 4000;

export const log = signal<Log>({ entries: [], isCut: false });
let lastKey = 0;

export function clearLog(): void {
  log.value = { entries: [], isCut: false };
}

export function append(added: LogEntry[], afterGap = false): void {
  if (added.length === 0) return;
  const entries = afterGap ? [] : [...log.peek().entries];
  for (const entry of added) {
    const last = entries.at(-1);
    if (
      entry.kind === "output" &&
      last?.kind === "output" &&
      (last.text.length < pieceSize || !last.text.endsWith("\n"))
    ) {
      entries[entries.length - 1] = { ...last, text: last.text + entry.text };
    } else {
      entries.push({ ...entry, key: ++lastKey });
    }
  }
  let room = mostCharacters;
  const tooOld = entries.findLastIndex(
    (entry, i) => (room -= entry.text.length) < 0 || i < entries.length - mostEntries,
  );
  const kept = entries.slice(tooOld + 1);
  const straddling = entries[tooOld];
  if (room < 0 && straddling?.kind === "output") kept.unshift({ ...straddling, text: straddling.text.slice(-room) });
  log.value = { entries: kept, isCut: log.peek().isCut || afterGap || tooOld >= 0 };
}

export function note(text: string): void {
  append([{ kind: "note", text }]);
}
