// On a phone the page is one long column, so what a button brings about may lie out of view.
import { paused } from "../state/jobs";
import { stageMode } from "../state/panels";

function bringIntoView(selector: string): void {
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

stageMode.subscribe((mode) => mode !== "watch" && bringIntoView(".results"));

/** Returns an action that also shows its results or, if it comes to a pause, the line and the variables. */
export function showingResults(action: () => Promise<void>): () => Promise<void> {
  return async () => {
    bringIntoView(".results");
    await action();
    if (paused.value) bringIntoView(".editor");
  };
}

/** Returns an action that also shows the line at which it pauses, unless the user has scrolled away between steps. */
export function showingFirstPause(action: () => Promise<void>): () => Promise<void> {
  return () => {
    if (!paused.value) bringIntoView(".editor");
    return action();
  };
}

/** Brings an element into view within its own panel, and leaves the page where it is. */
export function showInPanel(element: Element | null): void {
  const page = element?.closest(".page");
  const top = page?.scrollTop;
  element?.scrollIntoView({ block: "nearest" });
  page?.scrollTo({ top });
}
