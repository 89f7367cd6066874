// Drawing a board by hand: the picture in the script follows each stroke.
import { effect, signal, untracked } from "@preact/signals";
import { applyChange, cursorOffset } from "../editor/editor";
import { analyser } from "../engine/engines";
import type { Cell, Draft, DraftRequest } from "../protocol";
import { attempt } from "./notices";
import { stageMode } from "./panels";
import { script } from "./workspace";

export const draft = signal<Draft | undefined>(undefined);
export const brush = signal(1);

/** On a board whose pieces are swapped rather than painted, the first cell of the two. */
export const heldCell = signal<Cell | undefined>(undefined);

type Edit = Pick<DraftRequest, "stroke" | "swap" | "size" | "add">;

/** Which of the script's pictures is drawn on; at first the one nearest to the cursor. */
let chosen: number | undefined;

/** Each edit is made on the text that the one before it left. */
let queue = Promise.resolve();

function request(edit: () => Edit): void {
  queue = queue.then(async () => {
    const asked = script.value;
    const answer = await analyser.call("draft", { script: asked, picture: chosen, cursor: cursorOffset(), ...edit() });
    if (asked !== script.value || stageMode.value !== "draw") return;
    if (answer.kind !== draft.value?.kind) brush.value = Math.min(1, answer.brushes.length - 1);
    chosen = answer.picture;
    draft.value = answer;
    if (answer.change) applyChange(answer.change);
  });
  attempt(queue);
  queue = queue.catch(() => undefined);
}

let waitingCells: Cell[] = [];

/** Paints a cell. The cells of a quick stroke go to the analyser together. */
export function paintCell(cell: Cell): void {
  if (draft.value?.brushes.length === 0) {
    const held = heldCell.value;
    heldCell.value = held ? undefined : cell;
    if (held) request(() => ({ swap: [held, cell] }));
    return;
  }
  if (waitingCells.push(cell) > 1) return;
  request(() => {
    const cells = waitingCells;
    waitingCells = [];
    return { stroke: { brush: brush.value, cells } };
  });
}

export function resize(rows: number, cols: number): void {
  request(() => ({ size: { rows, cols } }));
}

/** Adds a picture of the given kind to the script. */
export function addPicture(kind: string): void {
  request(() => ({ add: kind }));
}

export function choosePicture(index: number): void {
  chosen = index;
  request(() => ({}));
}

// The board follows the text too, whether it is typed or undone.
effect(() => {
  if (stageMode.value !== "draw") {
    chosen = draft.value = heldCell.value = undefined;
  } else if (script.value.name) {
    untracked(() => request(() => ({})));
  }
});
