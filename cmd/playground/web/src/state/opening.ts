// The ways in which a text gets into the editor.
import { batch } from "@preact/signals";
import { bytesOf, toBase64 } from "../bytes";
import { analyser } from "../engine/engines";
import { pageClass } from "../page";
import * as documents from "../storage/documents";
import { programIn } from "../storage/link";
import welcome from "../welcome.grid";
import { counted } from "../wording";
import { nextToDo, openLesson } from "./course";
import { complain, notify } from "./notices";
import { dialog, guide } from "./panels";
import { breakpoints, resetSession, run } from "./session";
import { paused } from "./jobs";
import { restoreWork } from "./work";
import { current, freeName, isScriptName, lastOpened, open, openFile } from "./workspace";

/** Does what opens a document that is no exercise, and clears the way to the editor. */
function leaveFor(opening: () => void): void {
  batch(() => {
    opening();
    breakpoints.value = [];
    dialog.value = paused.value = undefined;
    if (guide.value === "task") guide.value = undefined;
  });
}

/** Opens an example and runs it. It becomes a file of the user's once they change it. */
export function openExample(name: string, text: string, files: Record<string, string> = {}): Promise<void> {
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

/** Opens the program in a link, without running it, and reports whether the link held one. */
export async function openLink(link: string): Promise<boolean> {
  const program = await programIn(link);
  if (!program) return false;
  // A lone surrogate cannot be part of a key in storage, and a slash of a file's name.
  const stem = program.name.replace(/\.grid$/i, "").replace(/[/\\\p{Cc}\p{Cs}]/gu, "-");
  const name = `${[...stem].slice(0, 80).join("") || "shared"}.grid`;
  leaveFor(() => open({ name, origin: "link", files: program.files }, program.text.replace(/\r\n?/g, "\n")));
  await resetSession();
  return true;
}

const mostFileBytes = 16 << 20;

/** Returns what a chosen file holds, in base64. */
export async function contentOf(file: File): Promise<string> {
  if (file.size > mostFileBytes) throw new Error(`cannot open ${file.name}: it is past the limit of 16 MiB for a file`);
  return toBase64(await bytesOf(file));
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
      documents.replace(documents.fileID(file.name), text, "Before a file of the same name was opened");
      names.push(file.name);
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
  const [kind, first = "", second = ""] = lastOpened();
  if (kind === "file" && documents.textOf(documents.fileID(first)) !== undefined) return openOwnFile(first);
  if (kind === "lesson") {
    // The exercise may be gone from a later copy of the page.
    const opened = await openLesson({ course: first, name: second }).then(
      () => true,
      () => false,
    );
    if (opened) return;
  }
  const lesson = pageClass && nextToDo(await analyser.call("course", { name: pageClass.name }));
  return lesson ? openLesson(lesson) : openWelcome();
}
