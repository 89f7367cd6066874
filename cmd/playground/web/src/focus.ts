import { isOutdated } from "./state/session";

/** Gives the focus to what a run has brought about, unless the user has meanwhile turned to typing or to a menu. */
export function offerFocus(focus: () => void): void {
  const focused = document.activeElement;
  const isTyping = focused?.matches("input:not([type=range])") || (isOutdated.peek() && focused?.closest(".editor"));
  if (!isTyping && !document.querySelector(".menu-panel")) focus();
}
