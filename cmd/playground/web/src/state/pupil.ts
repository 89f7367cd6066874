// Who is working, and changing that.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { t } from "../language";
import { pageClass } from "../page";
import { isTrial } from "../storage/database";
import * as documents from "../storage/documents";
import { enrol, nameOf, nobody, owner, ownerCalled, pupilNames, type Owner } from "../storage/pupils";
import { keysUnder, read, remove, write, writeIfRoom } from "../storage/store";
import { attempt, notice, notify } from "./notices";
import { closeDialog, dialog, guide } from "./panels";
import { resetSession } from "./session";
import { current, openNothing, watchStore } from "./workspace";

/** The name of whoever is working, if they gave one. */
export const pupil = computed(() => (watchStore(), nameOf(owner.value)));

/** Whether anybody has done exercises in this browser, or given a name. */
export const hasPupils = computed(() => {
  watchStore();
  return pupilNames().length > 0 || documents.answeredLessons(nobody).length > 0;
});

interface Question {
  /** What follows the answer. It must fill the editor, which is emptied for another pupil. */
  next: () => Promise<void>;
  needsName: boolean;
}

export const question = signal<Question | undefined>(undefined);

export function askWho(next: Question["next"], { needsName = false } = {}): void {
  question.value = { next, needsName };
  dialog.value = "who";
}

/** Answers the question, for a pupil who may take the work that has no name. */
export async function answerWho(who: Owner, takesUnnamed = false): Promise<void> {
  batch(() => {
    closeDialog();
    if (who !== nobody) write(`offered/${who}`, unnamedAnswersMark());
    workAs(who);
    if (takesUnnamed) takeUnnamedWork();
  });
  await question.value?.next();
}

/** Changes whose work the page shows. Nothing of the last pupil's stays in view. */
export function workAs(who: Owner): void {
  batch(() => {
    if (who !== owner.value) {
      owner.value = who;
      notice.value = undefined;
      if (current.value.origin !== "link") emptyEditor();
    }
    takeFormerAnswers();
  });
}

function emptyEditor(): void {
  openNothing();
  if (guide.value === "task") guide.value = undefined;
  attempt(resetSession());
}

/** Moves the answers that lie under this class's name, from before sets had an identity, to this set. */
function takeFormerAnswers(): void {
  if (!pageClass || owner.value === nobody) return;
  const { id, name: former, files } = pageClass;
  const kept = new Set(documents.documentsOf(owner.value));
  for (const name of Object.keys(files).map((file) => file.replace(/\.grid$/i, ""))) {
    const from = documents.lessonID({ course: former, name });
    if (kept.has(from) && id !== former) documents.move(from, documents.lessonID({ course: id, name }));
  }
}

/** It changes whenever the answers without a name do. */
function unnamedAnswersMark(): string {
  const ids = documents.answeredLessons(nobody).map((lesson) => documents.lessonID(lesson, nobody));
  return ids.length > 0 ? `${ids.length} ${Math.max(...ids.map(documents.editedAt))}` : "";
}

/** Reports whether to ask a pupil if the work without a name is theirs: once when they are new, and once for new answers. */
export function mayOwnUnnamed(who: Owner): boolean {
  if (nameOf(who) === undefined) return documents.textsOf(nobody).length > 0;
  return ![read(`offered/${who}`), ""].includes(unnamedAnswersMark());
}

function moveWork(from: Owner, to: Owner): void {
  for (const id of documents.documentsOf(from)) documents.move(id, documents.asOwnedBy(to, id));
  for (const page of keysUnder(`last/${from}/`)) {
    writeIfRoom(`last/${to}/${page}`, read(`last/${from}/${page}`) ?? "");
    remove(`last/${from}/${page}`);
  }
}

export function takeUnnamedWork(): void {
  batch(() => {
    moveWork(nobody, owner.value);
    takeFormerAnswers();
  });
}

function strikeOff(who: Owner): void {
  for (const key of [`pupil/${who}`, `offered/${who}`]) remove(key);
  for (const page of keysUnder(`last/${who}/`)) remove(`last/${who}/${page}`);
}

/** Gives the pupil's work another name. It throws if that is somebody else's. */
export function renamePupil(name: string): void {
  const [from, to] = [owner.value, ownerCalled(name)];
  if (to !== from && nameOf(to) !== undefined) throw new Error(t("%s has work in this browser already", name));
  batch(() => {
    enrol(name);
    if (to === from) return;
    moveWork(from, to);
    strikeOff(from);
    workAs(to);
  });
}

/** Removes the pupil and all their work from this browser. */
export function erasePupil(): void {
  const who = owner.value;
  batch(() => {
    workAs(nobody);
    documents.documentsOf(who).forEach(documents.erase);
    strikeOff(who);
  });
}

// Another tab may rename or erase the pupil.
effect(() => {
  if (owner.value === nobody || pupil.value !== undefined) return;
  untracked(() => {
    workAs(nobody);
    notify(t("That name was changed or removed in another tab. Choose who is working."));
  });
});

const reloadKey = "gridlang/2/reloading";
const longestReload = 60_000;

/** Goes on with the pupil who reloaded the page. A page that is opened anew, or brought back later, is nobody's. */
export function resumePupil(): void {
  if (isTrial) {
    owner.value = enrol(t("A pupil"));
    return;
  }
  try {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const [who, at] = (sessionStorage.getItem(reloadKey)?.split(" ") ?? []) as [Owner?, string?];
    sessionStorage.removeItem(reloadKey);
    addEventListener("pagehide", () => sessionStorage.setItem(reloadKey, `${owner.value} ${Date.now()}`));
    const isReload = navigation?.type === "reload" && Date.now() - Number(at) < longestReload;
    if (isReload && who && nameOf(who) !== undefined) owner.value = who;
    takeFormerAnswers();
  } catch {
    // Where sessionStorage is refused, a reload asks again.
  }
}
