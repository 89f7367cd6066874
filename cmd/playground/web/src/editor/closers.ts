// A bracket that the editor closed is typed over on a later line too, so that a block typed whole gets one closer.
import { MapMode, Prec, StateField, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** Where the closers stand that the editor has put in. */
const supplied = StateField.define<number[]>({
  create: () => [],
  update(old, transaction) {
    const places = old.flatMap((place) => transaction.changes.mapPos(place, 1, MapMode.TrackAfter) ?? []);
    if (transaction.isUserEvent("input.type")) {
      transaction.changes.iterChanges((_from, _to, _newFrom, end, inserted) => {
        if (["{}", "[]", "()"].includes(inserted.toString())) places.push(end - 1);
      });
    }
    return places;
  },
});

const typeOver = EditorView.inputHandler.of((view, from, to, typed) => {
  const { doc, readOnly } = view.state;
  const line = doc.lineAt(from);
  if (readOnly || from !== to || line.number === doc.lines || doc.sliceString(from, line.to).trim() !== "")
    return false;
  const isNext = (at: number) =>
    at > line.to && doc.sliceString(at, at + 1) === typed && doc.sliceString(from, at).trim() === "";
  const closer = view.state.field(supplied).find(isNext);
  if (closer === undefined) return false;
  // On a line of its own, the closer keeps the indentation that it was given.
  const isAlone = line.text.trim() === "";
  const start = isAlone ? line.from : from;
  const insert = (isAlone ? doc.sliceString(doc.lineAt(closer).from, closer) : "") + typed;
  view.dispatch({
    changes: { from: start, to: closer + 1, insert },
    selection: { anchor: start + insert.length },
    userEvent: "input",
  });
  return true;
});

export const closers: Extension = [supplied, Prec.high(typeOver)];
