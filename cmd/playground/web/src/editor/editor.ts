// The script's editor, kept in step with the workspace.
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, placeholder } from "@codemirror/view";
import type { ViewUpdate } from "@codemirror/view";
import { computed, effect, untracked } from "@preact/signals";
import { analyser } from "../engine/engines";
import type { Change, Place } from "../protocol";
import { paused } from "../state/jobs";
import { attempt, notify } from "../state/notices";
import { stageMode } from "../state/panels";
import { breakpoints, failedAt, ranText } from "../state/session";
import { frameLine } from "../state/timeline";
import { current, edit, isScript, openings, reachableFiles, script, text } from "../state/workspace";
import { breakpointGutter, breakpointLines } from "./breakpoints";
import { colouring } from "./colouring";
import { help } from "./help";
import { analysis, problems } from "./problems";
import { moveSpotlight, spotlight, type Spotlight } from "./spotlight";
import { completion, typing } from "./typing";

/** Marks a change that comes from the workspace, and so needs no saving. */
const fromWorkspace = Annotation.define<true>();

function report(update: ViewUpdate): void {
  const lines = breakpointLines(update.state);
  if (lines.join() !== breakpoints.peek().join()) breakpoints.value = lines;
  if (!update.docChanged || update.transactions.some((change) => change.annotation(fromWorkspace))) return;
  let removed = 0;
  update.changes.iterChangedRanges((from, to) => (removed += to - from));
  edit(update.state.doc.toString(), removed);
}

const forAnyText: Extension = [
  keymap.of([{ key: "Shift-Alt-f", run: () => (attempt(format()), true) }]),
  typing,
  breakpointGutter,
  spotlight,
  highlightActiveLine(),
  highlightActiveLineGutter(),
  search({ top: true }),
  keymap.of([indentWithTab, ...searchKeymap, ...lintKeymap.filter(({ key }) => key !== "F8")]),
  EditorView.contentAttributes.of({ "aria-label": "Script", "aria-describedby": "editor-escape", tabindex: "0" }),
  EditorView.updateListener.of(report),
];

const forScripts: Extension = [
  help,
  colouring,
  problems,
  EditorView.lineWrapping,
  completion((typed, offset) => analyser.call("complete", { script: { ...script.value, text: typed }, offset })),
  placeholder("Write a script here, such as: grid puzzle 3"),
];

export const view = new EditorView();

/** Returns the one change that turns a text into another, so that the cursor and the breakpoints stay where they can. */
function difference(before: string, after: string): Change {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let tail = 0;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

export function applyChange(change: Change): void {
  const { from, to, insert } = difference(view.state.sliceDoc(change.from, change.to), change.insert);
  view.dispatch({
    changes: { from: change.from + from, to: change.from + to, insert },
    effects: EditorView.scrollIntoView(change.from + from),
  });
}

export const cursorOffset = (): number => view.state.selection.main.head;

/** Selects a place in the open script. */
export function reveal({ from, to }: Place): void {
  const within = (offset: number) => Math.min(offset, view.state.doc.length);
  view.dispatch({ selection: { anchor: within(from), head: within(to) }, scrollIntoView: true });
  view.focus();
}

export async function format(): Promise<void> {
  const before = script.value;
  const after = await analyser.call("format", before);
  if (text.value !== before.text) return;
  if (after.text === before.text) notify("The script is tidy already.");
  else view.dispatch({ changes: difference(before.text, after.text), annotations: isolateHistory.of("full") });
}

let shownOpening = 0;
effect(() => {
  const [opening, doc] = [openings.value, text.value];
  untracked(() => {
    if (opening !== shownOpening) {
      shownOpening = opening;
      analysis.value = undefined;
      breakpoints.value = [];
      view.setState(EditorState.create({ doc, extensions: [isScript.value ? forScripts : [], forAnyText] }));
      view.scrollDOM.scrollTo(0, 0);
    } else if (doc !== view.state.doc.toString()) {
      const changes = difference(view.state.doc.toString(), doc);
      view.dispatch({ changes, annotations: [fromWorkspace.of(true), isolateHistory.of("full")] });
    }
  });
});

// A file that arrives may mend an include. An editor cannot be changed from within its own update, hence the wait.
reachableFiles.subscribe(() => queueMicrotask(() => view.dispatch({ userEvent: "files" })));

const lit = computed<Spotlight | null>(() => {
  if (text.value !== ranText.value) return null;
  if (paused.value) {
    const { place, failed } = paused.value;
    return place?.file === current.value.name ? { line: place.line, kind: failed ? "failed" : "paused" } : null;
  }
  if (frameLine.value && stageMode.value === "watch") return { line: frameLine.value, kind: "playing" };
  return failedAt.value?.file === current.value.name ? { line: failedAt.value.line, kind: "failed" } : null;
});

lit.subscribe(() => {
  queueMicrotask(() => {
    const light = lit.value;
    const { doc } = view.state;
    const follows = light && light.kind !== "playing" && light.line <= doc.lines;
    const scroll = follows ? [EditorView.scrollIntoView(doc.line(light.line).from, { yMargin: 60 })] : [];
    view.dispatch({ effects: [moveSpotlight.of(light), ...scroll] });
  });
});
