// The page has two Workers, so that the editor stays quick whatever a script does.
import { computed } from "@preact/signals";
import { pageClass } from "../page";
import type { Setup } from "../protocol";
import { reachableFiles } from "../state/workspace";
import { Engine } from "./engine";

const setup = computed<Setup>(() => ({ files: reachableFiles.value, class: pageClass ?? undefined }));

/** Runs, steps through and marks scripts. It holds the session and the timeline's frames. */
export const runner = new Engine(() => setup.peek());

/** Answers questions about text. It holds nothing that cannot be made again. */
export const analyser = new Engine(() => setup.peek());
