// Help on the word under the pointer, or at the cursor.
import type { Extension } from "@codemirror/state";
import { hoverTooltip, keymap, type EditorView } from "@codemirror/view";
import { analyser } from "../engine/engines";
import { t } from "../language";
import type { Help } from "../protocol";
import { attempt } from "../state/notices";
import { showTopic } from "../state/panels";
import { script } from "../state/workspace";
import { element } from "./element";

function helpAt(view: EditorView, offset: number): Promise<Help | null> {
  return analyser.call("help", { script: { ...script.value, text: view.state.doc.toString() }, offset });
}

function card({ usage, summary, topic }: Help): HTMLElement {
  const words = summary.split("`").map((part, i) => (i % 2 === 1 ? element("code", "", part) : part));
  const made = element("div", "help-card", element("pre", "", usage), element("p", "", ...words));
  if (topic) {
    const more = made.appendChild(element("button", "link", t("More in the reference")));
    more.onclick = () => showTopic(topic);
  }
  return made;
}

/** Opens the reference at the word that the cursor is in, or else at its index. */
export function lookUpWord(view: EditorView): boolean {
  attempt(helpAt(view, view.state.selection.main.head).then((found) => showTopic(found?.topic)));
  return true;
}

export const help: Extension = [
  hoverTooltip(async (view, offset) => {
    const found = await helpAt(view, offset);
    return found && { pos: found.from, end: found.to, above: true, create: () => ({ dom: card(found) }) };
  }),
  keymap.of([
    { key: "F1", run: lookUpWord },
    { key: "Mod-i", run: lookUpWord },
  ]),
];
