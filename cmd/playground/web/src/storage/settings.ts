// The choices that outlast a visit.
import { effect, signal, type Signal } from "@preact/signals";
import { languages } from "../language";
import { storageReady } from "./migration";
import { read, writeIfRoom } from "./store";

/** Returns a signal that is stored whenever it changes. A stored text that `parse` refuses gives the default. */
function setting<T extends string | number>(
  name: string,
  initial: T,
  parse: (stored: string) => T | undefined,
): Signal<T> {
  const value = signal(initial);
  void storageReady.then(() => {
    const stored = read(`setting/${name}`);
    let last = (value.value = (stored === undefined ? undefined : parse(stored)) ?? initial);
    effect(() => {
      if (value.value !== last) writeIfRoom(`setting/${name}`, String((last = value.value)));
    });
  });
  return value;
}

const between = (least: number, most: number) => (stored: string) =>
  Number(stored) >= least && Number(stored) <= most ? Number(stored) : undefined;

export const themes = ["system", "light", "dark"] as const;
export const theme = setting("theme", "system", (stored) => themes.find((name) => name === stored));

/** A language's tag, or "" to follow the browser. */
export const chosenLanguage = setting<string>("language", "", (stored) => languages.find((tag) => tag === stored));

/** In percent of the browser's own. */
export const textSize = setting("text-size", 100, between(100, 200));

/** The editor's share of the width, and the board's of the height, in percent. */
export const columnShare = setting("columns", 48, between(20, 80));
export const rowShare = setting("rows", 68, between(20, 80));
