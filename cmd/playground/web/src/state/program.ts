// The program that Run, Step and Play act on: the open document or, for a while, somebody else's.
import { computed, signal } from "@preact/signals";
import type { RunRequest } from "../protocol";
import { isScript, openings, script } from "./workspace";

/** A script with all that it needs to run. Without files of its own, it reads the user's. */
export type Program = Pick<RunRequest, "script" | "files" | "exercise">;

/** A program that is looked at, as a pupil's answer is. It cannot be edited, and nothing of it is stored. */
export interface Visit {
  title: string;
  program: Program;
  /** Called when the user goes back to their own work. */
  onLeave?: () => void;
}

export const visiting = signal<Visit | undefined>(undefined);

openings.subscribe(() => (visiting.value = undefined));

export const program = computed<Program>(() => visiting.value?.program ?? { script: script.value });

export const programName = computed(() => program.value.script.name);
export const programText = computed(() => program.value.script.text);
export const canRun = computed(() => visiting.value !== undefined || isScript.value);
