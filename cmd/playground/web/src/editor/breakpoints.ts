// Breakpoints, set by a click on a line's number. They move with their lines.
import { RangeSet, StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

const marker = new (class extends GutterMarker {
  override elementClass = "breakpoint";
})();

const setLines = StateEffect.define<number[]>();

function linesOf(marks: RangeSet<GutterMarker>, state: EditorState): number[] {
  const lines = new Set<number>();
  marks.between(0, state.doc.length, (from) => void lines.add(state.doc.lineAt(from).number));
  return [...lines];
}

const field = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.of<GutterMarker>([]),
  update(marks, { changes, effects, state }) {
    const lines = effects.find((effect) => effect.is(setLines))?.value ?? linesOf(marks.map(changes), state);
    return RangeSet.of(
      lines.map((line) => marker.range(state.doc.line(line).from)),
      true,
    );
  },
  provide: (marks) => gutterLineClass.from(marks),
});

export function breakpointLines(state: EditorState): number[] {
  return linesOf(state.field(field), state);
}

export function toggleBreakpoint(view: EditorView, offset = view.state.selection.main.head): boolean {
  const { number } = view.state.doc.lineAt(offset);
  const lines = breakpointLines(view.state);
  const isSet = lines.includes(number);
  view.dispatch({
    effects: [
      setLines.of(isSet ? lines.filter((line) => line !== number) : [...lines, number]),
      EditorView.announce.of(`Breakpoint ${isSet ? "removed from" : "set on"} line ${number}`),
    ],
  });
  return true;
}

export const breakpointGutter: Extension = [
  field,
  lineNumbers({ domEventHandlers: { click: (view, line) => toggleBreakpoint(view, line.from) } }),
  keymap.of([
    { key: "F9", run: (view) => toggleBreakpoint(view) },
    { key: "Mod-b", run: (view) => toggleBreakpoint(view) },
  ]),
];
