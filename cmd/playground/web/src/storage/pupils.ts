// Who has work in this browser. A pupil is known by their name alone, so they are the same on every computer.
import { signal } from "@preact/signals";
import { keysUnder, read, write } from "./store";

/** The part of a key that says whose a document is. */
export type Owner = typeof nobody | `@${string}`;

/** The owner of what is done without giving a name. */
export const nobody = "-";

/** Whose work this tab shows. */
export const owner = signal<Owner>(nobody);

export const longestName = 80;

/** Returns a name as it is kept: composed, with single spaces, and without what cannot be seen. */
export function tidyPupilName(typed: string): string {
  const seen = typed.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu, "");
  return Array.from(seen.normalize().trim()).slice(0, longestName).join("").trim();
}

/** Capitals make no difference. */
export const ownerCalled = (name: string): Owner => `@${encodeURIComponent(tidyPupilName(name).toLowerCase())}`;

export const nameOf = (who: Owner): string | undefined => read(`pupil/${who}`);

/** Puts a name on the list, in the given spelling. */
export function enrol(name: string): Owner {
  const who = ownerCalled(name);
  write(`pupil/${who}`, tidyPupilName(name));
  return who;
}

export function pupilNames(): string[] {
  return keysUnder("pupil/")
    .flatMap((who) => nameOf(who as Owner) ?? [])
    .sort((a, b) => a.localeCompare(b));
}
