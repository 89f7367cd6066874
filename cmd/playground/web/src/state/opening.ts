// The ways in which a text gets into the editor.
import { batch, signal } from "@preact/signals";
import { bytesOf, toBase64 } from "../bytes";
import { analyser } from "../engine/engines";
import { pageClass } from "../page";
import type { LessonID } from "../protocol";
import * as documents from "../storage/documents";
import { programIn, type Program } from "../storage/link";
import welcome from "../welcome.grid";
import { counted } from "../wording";
import { nextToDo, openLesson } from "./course";
import { complain, notify } from "./notices";
import { dialog, guide } from "./panels";
import { breakpoints, resetSession, run } from "./session";
import { paused } from "./jobs";
import { restoreWork } from "./work";
import { current, freeName, isScriptName, lastOpened, open, openFile, type OpenDocument } from "./workspace";

/** Does what opens a document that is no exercise, and clears the way to the editor. */
function leaveFor(opening: () => void): void {
  batch(() => {
    opening();
    breakpoints.value = [];
    dialog.value = paused.value = undefined;
    if (guide.value === "task") guide.value = undefined;
  });
}

/** The user's own work, which they left for the example that is open. */
export const leftBehind = signal<OpenDocument | undefined>(undefined);

export function goBack({ name, lesson }: OpenDocument): Promise<void> {
  return lesson ? openLesson(lesson) : openOwnFile(name);
}

/** Opens an example and runs it. It becomes a file of the user's once they change it. */
export function openExample(name: string, text: string, files: Record<string, string> = {}): Promise<void> {
  if (current.value.origin !== "example") leftBehind.value = current.value.id ? current.value : undefined;
  leaveFor(() => open({ name, origin: "example", files }, text));
  return run();
}

export const openWelcome = (): Promise<void> => openExample("welcome.grid", welcome);

export function openOwnFile(name: string): Promise<void> {
  leaveFor(() => openFile(name));
  return resetSession();
}

export function newScript(): Promise<void> {
  const name = freeName("untitled.grid");
  documents.save(documents.fileID(name), "", undefined);
  return openOwnFile(name);
}

export async function deleteFile(name: string): Promise<void> {
  const id = documents.fileID(name);
  documents.discard(id);
  if (current.value.id !== id) return;
  open({ name: "untitled.grid", files: {} }, "");
  await resetSession();
}

/** Opens an exercise, and reports whether it could: another copy of the page may have had others. */
function tryLesson(id: LessonID, linked?: Program): Promise<boolean> {
  return openLesson(id, linked).then(
    () => true,
    () => false,
  );
}

/** Opens the program in a link, without running it, and reports whether the link held one. */
export async function openLink(link: string): Promise<boolean> {
  const program = await programIn(link);
  if (!program) return false;
  program.text = program.text.replace(/\r\n?/g, "\n");
  if (program.lesson) {
    if (await tryLesson(program.lesson, program)) return true;
    notify("This answers an exercise that this page does not have, so it may not run here.");
  }
  const stem = documents.tidyName(program.name.replace(/\.grid$/i, ""));
  const name = `${stem.match(/^.{1,80}/u)?.[0] ?? "shared"}.grid`;
  leaveFor(() => open({ name, origin: "link", files: program.files }, program.text));
  await resetSession();
  return true;
}

export const mostFileBytes = 16 << 20;

/** Returns what a chosen file holds, in base64. */
export async function contentOf(file: File): Promise<string> {
  if (file.size > mostFileBytes) throw new Error(`cannot open ${file.name}: it is past the limit of 16 MiB for a file`);
  try {
    return toBase64(await bytesOf(file));
  } catch {
    throw new Error(`cannot read ${file.name}; if it is a folder, choose the files in it`);
  }
}

/** Takes in files that were picked or dropped. A zip is restored, and the first script is opened. */
export async function importFiles(files: File[]): Promise<void> {
  const names: string[] = [];
  for (const file of files) {
    try {
      const data = await contentOf(file);
      if (/\.zip$/i.test(file.name)) {
        await restoreWork(file.name, data);
        continue;
      }
      const { text } = await analyser.call("decode", { name: file.name, data });
      const name = documents.tidyName(file.name);
      documents.replace(documents.fileID(name), text, "Before a file of the same name was opened");
      names.push(name);
    } catch (error) {
      complain(error);
    }
  }
  const first = names.find(isScriptName);
  if (names.length === files.length && names.length > (first ? 1 : 0)) {
    notify(
      `Added ${names.length === 1 ? names.join() : counted(names.length, "file")} to your files, for load and include.`,
    );
  }
  if (first) await openOwnFile(first);
}

/** Opens what a visit starts with: a link's program, the last work, a class's exercises, or the example. */
export async function openFirst(): Promise<void> {
  try {
    if (location.hash && (await openLink(location.href))) return;
  } catch (error) {
    complain(error);
  }
  if (pageClass?.trial) return openLesson({ course: pageClass.id, name: pageClass.trial });
  const [kind, first = "", second = ""] = lastOpened();
  if (kind === "file" && documents.textOf(documents.fileID(first)) !== undefined) return openOwnFile(first);
  if (kind === "lesson" && (await tryLesson({ course: first, name: second }))) return;
  const lesson = pageClass && nextToDo(await analyser.call("course", { name: pageClass.id }));
  return lesson ? openLesson(lesson) : openWelcome();
}
