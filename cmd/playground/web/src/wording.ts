import { language, t, tagOf, tn } from "./language";

export function linesIn(text: string): string {
  const lines = text === "" ? 0 : text.trimEnd().split("\n").length;
  return tn(lines, "%d line", "%d lines", lines);
}

export function answersAndFiles(answers: number, files: number): string {
  const both = t("%s and %s", tn(answers, "%d answer", "%d answers", answers), tn(files, "%d file", "%d files", files));
  return both.replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/u, ""); // the message leaves room for Latin words
}

/** A score below 0 stands for none. */
export const scoreOutOf = (score: number, most: number): string =>
  score < 0 ? t("no mark") : t("%d of %d", score, most);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns the interpreter's lower-case message as a sentence. */
export function sentence(message: string): string {
  const begun = message.charAt(0).toUpperCase() + message.slice(1);
  return /\p{Sentence_Terminal}$/u.test(message) ? begun : t("%s.", begun);
}

/** Returns a sentence that something follows. A full-width stop holds its own space. */
export const spaced = (text: string): string => (/[。？！]$/.test(text) ? text : `${text} `);

/** Joins those sentences that are given. */
export function sentences(...all: (string | false | undefined)[]): string {
  return all
    .map((one) => (one ? spaced(one) : ""))
    .join("")
    .trimEnd();
}

export function decimal(value: number, digits: number): string {
  return value.toLocaleString(language.value, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });
}

export function dateAndTime(at: number): string {
  const locale = navigator.languages.find((wanted) => tagOf(wanted) === language.value) ?? language.value; // with its region
  return new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
