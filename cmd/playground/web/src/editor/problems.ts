// Problems underlined as they are typed, each with its hint.
import { linter, type Diagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { signal } from "@preact/signals";
import { analyser } from "../engine/engines";
import type { Analysis, Problem } from "../protocol";
import { attempt } from "../state/notices";
import { script } from "../state/workspace";
import { element } from "./element";

/** What is known of the open script without running it. */
export const analysis = signal<Analysis | undefined>(undefined);

/** Adds a button for each way to mend a problem. They are asked for only when it is looked at, since each is tried. */
async function offerFixes(view: EditorView, problem: number, holder: HTMLElement): Promise<void> {
  const { doc } = view.state;
  for (const { title, change } of await analyser.call("fixes", {
    script: { ...script.value, text: doc.toString() },
    problem,
  })) {
    holder.appendChild(element("button", "button", title)).onclick = () => {
      if (view.state.doc === doc)
        view.dispatch({ changes: change, selection: { anchor: change.from + change.insert.length } });
      view.focus();
    };
  }
}

function diagnosticOf(problem: Problem, index: number): Diagnostic {
  const { message, hint, place } = problem;
  return {
    from: place?.from ?? 0,
    to: place?.to ?? 0,
    severity: problem.warning ? "warning" : "error",
    message,
    renderMessage(view) {
      const made = element("span", "", element("strong", "", message), hint ? element("span", "hint", hint) : "");
      attempt(offerFixes(view, index, made));
      return made;
    },
  };
}

export const problems: Extension = linter(
  async (view) => {
    const { doc } = view.state;
    const found = await analyser.call("analyse", { ...script.value, text: doc.toString() });
    if (view.state.doc === doc) analysis.value = found;
    return found.problems.map(diagnosticOf);
  },
  { delay: 30, needsRefresh: ({ transactions }) => transactions.some((change) => change.isUserEvent("files")) },
);
