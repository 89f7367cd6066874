// How far a learner has come in each exercise.
import { keep, textOf, type DocumentID } from "./documents";
import { readFields, write, writeIfRoom } from "./store";

export interface Progress {
  /** It has passed once, whatever became of the answer since. A tick needs a Mark. */
  done: boolean;
  /** How many hints were shown. */
  hints: number;
}

export function progressOf(id: DocumentID): Progress {
  const { done, hints } = readFields(`progress/${id}`);
  return { done: done === true, hints: typeof hints === "number" ? hints : 0 };
}

/** Adds to the progress, which never goes back. */
export function advance(id: DocumentID, { done = false, hints = 0 }: Partial<Progress>): void {
  const before = progressOf(id);
  const after: Progress = { done: done || before.done, hints: Math.max(hints, before.hints) };
  if (after.done !== before.done || after.hints !== before.hints) write(`progress/${id}`, JSON.stringify(after), id);
}

/** What a text earned on the tests that the page has. */
export interface Mark {
  passed: boolean;
  score: number;
}

/** Returns the mark of the text that stands, if it was marked against this edition of its exercise. */
export function markOf(id: DocumentID, edition: string): Mark | undefined {
  const mark = readFields(`mark/${id}`);
  const isTrue = mark.edition === edition && mark.text === textOf(id);
  return isTrue ? { passed: mark.passed === true, score: Number(mark.score) } : undefined;
}

/** Stores the mark of a text, which need no longer be the one that stands. */
export function recordMark(id: DocumentID, edition: string, text: string, { passed, score }: Mark): void {
  if (text === textOf(id) || !markOf(id, edition))
    writeIfRoom(`mark/${id}`, JSON.stringify({ edition, text, passed, score }));
  if (passed) recordPass(id, text);
}

/** Returns the last answer that passed, and when. It is never thinned out. */
export function lastPassOf(id: DocumentID): { text: string; at: number } | undefined {
  const { text, at } = readFields(`passed/${id}`);
  return typeof text === "string" ? { text, at: Number(at) } : undefined;
}

export function recordPass(id: DocumentID, text: string): void {
  const before = lastPassOf(id);
  if (before?.text === text) return;
  if (before) keep(id, before.text);
  write(`passed/${id}`, JSON.stringify({ text, at: Date.now() }), id);
  advance(id, { done: true });
}
