// Files that are picked or dropped: work to restore, and scripts and data to add.
import { contentOf, type ChosenFile } from "../chosen";
import { analyser } from "../engine/engines";
import { phrase, t, tn } from "../language";
import * as documents from "../storage/documents";
import { owner } from "../storage/pupils";
import { messageOf, sentence } from "../wording";
import { playFile } from "./game";
import { attempt, complain, notify } from "./notices";
import { openOwnFile } from "./opening";
import { askedFrom, closeDialog } from "./panels";
import { offer, readArchive, type Offer } from "./restoring";
import { claimEditor, current, isScriptName } from "./workspace";

interface Text {
  name: string;
  text: string;
}

/** Adds texts to the user's files, and opens the first script if the editor is free. A lone collection of levels is played. */
async function addFiles(files: Text[], who = owner.value, isEditorFree = true): Promise<void> {
  for (const { name, text } of files)
    documents.replace(documents.fileID(name, who), text, phrase("Before a file of the same name was opened"));
  const names = files.map(({ name }) => name);
  const first = isEditorFree ? names.find(isScriptName) : undefined;
  if (who !== owner.value) return;
  if (first) await openOwnFile(first);
  if (names.length > (first ? 1 : 0)) {
    const { length } = names;
    notify(
      length === 1
        ? t("Added %s to your files, for load and include.", names.join())
        : tn(
            length,
            "Added %d file to your files, for load and include.",
            "Added %d files to your files, for load and include.",
            length,
          ),
    );
  }
  const [only, ...others] = files;
  if (only && others.length === 0 && !isScriptName(only.name)) attempt(playFile(only, false));
}

/** Returns a file's text or, if it is named after an exercise, the offer to make it the answer. */
async function readFile(file: File): Promise<Text | Offer> {
  const text = await analyser.call("decode", { name: file.name, data: await contentOf(file) });
  const name = documents.tidyName(file.name);
  const lesson = await analyser.call("lessonOfFile", { name, text, lesson: current.value.lesson });
  if (!lesson) return { name, text };
  const answer = { name: `${lesson.name}.grid`, lesson, text, edited: 0 }; // a file's own time is only that of its download
  const work = { student: "", saved: 0, sets: [], documents: [answer] };
  return { name, work, otherwise: () => addFiles([{ name, text }]) };
}

/** Takes in what was picked or dropped. A zip or a folder is work to restore. Each file that fails is named. */
export async function importFiles(chosen: ChosenFile[]): Promise<void> {
  const [who, from] = [owner.value, askedFrom()];
  const isWanted = chosen.some(({ file }) => isScriptName(file.name)) ? claimEditor() : () => false;
  const folderOf = ({ path, file }: ChosenFile) => (path === file.name ? undefined : path.split("/")[0]);
  const folders = new Set(chosen.flatMap((one) => folderOf(one) ?? []));
  const results = await Promise.allSettled([
    ...[...folders].map((name) =>
      readArchive(
        name,
        chosen.filter((one) => folderOf(one) === name),
      ),
    ),
    ...chosen
      .filter((one) => folderOf(one) === undefined)
      .map(({ file }) => (/\.zip$/i.test(file.name) ? readArchive(file.name, file) : readFile(file))),
  ]);
  const read = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const faults = results.flatMap((result) =>
    result.status === "rejected" ? [sentence(messageOf(result.reason))] : [],
  );
  const [texts, works] = [read.filter((one) => "text" in one), read.filter((one) => "work" in one)];
  const opensScript = isWanted() && texts.some(({ name }) => isScriptName(name));
  if (opensScript && from.isUnchanged()) closeDialog();
  await addFiles(texts, who, opensScript);
  if (faults.length > 0) complain(faults.join("\n"));
  await from.othersClosed();
  offer(...works);
}
