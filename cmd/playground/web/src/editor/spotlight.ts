// The one line that is lit: where the debugger stands, what made the frame in view, or where a run failed.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

export interface Spotlight {
  line: number;
  kind: "paused" | "playing" | "failed";
}

export const moveSpotlight = StateEffect.define<Spotlight | null>();

export const spotlight = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, docChanged, state }) {
    const moved = effects.find((effect) => effect.is(moveSpotlight));
    if (!moved) return docChanged ? Decoration.none : old;
    if (!moved.value || moved.value.line > state.doc.lines) return Decoration.none;
    const { line, kind } = moved.value;
    return Decoration.set(Decoration.line({ class: `line-${kind}` }).range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
