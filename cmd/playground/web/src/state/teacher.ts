// A teacher's exercises on their way into a page for the class. They are never stored.
import { signal } from "@preact/signals";
import { download } from "../download";
import { analyser } from "../engine/engines";
import { pageFor } from "../page";
import type { Handouts } from "../protocol";
import { fileID, fileNames, textOf } from "../storage/documents";
import { contentOf, mostFileBytes } from "./opening";

export const handouts = signal<Handouts | undefined>(undefined);
export const classTitle = signal("");

/** Makes the handouts of some files, or of a folder's. */
export async function prepareHandouts(chosen: File[]): Promise<void> {
  const folder = chosen[0]?.webkitRelativePath.split("/")[0] ?? "";
  const pathOf = (file: File) => (folder ? file.webkitRelativePath.slice(folder.length + 1) : file.name);
  // A folder may hold slides or films as well. If a handout needs a file that is left out, a warning says so.
  const visible = chosen.filter((file) => !/(^|\/)\./.test(pathOf(file)) && file.size <= mostFileBytes);
  handouts.value = undefined;
  const files = await Promise.all(visible.map(async (file) => ({ name: pathOf(file), data: await contentOf(file) })));
  handouts.value = await analyser.call("handouts", { files });
  classTitle.value ||= folder;
}

/** Makes the handouts of exercises that were written in this page. */
export function prepareOwnFiles(): Promise<void> {
  return prepareHandouts(fileNames().map((name) => new File([textOf(fileID(name)) ?? ""], name)));
}

export async function saveClassPage(): Promise<void> {
  if (!handouts.value) return;
  const carried = await analyser.call("class", { title: classTitle.value, files: handouts.value.files });
  download(`${carried.name}.html`, pageFor(carried));
}
