// The script's editor, kept in step with the workspace.
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type ChangeDesc, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, placeholder } from "@codemirror/view";
import type { ViewUpdate } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import { analyser } from "../engine/engines";
import { language, t } from "../language";
import type { Breakpoint, Change, Place } from "../protocol";
import { paused } from "../state/jobs";
import { attempt, dropComplaint, notify } from "../state/notices";
import { stageMode } from "../state/panels";
import { programName, programText, visiting, type Visit } from "../state/program";
import { breakpoints, failedAt, ranText, starts } from "../state/session";
import { frameLine } from "../state/timeline";
import { edit, isScript, openings, reachableFiles, script, text } from "../state/workspace";
import { breakpointGutter, breakpointsIn, setBreakpoints } from "./breakpoints";
import { colouring } from "./colouring";
import { help } from "./help";
import { analysis, problems } from "./problems";
import { spoken } from "./spoken";
import { moveSpotlight, spotlight, type Spotlight } from "./spotlight";
import { completion, typing } from "./typing";

/** Marks a change that comes from the workspace, and so needs no saving. */
const fromWorkspace = Annotation.define<true>();

/** The edits since the last run or check began, through which the places that it reports are followed. */
const edits = signal<ChangeDesc | undefined>(undefined);
starts.subscribe(() => (edits.value = undefined));

/** Returns where a place in the text that ran stands now. */
export function placeNow(place: Place): Place {
  const changes = edits.value;
  if (!changes || place.to > changes.length) return place;
  const from = changes.mapPos(place.from, 1);
  return { ...place, from, to: Math.max(from, changes.mapPos(place.to, -1)), line: view.state.doc.lineAt(from).number };
}

const alike = (a: Breakpoint[], b: Breakpoint[]) => JSON.stringify(a) === JSON.stringify(b);

function report(update: ViewUpdate): void {
  const stops = breakpointsIn(update.state);
  if (!alike(stops, breakpointsIn(update.startState))) breakpoints.value = stops;
  if (!update.docChanged || visiting.peek()) return;
  edits.value = edits.peek()?.composeDesc(update.changes) ?? update.changes.desc;
  if (update.transactions.some((change) => change.annotation(fromWorkspace))) return;
  dropComplaint();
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
  spoken(() =>
    EditorView.contentAttributes.of({ "aria-label": t("Script"), "aria-describedby": "editor-escape", tabindex: "0" }),
  ),
  EditorView.updateListener.of(report),
];

const forScripts: Extension = [
  help,
  colouring,
  problems,
  EditorView.lineWrapping,
  completion((typed, offset) => analyser.call("complete", { script: { ...script.value, text: typed }, offset })),
  spoken(() => placeholder(t("Write a script here, such as: grid puzzle 3"))),
];

const forVisits: Extension = [EditorState.readOnly.of(true), colouring, EditorView.lineWrapping];

export const view = new EditorView({ extensions: breakpointGutter });

/** Returns the one change that turns a text into another, so that the cursor and the breakpoints stay where they can. */
function difference(before: string, after: string): Change {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let tail = 0;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** Scrolls the editor to a place. The page stays where it is, since on a phone the user may be looking at the board. */
function scrollTo(offset: number): void {
  const { scrollDOM } = view;
  const { top, bottom } = view.lineBlockAt(offset);
  const margin = Math.min(60, scrollDOM.clientHeight / 3);
  const [least, most] = [bottom + view.documentPadding.top + margin - scrollDOM.clientHeight, top - margin];
  scrollDOM.scrollTop = Math.min(Math.max(scrollDOM.scrollTop, least), most);
}

export function applyChange(change: Change): void {
  const { from, to, insert } = difference(view.state.sliceDoc(change.from, change.to), change.insert);
  view.dispatch({
    changes: { from: change.from + from, to: change.from + to, insert },
    annotations: isolateHistory.of("full"),
  });
  scrollTo(change.from + from);
}

export const cursorOffset = (): number => view.state.selection.main.head;

/** Selects a place in the open script, or in another editor. */
export function reveal({ from, to }: Place, editor = view): void {
  const within = (offset: number) => Math.min(offset, editor.state.doc.length);
  editor.dispatch({ selection: { anchor: within(from), head: within(to) }, scrollIntoView: true });
  editor.focus();
}

export async function format(): Promise<void> {
  if (visiting.value) return;
  const before = script.value;
  const after = await analyser.call("format", before);
  if (text.value !== before.text) return;
  if (after === before.text) notify(t("The script is tidy already."));
  else view.dispatch({ changes: difference(before.text, after), annotations: isolateHistory.of("full") });
}

function show(state: EditorState): void {
  edits.value = undefined;
  view.setState(state);
  view.scrollDOM.scrollTo(0, 0);
  breakpoints.value = breakpointsIn(state);
}

let shownOpening = 0;
let shownVisit: Visit | undefined;

/** The open document's own state during a visit, with its cursor, breakpoints and undo. */
let setAside: EditorState | undefined;

effect(() => {
  const [opening, guest, doc] = [openings.value, visiting.value, text.value];
  untracked(() => {
    if (opening !== shownOpening) {
      shownOpening = opening;
      analysis.value = shownVisit = setAside = undefined;
      show(EditorState.create({ doc, extensions: [isScript.value ? forScripts : [], forAnyText] }));
    }
    if (guest !== shownVisit) {
      const own = setAside ?? view.state;
      [shownVisit, setAside] = [guest, guest && own];
      show(guest ? EditorState.create({ doc: guest.program.script.text, extensions: [forVisits, forAnyText] }) : own);
    }
    if (!guest && doc !== view.state.doc.toString()) {
      const changes = difference(view.state.doc.toString(), doc);
      view.dispatch({ changes, annotations: [fromWorkspace.of(true), isolateHistory.of("full")] });
    }
  });
});

// The prompt sets breakpoints too. An editor cannot be changed from within its own update, hence the wait.
breakpoints.subscribe(() =>
  queueMicrotask(() => {
    const wanted = breakpoints.peek();
    if (!alike(wanted, breakpointsIn(view.state))) view.dispatch({ effects: setBreakpoints.of(wanted) });
  }),
);

// A file that arrives may mend an include.
for (const cause of [reachableFiles, language])
  cause.subscribe(() => queueMicrotask(() => view.dispatch({ userEvent: "files" })));

const lit = computed<Spotlight | null>(() => {
  if (programText.value !== ranText.value) return null;
  if (paused.value) {
    const { place, failed } = paused.value;
    return place?.file === programName.value ? { line: place.line, kind: failed ? "failed" : "paused" } : null;
  }
  if (frameLine.value && stageMode.value === "watch") return { line: frameLine.value, kind: "playing" };
  return failedAt.value?.file === programName.value ? { line: failedAt.value.line, kind: "failed" } : null;
});

lit.subscribe(() => {
  queueMicrotask(() => {
    const light = lit.value;
    const { doc } = view.state;
    view.dispatch({ effects: moveSpotlight.of(light) });
    // By the next frame, the variables have taken their room.
    if (light && light.kind !== "playing" && light.line <= doc.lines)
      requestAnimationFrame(() => view.state.doc === doc && scrollTo(doc.line(light.line).from));
  });
});
