// Pages for a class, as the desk would save them, and a pupil's answers to them.
import { test } from "@playwright/test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Class } from "../src/protocol";
import { pageFile } from "./playground";

export const doubles = "fn double(n) { return 2 * n }";
export const addsOne = "fn double(n) { return n + 1 }";
export const halves = "fn half(n) { return n / 2 }";

/** The test of this exercise passes both answers, unless it is corrected. */
function exercises(isCorrected: boolean): Record<string, string> {
  const exercise = (title: string, name: string, tests: string) =>
    `exercise "${title}" {\n  task "Write it."\n  hint "Think."\n  starter {\n    fn ${name}(n) { return 0 }\n  }\n}\n${tests}`;
  return {
    "double.grid": exercise(
      "Twice",
      "double",
      `test "works" worth 2 { expect double(${isCorrected ? "2) == 4" : "1) == 2"} }`,
    ),
    "half.grid": exercise(
      "Half",
      "half",
      'test "zero" { expect half(0) == 0 }\ntest "eight" worth 3 { expect half(8) == 4 }',
    ),
  };
}

/** Returns the text of a page for a set. */
export function weekPage({ id = "00000000000000a3", title = "Week 3", isCorrected = false } = {}): string {
  const files = {
    ...exercises(isCorrected),
    "grid-set.json": JSON.stringify({ version: 1, id, title, exercises: [] }),
  };
  const carried: Class = { id, name: title.toLowerCase().replace(" ", "-"), title, files };
  return readFileSync(pageFile, "utf8").replace(
    'type="application/json">null<',
    `type="application/json">${JSON.stringify(carried)}<`,
  );
}

/** Writes such a page into the test's folder, and returns its path. */
export function saveWeekPage(name: string, options?: Parameters<typeof weekPage>[0]): string {
  const file = test.info().outputPath(name);
  writeFileSync(file, weekPage(options));
  return file;
}

/** Writes the exercises into a folder, for grid grade, and returns its path. */
export function saveWeekFolder(): string {
  const folder = test.info().outputPath("week-3");
  mkdirSync(folder);
  for (const [name, text] of Object.entries(exercises(false))) writeFileSync(`${folder}/${name}`, text);
  return folder;
}
