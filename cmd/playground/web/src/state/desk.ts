// The teacher's desk: which set is on it, and which part of that is in view.
import { batch, computed, signal } from "@preact/signals";
import { dropped } from "../chosen";
import type { ExerciseSet, Title } from "../protocol";
import * as sets from "../storage/sets";
import { storeRevision } from "../storage/store";
import { takeHandIns } from "./marking";
import { closeDialog } from "./panels";
import { findExercises } from "./sets";

export const isDeskOpen = signal(false);

export type DeskTab = "exercises" | "handout" | "marking";
export const deskTab = signal<DeskTab>("exercises");

/** The id of the teacher's set that is open, or a built-in course, which can only be marked. */
const opened = signal<string | Title | undefined>(undefined);

/** The name of the set's file that is being edited. */
export const selected = signal<string | undefined>(undefined);

export const records = computed(() => (storeRevision.value, sets.allRecords()));

/** The record of the open set. A built-in course has none. */
export const record = computed(() => records.value.find(({ id, isDeleted }) => id === opened.value && !isDeleted));

let lastSubject: ExerciseSet | undefined;

/** What is open, as it stands. It stays the same object while it stays the same. */
export const subject = computed(() => {
  const [what, own] = [opened.value, record.value];
  const now: ExerciseSet | undefined =
    typeof what === "object"
      ? { id: what.name, title: what.title, exercises: [], files: {} }
      : own && sets.setOf(own.id);
  if (JSON.stringify(now) !== JSON.stringify(lastSubject)) lastSubject = now;
  return lastSubject;
});

export function openDesk(): void {
  batch(() => {
    isDeskOpen.value = true;
    closeDialog();
  });
}

/** Opens a set, at its first exercise unless another file is named. */
export function openSet(id: string, file = sets.recordOf(id).exercises[0]): void {
  batch(() => {
    opened.value = id;
    selected.value = file;
    deskTab.value = "exercises";
    closeDialog();
  });
}

export function openCourse(course: Title): void {
  batch(() => {
    opened.value = course;
    deskTab.value = "marking";
  });
}

export function closeSet(): void {
  opened.value = undefined;
}

/** Takes a drop. It must be called while the drop is being handled. */
export async function dropOnDesk(transfer: DataTransfer): Promise<void> {
  const files = await dropped(transfer);
  if (subject.value && deskTab.value === "marking") await takeHandIns(subject.value, files);
  else await findExercises(files);
}
