// Files that are dropped anywhere on the page.
import { signal } from "@preact/signals";
import { dropped } from "../chosen";
import { dropOnDesk, isDeskOpen } from "./desk";
import { importFiles } from "./importing";
import { attempt } from "./notices";

export const isDropping = signal(false);

/** Takes the drag events of files before the editor does, which would paste their text. */
export function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  isDropping.value = event.type === "dragover";
  if (event.type !== "drop") return;
  attempt(isDeskOpen.value ? dropOnDesk(event.dataTransfer) : dropped(event.dataTransfer).then(importFiles));
}
