// What the script's editor and the prompt share: brackets, indentation, undo and completion.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentService } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { drawSelection, highlightSpecialChars, keymap, tooltips } from "@codemirror/view";
import type { Completions } from "../protocol";
import { closers } from "./closers";
import { phrases, spoken } from "./spoken";

const indentation = indentService.of((context, position) => {
  const line = context.lineAt(position, 1);
  let above = context.lineAt(Math.max(0, context.simulatedBreak === position ? position : line.from - 1), -1);
  while (above.text.trim() === "" && above.from > 0) above = context.lineAt(above.from - 1, -1);
  if (line.from === 0 && context.simulatedBreak !== position) return 0;
  const opens = /[{[(]\s*$/.test(above.text);
  const closes = /^\s*[}\])]/.test(context.textAfterPos(position, 1));
  return Math.max(0, context.lineIndent(above.from, -1) + context.unit * (Number(opens) - Number(closes)));
});

export const typing: Extension = [
  spoken(phrases),
  history(),
  drawSelection(),
  highlightSpecialChars(),
  bracketMatching(),
  closeBrackets(),
  closers,
  indentation,
  indentOnInput(),
  tooltips({ parent: document.getElementById("app") ?? undefined }),
  EditorState.languageData.of(() => [
    { commentTokens: { line: "#" }, indentOnInput: /^\s*[}\])]$/, closeBrackets: { brackets: ["(", "[", "{", '"'] } },
  ]),
  keymap.of([{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
];

/** Offers what `ask` gives for a text and a place in it. */
export function completion(ask: (text: string, offset: number) => Promise<Completions>): Extension {
  async function source(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/(\.|[\p{L}_][\p{L}\p{N}_]|^:)[\p{L}\p{N}_]*$/u)) return null;
    const { from, options } = await ask(context.state.doc.toString(), context.pos);
    const typed = context.state.sliceDoc(from, context.pos);
    // Enter after a finished word must start a line, and not pick a longer word.
    if (!context.explicit && options.some(({ label }) => label === typed)) return null;
    return {
      from,
      filter: false,
      options: options.map(({ label, detail, summary }) => ({ label, detail, info: summary.replaceAll("`", "") })),
    };
  }
  return autocompletion({ override: [source], icons: false, activateOnTypingDelay: 60 });
}
