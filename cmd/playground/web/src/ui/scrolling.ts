// On a phone the page is one long column, so what a button brings about may lie out of view.
import { paused } from "../state/jobs";

function bringIntoView(selector: string): void {
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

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
