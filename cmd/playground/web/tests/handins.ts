// What a class hands in, as files in the test's own folder.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "./playground";

/** Answers to the exercise of week3. */
export const answers = {
  right: "fn double(n) {\n  return 2 * n\n}\n",
  wrong: "fn double(n) {\n  return n + 1\n}\n",
};

/** Writes files by their paths into a new folder, and returns its path. */
export function folderOf(name: string, files: Record<string, string>): string {
  const folder = test.info().outputPath(name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function zipOf(folder: string): string {
  execFileSync("python3", ["-m", "zipfile", "-c", `${folder}.zip`, folder]);
  return `${folder}.zip`;
}
