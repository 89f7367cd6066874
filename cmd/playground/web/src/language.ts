// The page's own texts in its reader's language. Each is one whole English sentence, written as a literal where it
// arises, with Go's verbs for its arguments: %s, %d, %[2]s. `go run ./scripts/messages` finds them by these functions'
// names. Whatever draws a text is drawn again when the language changes, so no text may be made as a module loads.
import { computed, signal } from "@preact/signals";
import catalogues from "catalogues";
import type { ComponentChild } from "preact";

/** The tags of the languages that there are, English first. */
export const languages = ["en", ...Object.keys(catalogues)];

/** Returns the language of a locale: "zh" for "zh-CN". */
export const tagOf = (locale: string): string => locale.replace(/-.*/, "").toLowerCase();

export const browserLanguage = navigator.languages.map(tagOf).find((tag) => languages.includes(tag)) ?? "en";

/** The language that the page speaks. It follows the class and the setting: see state/appearance. */
export const language = signal(browserLanguage);

/** Returns a language's name for itself. */
export function nameOfLanguage(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Each message's forms, by its English. Only the language in use is parsed. */
const messages = computed(
  () => new Map(JSON.parse(catalogues[language.value]?.messages ?? "[]") as [string, string[]][]),
);

/** English that is kept, in a table or in storage, and put into the reader's language by `say` as it is shown. */
export type Phrase = string;

export const phrase = (text: string): Phrase => text;

export const say = (text: Phrase): string => messages.value.get(text)?.[0] ?? text;

/** Returns the pieces of a text, with an argument in the place of each verb. */
function filled<T>(text: string, args: T[], useGrouping = false): (T | string)[] {
  let next = 0;
  return text.split(/(%(?:\[\d+\])?[sd%])/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    if (piece === "%%") return "%";
    if (piece.includes("[")) next = parseInt(piece.slice(2)) - 1;
    const arg = args[next++] ?? "";
    return typeof arg === "number" ? arg.toLocaleString(language.value, { useGrouping }) : arg;
  });
}

/** Returns a text in the page's language. */
export const t = (text: string, ...args: (string | number)[]): string => filled(say(text), args).join("");

/** Returns the form of a text that suits a count. The count is no argument unless it is given again. */
export function tn(count: number, one: string, other: string, ...args: (string | number)[]): string {
  const form = messages.value.get(one)?.[catalogues[language.value]?.plural(count) ?? 0];
  return filled(form ?? (count === 1 ? one : other), args, true).join("");
}

/** Returns the pieces of a text whose arguments may be elements. */
export const rich = <T extends ComponentChild[]>(text: string, ...args: T): (T[number] | string)[] =>
  filled<T[number]>(say(text), args);
