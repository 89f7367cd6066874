// The HTML file itself: the data that it carries, and copies of it.
import type { Class } from "./protocol";

/** The document as the file has it. This module is loaded before anything is drawn. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export function carried(id: "class" | "licences"): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** The teacher's handouts, if this is a copy for a class. */
export const pageClass = JSON.parse(carried("class")) as Class | null;

/** Returns the text of a copy of this page that carries the given handouts. */
export function pageFor(handouts: Class): string {
  const copy = pristine.cloneNode(true) as HTMLElement;
  copy.querySelector("#class")?.replaceChildren(JSON.stringify(handouts).replaceAll("<", "\\u003c"));
  return "<!DOCTYPE html>\n" + copy.outerHTML;
}
