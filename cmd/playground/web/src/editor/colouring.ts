// Colours come from the interpreter's own scanner. Until its answer arrives, the old ones move with the text.
import { StateEffect, StateField, type Extension, type Range, type Text } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type DecorationSet } from "@codemirror/view";
import { analyser } from "../engine/engines";
import type { Colours } from "../protocol";

export interface Token {
  from: number;
  to: number;
  className: string;
}

export function tokensOf({ classes, tokens }: Colours): Token[] {
  return Array.from({ length: tokens.length / 3 }, (_, i) => {
    const [from = 0, to = 0, kind = 0] = tokens.slice(3 * i, 3 * i + 3);
    return { from, to, className: `token-${classes[kind] ?? ""}` };
  });
}

const pictureRow = Decoration.line({ class: "picture-row" });

/** Marks the lines that hold nothing but a stretch of a picture. */
function rowsOf(doc: Text, from: number, to: number): Range<Decoration>[] {
  const rows = [];
  for (let number = doc.lineAt(from).number; number <= doc.lineAt(to).number; number++) {
    const line = doc.line(number);
    const outside =
      doc.sliceString(line.from, Math.max(from, line.from)) + doc.sliceString(Math.min(to, line.to), line.to);
    if (outside.trim() === "") rows.push(pictureRow.range(line.from));
  }
  return rows;
}

const recolour = StateEffect.define<DecorationSet>();

const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(recolour))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const requester = ViewPlugin.define((view) => {
  let isWaiting = false;
  let isGone = false;
  async function refresh(): Promise<void> {
    if (isWaiting) return;
    isWaiting = true;
    const { doc } = view.state;
    // Text without colours is still good to work on.
    const answer = await analyser.call("colours", doc.toString()).catch(() => undefined);
    isWaiting = false;
    if (isGone) return;
    if (view.state.doc !== doc) return refresh();
    if (!answer) return;
    const marks = tokensOf(answer).flatMap(({ from, to, className }) => [
      Decoration.mark({ class: className, inclusiveEnd: true }).range(from, to),
      ...(className === "token-picture" ? rowsOf(doc, from, to) : []),
    ]);
    view.dispatch({ effects: recolour.of(Decoration.set(marks, true)) });
  }
  if (view.state.doc.length > 0) void refresh();
  return {
    update({ docChanged }) {
      if (docChanged) void refresh();
    },
    destroy() {
      isGone = true;
    },
  };
});

export const colouring: Extension = [colours, requester];
