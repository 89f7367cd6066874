// Which parts of the page are in view.
import { signal } from "@preact/signals";

export type DialogName =
  | "examples"
  | "courses"
  | "files"
  | "versions"
  | "share"
  | "who"
  | "work"
  | "handIn"
  | "restore"
  | "addExercise"
  | "chooseExercises"
  | "removed"
  | "keys"
  | "about";
export const dialog = signal<DialogName | undefined>(undefined);

export function closeDialog(): void {
  dialog.value = undefined;
}

let dialogChanges = 0;
const awaitingChange: (() => void)[] = [];
dialog.subscribe(() => {
  dialogChanges++;
  for (const resume of awaitingChange.splice(0)) resume();
});

/**
 * Notes the dialog, or the lack of one, from which the user has asked for something that takes a while.
 * What follows the wait must go through this, so that it leaves alone a dialog that they have opened since.
 */
export function askedFrom(): { isUnchanged: () => boolean; othersClosed: () => Promise<void> } {
  const changes = dialogChanges;
  const isUnchanged = () => changes === dialogChanges;
  return {
    isUnchanged,
    async othersClosed() {
      while (dialog.peek() && !isUnchanged()) await new Promise<void>((resume) => awaitingChange.push(resume));
    },
  };
}

/** What the panel beside the editor shows, if it is open. */
export type GuideTab = "task" | "tutorial" | "reference";
export const guide = signal<GuideTab | undefined>(undefined);

/** The key of the reference's open entry; none shows the index. */
export const topic = signal<string | undefined>(undefined);

export function showTopic(key: string | undefined): void {
  topic.value = key;
  guide.value = "reference";
}

export type StageMode = "watch" | "play" | "draw";
export const stageMode = signal<StageMode>("watch");

export const boardAsText = signal(false);
