// The ways in which a text gets into the editor.
import { batch, signal } from "@preact/signals";
import { analyser } from "../engine/engines";
import { language, t } from "../language";
import { pageClass } from "../page";
import type { LessonID } from "../protocol";
import * as documents from "../storage/documents";
import { programIn, type Program } from "../storage/link";
import { nobody, owner } from "../storage/pupils";
import { welcome } from "../welcome";
import { loadLesson, nextToDo, openLesson, showLesson, type LoadedLesson } from "./course";
import { visiting } from "./program";
import { attempt, complain, notify } from "./notices";
import { askedFrom, dialog, guide, type DialogName } from "./panels";
import { breakpoints, resetSession, run } from "./session";
import { paused } from "./jobs";
import { askWho, hasPupils, resumePupil } from "./pupil";
import {
  claimEditor,
  current,
  freeName,
  lastOpened,
  open,
  openFile,
  openNothing,
  type OpenDocument,
} from "./workspace";

/** Does what opens a document that is no exercise, and clears the way to the editor. */
function leaveFor(opening: () => void): void {
  batch(() => {
    opening();
    breakpoints.value = [];
    paused.value = undefined;
    if (guide.value === "task") guide.value = undefined;
  });
}

/** The user's own work, which they left for the example that is open. */
export const leftBehind = signal<OpenDocument | undefined>(undefined);

owner.subscribe(() => (leftBehind.value = undefined));

export function goBack({ name, lesson }: OpenDocument): Promise<void> {
  return lesson ? openLesson(lesson) : openOwnFile(name);
}

/** Opens an example and runs it. It becomes a file of the user's once they change it. */
export function openExample(name: string, text: string, files: Record<string, string> = {}): Promise<void> {
  if (current.value.origin !== "example") leftBehind.value = current.value.id ? current.value : undefined;
  leaveFor(() => open({ name, origin: "example", files }, text));
  return run();
}

export const openWelcome = (): Promise<void> => openExample("welcome.grid", welcome());

language.subscribe(() => {
  const { origin, name } = current.value; // an example that has been changed is a file
  if (origin === "example" && name === "welcome.grid" && !visiting.value) attempt(openWelcome());
});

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
  openNothing();
  await resetSession();
}

/** Returns an exercise, if the page has it: another copy of the page may have had others. */
function findLesson(id: LessonID): Promise<LoadedLesson | undefined> {
  // Before sets had an identity, a class's exercises went by its name.
  const course = id.course === pageClass?.name ? pageClass.id : id.course;
  return loadLesson({ course, name: id.name }).catch(() => undefined);
}

/** Opens the program of a link, without running it. */
async function openProgram(program: Program): Promise<void> {
  const isWanted = claimEditor();
  const found = program.lesson && (await findLesson(program.lesson));
  if (!isWanted()) return;
  const text = program.text.replace(/\r\n?/g, "\n");
  if (found) return showLesson(found, { ...program, text });
  if (program.lesson) notify(t("This answers an exercise that this page does not have, so it may not run here."));
  const stem = documents.tidyName(program.name.replace(/\.grid$/i, ""));
  const name = `${stem.match(/^.{1,80}/u)?.[0] ?? "shared"}.grid`;
  leaveFor(() => open({ name, origin: "link", files: program.files }, text));
  await resetSession();
}

/** Opens the program in a link, and reports whether the link held one. */
export async function openLink(link: string): Promise<boolean> {
  const isWanted = claimEditor();
  const program = await programIn(link);
  if (program && isWanted()) await openProgram(program);
  return program !== undefined;
}

/** Returns the exercise to go on with in a class's page. */
async function firstToDo(): Promise<LoadedLesson | undefined> {
  const id = pageClass && nextToDo(await analyser.call("course", pageClass.id));
  return id ? loadLesson(id) : undefined;
}

/** Opens what whoever is working had open last, or else a class's exercises, or the example. A link stays open. */
export async function openLast(): Promise<void> {
  if (current.value.origin === "link") return;
  const [kind, first = "", second = ""] = lastOpened();
  if (kind === "file" && documents.textOf(documents.fileID(first)) !== undefined) return openOwnFile(first);
  if (owner.value === nobody) return openWelcome();
  const isWanted = claimEditor();
  const last = kind === "lesson" ? await findLesson({ course: first, name: second }) : undefined;
  const found = last ?? (await firstToDo());
  if (isWanted()) await (found ? showLesson(found) : openWelcome());
}

/** Opens what a visit starts with. A class page asks who is working, and so does a course that was left open by nobody. */
export async function openFirst(): Promise<void> {
  resumePupil();
  if (pageClass?.trial) return openLesson({ course: pageClass.id, name: pageClass.trial });
  const [isWanted, from] = [claimEditor(), askedFrom()];
  const program = location.hash ? await programIn(location.href).catch(complain) : undefined;
  if (!isWanted()) return;
  const isInCourse = pageClass !== null || (!program && lastOpened()[0] === "lesson");
  if (program)
    await openProgram(program); // before the question, whose answer would open something else
  else attempt(openLast());
  if (isInCourse && owner.value === nobody && from.isUnchanged()) askWho(openLast);
}

/** Asks who is working, and then shows a dialog over their work. */
export function askWhoFor(next: DialogName, options?: { needsName: boolean }): void {
  askWho(() => {
    dialog.value = next;
    return openLast();
  }, options);
}

/** Shows the courses. Where pupils have work, it first asks whose ticks to show. */
export function showCourses(): void {
  if (owner.value === nobody && hasPupils.value) askWhoFor("courses");
  else dialog.value = "courses";
}
