// Breakpoints, set by a click on a line's number. They move with their lines, and may have a condition.
import { RangeSet, StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap } from "@codemirror/view";
import { lineNumbers, showDialog } from "@codemirror/view";
import { analyser } from "../engine/engines";
import { t } from "../language";
import type { Breakpoint } from "../protocol";
import { attempt, dropComplaint } from "../state/notices";

class Marker extends GutterMarker {
  constructor(readonly condition?: string) {
    super();
    this.elementClass = condition ? "breakpoint conditional" : "breakpoint";
  }

  override eq(other: Marker): boolean {
    return other.condition === this.condition;
  }
}

export const setBreakpoints = StateEffect.define<Breakpoint[]>();

function listOf(marks: RangeSet<Marker>, state: EditorState): Breakpoint[] {
  const byLine = new Map<number, Breakpoint>();
  marks.between(0, state.doc.length, (from, _to, { condition }) => {
    const line = state.doc.lineAt(from).number;
    byLine.set(line, { line, condition });
  });
  return [...byLine.values()];
}

/** Shows each condition after its line. */
function conditionsOf(marks: RangeSet<Marker>) {
  const lines: ReturnType<Decoration["range"]>[] = [];
  const mark = marks.iter();
  while (mark.value) {
    const { condition } = mark.value;
    if (condition)
      lines.push(Decoration.line({ attributes: { "data-condition": t("stops if %s", condition) } }).range(mark.from));
    mark.next();
  }
  return Decoration.set(lines);
}

const field = StateField.define<RangeSet<Marker>>({
  create: () => RangeSet.of<Marker>([]),
  update(marks, { changes, effects, state }) {
    const all = effects.find((effect) => effect.is(setBreakpoints))?.value ?? listOf(marks.map(changes), state);
    return RangeSet.of(
      all.map(({ line, condition }) => new Marker(condition).range(state.doc.line(line).from)),
      true,
    );
  },
  provide: (marks) => [gutterLineClass.from(marks), EditorView.decorations.from(marks, conditionsOf)],
});

export function breakpointsIn(state: EditorState): Breakpoint[] {
  return listOf(state.field(field), state);
}

function replace(view: EditorView, line: number, breakpoint: Breakpoint | undefined): void {
  const others = breakpointsIn(view.state).filter((other) => other.line !== line);
  view.dispatch({
    effects: [
      setBreakpoints.of(others.concat(breakpoint ?? [])),
      EditorView.announce.of(
        breakpoint ? t("Breakpoint set on line %d", line) : t("Breakpoint removed from line %d", line),
      ),
    ],
  });
}

export function toggleBreakpoint(view: EditorView, offset = view.state.selection.main.head): boolean {
  const line = view.state.doc.lineAt(offset).number;
  replace(view, line, breakpointsIn(view.state).some((other) => other.line === line) ? undefined : { line });
  return true;
}

/** Asks for a condition until it gets one that can be read, or is given up. An empty one stops every time. */
export async function askForCondition(view: EditorView, offset = view.state.selection.main.head): Promise<void> {
  const { doc } = view.state;
  const line = doc.lineAt(offset).number;
  let condition = breakpointsIn(view.state).find((other) => other.line === line)?.condition ?? "";
  for (let isRead = false; !isRead;) {
    const input = { name: "condition", value: condition, placeholder: "n > 3", autocapitalize: "off" };
    const form = await showDialog(view, {
      label: t("Stop at line %d if", line),
      input,
      submitLabel: t("Set"),
      focus: true,
      top: true,
    }).result;
    if (!form || view.state.doc !== doc) return;
    condition = (form.elements.namedItem("condition") as HTMLInputElement).value.trim();
    const reading = condition === "" ? Promise.resolve() : analyser.call("condition", condition);
    attempt(reading);
    isRead = await reading.then(
      () => true,
      () => false,
    );
  }
  dropComplaint();
  replace(view, line, { line, condition: condition || undefined });
}

const asking = (view: EditorView, offset?: number) => (attempt(askForCondition(view, offset)), true);

export const breakpointGutter: Extension = [
  field,
  lineNumbers({
    domEventHandlers: {
      click: (view, line) => toggleBreakpoint(view, line.from),
      contextmenu: (view, line) => asking(view, line.from),
    },
  }),
  keymap.of([
    { key: "F9", run: (view) => toggleBreakpoint(view), shift: (view) => asking(view) },
    { key: "Mod-b", run: (view) => toggleBreakpoint(view) },
  ]),
];
