// Files that are dropped anywhere on the page.
import { signal } from "@preact/signals";
import { attempt } from "./notices";
import { importFiles } from "./opening";
import { dialog } from "./panels";
import { prepareHandouts } from "./teacher";

export const isDropping = signal(false);

/** Takes the drag events of files before the editor does, which would paste their text. */
export function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  isDropping.value = event.type === "dragover";
  if (event.type !== "drop") return;
  const files = [...event.dataTransfer.files];
  attempt(dialog.value === "teacher" ? prepareHandouts(files) : importFiles(files));
}
