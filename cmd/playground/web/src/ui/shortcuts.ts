// The keys that work anywhere on the page.
import { download } from "../download";
import { check } from "../state/course";
import { isDeskOpen } from "../state/desk";
import { attempt, dropComplaint } from "../state/notices";
import { dialog } from "../state/panels";
import { stopFilmOrRun } from "../state/pictures";
import { programName, programText, visiting } from "../state/program";
import { run, step } from "../state/session";

const isApple = /Mac|iPad|iPhone/.test(navigator.userAgent);

/** Returns the name of a key with this system's modifier. */
export const shortcut = (key: string): string => `${isApple ? "Cmd" : "Ctrl"}+${key}`;

export const downloadScript = (): void => download(programName.value, programText.value);

const actions: Partial<Record<string, () => unknown>> = {
  "Mod+Enter": run,
  "Mod+Shift+Enter": () => visiting.value ?? check(),
  "Mod+.": stopFilmOrRun,
  "Mod+s": downloadScript,
  F8: () => step("step"),
  "Shift+F8": () => step("back"),
};

export function onShortcut(event: KeyboardEvent): void {
  const action =
    actions[`${event.ctrlKey || event.metaKey ? "Mod+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`];
  if (!action || event.altKey || dialog.value || (isDeskOpen.value && !visiting.value)) return;
  event.preventDefault();
  event.stopPropagation();
  dropComplaint();
  attempt(Promise.resolve(action()));
}
