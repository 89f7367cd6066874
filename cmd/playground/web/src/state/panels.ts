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
