// The desk's editor, for one file of a set.
import { indentWithTab } from "@codemirror/commands";
import { linter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { t } from "../language";
import { author } from "../state/proofs";
import { isScriptName } from "../state/workspace";
import { colouring } from "./colouring";
import { spoken } from "./spoken";
import { completion, typing } from "./typing";

function forScript(name: string): Extension {
  const problems = linter(
    async ({ state }) =>
      (await author.call("analyse", { name, text: state.doc.toString() })).problems.map(
        ({ place, warning, message, hint }) => ({
          from: place?.from ?? 0,
          to: place?.to ?? 0,
          severity: warning ? "warning" : "error",
          message: hint ? `${message}\n${hint}` : message,
        }),
      ),
    { delay: 250 },
  );
  const words = completion((text, offset) => author.call("complete", { script: { name, text }, offset }));
  return [colouring, problems, words, EditorView.lineWrapping];
}

/** Returns an editor that calls back at each edit, with how many characters that removed. Its caller destroys it. */
export function authoringView(name: string, doc: string, onEdit: (text: string, removed: number) => void): EditorView {
  return new EditorView({
    doc,
    extensions: [
      isScriptName(name) ? forScript(name) : [],
      typing,
      lineNumbers(),
      highlightActiveLine(),
      search({ top: true }),
      keymap.of([indentWithTab, ...searchKeymap]),
      spoken(() =>
        EditorView.contentAttributes.of({
          "aria-label": t("The file's text"),
          "aria-description": t("Tab indents. To leave the editor, press Escape and then Tab."),
          tabindex: "0",
        }),
      ),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        if (docChanged) onEdit(state.doc.toString(), removed);
      }),
    ],
  });
}
