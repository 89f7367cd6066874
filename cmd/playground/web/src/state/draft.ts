// Drawing a board by hand. The board follows the pointer, and each stroke is one edit of the script.
import { computed, effect, signal, untracked } from "@preact/signals";
import { applyChange, cursorOffset } from "../editor/editor";
import { analyser } from "../engine/engines";
import type { Cell, Change, Draft, DraftRequest } from "../protocol";
import { attempt } from "./notices";
import { stageMode } from "./panels";
import { hasDrawn } from "./session";
import { openings, script, text } from "./workspace";

export const draft = signal<Draft | undefined>(undefined);
export const brush = signal(1);

/** On a board whose pieces are swapped rather than painted, the first cell of the two. */
export const heldCell = signal<Cell | undefined>(undefined);

type Edit = Pick<DraftRequest, "stroke" | "swap" | "size" | "add">;

/** Which of the script's pictures is drawn on; at first the one nearest to the cursor. */
let chosen: number | undefined;

/** Each edit is made on the text that the one before it left. */
let queue: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<unknown>): void {
  queue = queue.then(work);
  attempt(queue);
  queue = queue.catch(() => undefined);
}

/** Resolves once every stroke that has ended is in the script. */
export const drawn = (): Promise<unknown> => queue;

/** Shows the picture after an edit, and returns the change to the script that would keep it. */
async function show(edit: Edit): Promise<Change | undefined> {
  const asked = script.value;
  const answer = await analyser.call("draft", { script: asked, picture: chosen, cursor: cursorOffset(), ...edit });
  if (asked !== script.value || stageMode.value !== "draw") return undefined;
  if (answer.kind !== draft.value?.kind) brush.value = Math.min(1, answer.brushes.length - 1);
  chosen = answer.picture;
  draft.value = answer;
  return answer.change;
}

function write(change: Change): void {
  hasDrawn.value = true;
  applyChange(change);
}

/** A picture's text before and after each stroke. So code that is typed round it is no part of what is undone. */
const strokes = signal<{ picture: number | undefined; before: string; after: string }[]>([]);

function keep(edit: Edit): void {
  inTurn(async () => {
    const change = await show(edit);
    if (!change) return;
    const before = text.value.slice(change.from, change.to);
    if (!edit.add) strokes.value = [...strokes.value, { picture: chosen, before, after: change.insert }];
    write(change);
  });
}

/** The last stroke on the picture in view, if that is still as the stroke left it. */
const lastStroke = computed(() => {
  const { place, picture } = draft.value ?? {};
  const isStanding = (after: string) => place !== undefined && text.value.startsWith(after, place.from);
  return strokes.value.findLast((stroke) => stroke.picture === picture && isStanding(stroke.after));
});

export const canUndoStroke = computed(() => lastStroke.value !== undefined);

export function undoStroke(): void {
  inTurn(async () => {
    await show({});
    const [stroke, place] = [lastStroke.value, draft.value?.place];
    if (!stroke || !place) return;
    strokes.value = strokes.value.filter((other) => other !== stroke);
    write({ from: place.from, to: place.to, insert: stroke.before });
  });
}

/** The cells of the stroke under way. */
let painted: Cell[] = [];
let isPreviewDue = false;

/** Adds a cell to the stroke under way, or picks it for a swap. */
export function paintCell(cell: Cell): void {
  if (draft.value?.brushes.length === 0) {
    const held = heldCell.value;
    heldCell.value = held ? undefined : cell;
    if (held) keep({ swap: [held, cell] });
    return;
  }
  const stroke = { brush: brush.value, cells: painted };
  painted.push(cell);
  if (isPreviewDue) return;
  isPreviewDue = true;
  inTurn(() => {
    isPreviewDue = false;
    return show({ stroke }).catch(() => undefined); // a refusal is reported at the stroke's end
  });
}

export function endStroke(): void {
  if (painted.length > 0) keep({ stroke: { brush: brush.value, cells: painted } });
  painted = [];
}

export function resize(rows: number, cols: number): void {
  keep({ size: [rows, cols] });
}

/** Adds a picture of the given kind to the script. */
export function addPicture(kind: string): void {
  keep({ add: kind });
}

const refresh = () => inTurn(() => show({}));

export function choosePicture(index: number): void {
  chosen = index;
  refresh();
}

openings.subscribe(() => (strokes.value = []));

// The board follows the text too, whether it is typed or undone.
effect(() => {
  if (stageMode.value !== "draw") chosen = draft.value = heldCell.value = undefined;
  else if (script.value.name) untracked(refresh);
});
