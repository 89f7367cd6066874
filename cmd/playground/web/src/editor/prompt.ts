// The editor of the prompt, which also takes the answers to `input()`.
import { insertNewlineAndIndent } from "@codemirror/commands";
import { Compartment, EditorState, Prec, type Extension } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { analyser, runner } from "../engine/engines";
import { offerFocus } from "../focus";
import { language, t } from "../language";
import { asking, busy, paused } from "../state/jobs";
import { attempt, dropComplaint, notify } from "../state/notices";
import { answer, enter } from "../state/session";
import { chooseMode } from "../state/stage";
import { owner } from "../storage/pupils";
import { colouring } from "./colouring";
import { completion, typing } from "./typing";

const earlier: string[] = [];

/** Which earlier input is in view; past the last, it is the draft. */
let recalled = 0;
let draft = "";

// One pupil's inputs are not for the next.
owner.subscribe(() => (earlier.length = recalled = 0));

function show(view: EditorView, input: string): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: input },
    selection: { anchor: input.length },
  });
}

function recall(view: EditorView, direction: -1 | 1): boolean {
  const { doc, selection } = view.state;
  const isAtEdge = doc.lineAt(selection.main.head).number === (direction < 0 ? 1 : doc.lines);
  const next = recalled + direction;
  if (!isAtEdge || next < 0 || next > earlier.length) return false;
  if (recalled === earlier.length) draft = doc.toString();
  show(view, earlier[(recalled = next)] ?? draft);
  return true;
}

async function submit(view: EditorView): Promise<void> {
  const { doc, selection } = view.state;
  const input = doc.toString();
  if (!asking.value) {
    if (input.trim() === "") return;
    if (busy.value) {
      notify(t("The script is still running. Stop it first, or wait for its end."), busy);
      return;
    }
    const isInside =
      doc.lineAt(selection.main.head).number < doc.lines || /^\s*\}/.test(input.slice(selection.main.head));
    if (isInside || (await analyser.call("unfinished", input))) {
      insertNewlineAndIndent(view);
      return;
    }
    if (earlier.at(-1) !== input) earlier.push(input);
    recalled = earlier.length;
  }
  dropComplaint();
  // What was typed while the analyser thought belongs to the next input.
  const now = view.state.doc.toString();
  show(view, now.startsWith(input) ? now.slice(input.length) : "");
  await (!asking.value && input.trim() === ":play" ? chooseMode("play") : enter(input));
}

const role = new Compartment();
const forCode: Extension = [
  colouring,
  completion((text, offset) => runner.call("completeInput", { script: { name: "", text }, offset })),
  typing,
];

function roleNow(): Extension {
  const [label, hint] = asking.value
    ? [t("Answer to the script"), t("The script is waiting: type a line and press Enter")]
    : [t("Prompt"), paused.value ? t("Ask for any value here") : t("Try something here")];
  return [
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    placeholder(hint),
    asking.value ? [] : forCode,
  ];
}

export const promptView = new EditorView({
  state: EditorState.create({
    extensions: [
      Prec.high(
        keymap.of([
          { key: "Enter", run: (view) => (attempt(submit(view)), true), shift: insertNewlineAndIndent },
          { key: "ArrowUp", run: (view) => recall(view, -1) },
          { key: "ArrowDown", run: (view) => recall(view, 1) },
          { key: "Ctrl-d", run: () => asking.value && (attempt(answer()), true) },
        ]),
      ),
      EditorView.lineWrapping,
      role.of(roleNow()),
    ],
  }),
});

for (const state of [asking, paused, language]) {
  state.subscribe(() => queueMicrotask(() => promptView.dispatch({ effects: role.reconfigure(roleNow()) })));
}
asking.subscribe((isAsking) => isAsking && offerFocus(() => promptView.focus()));
