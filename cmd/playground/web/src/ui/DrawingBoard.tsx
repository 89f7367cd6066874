import { useSignal } from "@preact/signals";
import { Pencil, Undo2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Board, cellAt, overCell } from "../board/Board";
import { Thumbnail } from "../board/Thumbnail";
import { t } from "../language";
import type { Cell, Draft, Picture } from "../protocol";
import { addPicture, brush, canUndoStroke, choosePicture, draft, endStroke, heldCell } from "../state/draft";
import { paintCell, resize, undoStroke } from "../state/draft";
import { sentence } from "../wording";
import { Button } from "./Button";

/** A picture of the script's, with the brushes of its world. */
export function DrawingBoard() {
  const state = draft.value;
  if (!state) return <div class="empty" />;
  if (state.fault !== undefined || state.lines.length === 0) {
    return (
      <div class="empty">
        <Pencil aria-hidden="true" />
        <p>{state.fault ? sentence(state.fault) : t("This script has no picture to draw on. Add one:")}</p>
        <div class="actions">
          {state.fault ? (
            <PictureChoice draft={state} />
          ) : (
            state.kinds.map((kind) => <Button label={kind} onClick={() => addPicture(kind)} />)
          )}
        </div>
      </div>
    );
  }
  return (
    <>
      <Board view="draft" frame={() => (draft.value ? 0 : -1)} overlay={(picture) => <BrushArea picture={picture} />} />
      <div class="tray wraps">
        <div class="brushes" role="group" aria-label={t("Brushes")}>
          {state.brushes.map(({ name, drawing }, i) => (
            <button
              type="button"
              class="brush"
              title={name}
              aria-label={name}
              aria-pressed={i === brush.value}
              onClick={() => (brush.value = i)}
            >
              <Thumbnail drawing={drawing} />
            </button>
          ))}
          {state.brushes.length === 0 && <span class="muted">{t("Pick two cells to swap them.")}</span>}
        </div>
        <span class="gap" />
        <PictureChoice draft={state} />
        <div class="size">
          <Side label={t("Rows")} value={state.rows} onChange={(rows) => resize(rows, state.cols)} />
          ×
          <Side label={t("Columns")} value={state.cols} onChange={(cols) => resize(state.rows, cols)} />
          <Button
            label={t("Undo the last stroke")}
            icon={Undo2}
            showLabel="never"
            look="quiet"
            disabled={!canUndoStroke.value}
            onClick={undoStroke}
          />
        </div>
      </div>
    </>
  );
}

function PictureChoice({ draft: { lines, picture } }: { draft: Draft }) {
  if (lines.length < 2) return null;
  return (
    <select
      aria-label={t("Which picture")}
      value={picture}
      onChange={({ currentTarget }) => choosePicture(Number(currentTarget.value))}
    >
      {lines.map((line, i) => (
        <option value={i}>{t("Line %d", line)}</option>
      ))}
    </select>
  );
}

function Side({ label, value, onChange }: { label: string; value: number; onChange: (value: number) => void }) {
  return (
    <input
      type="number"
      aria-label={label}
      title={label}
      required
      min={1}
      max={100}
      value={value}
      onChange={({ currentTarget }) => currentTarget.reportValidity() && onChange(currentTarget.valueAsNumber)}
    />
  );
}

const steps: Partial<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

function BrushArea({ picture }: { picture: Picture }) {
  const { rows, cols } = picture;
  const cursor = useSignal<Cell>({ row: 0, col: 0 });
  const stroke = useRef<Cell | undefined>(undefined);
  const row = Math.min(cursor.value.row, rows - 1);
  const col = Math.min(cursor.value.col, cols - 1);

  function onPointerMove(event: PointerEvent): void {
    const cell = cellAt(event, picture);
    if (!cell) return;
    cursor.value = cell;
    const from = stroke.current;
    if (!from || draft.value?.brushes.length === 0) return;
    // A quick stroke passes over cells between two events.
    const length = Math.max(Math.abs(cell.row - from.row), Math.abs(cell.col - from.col));
    const along = (a: number, b: number, i: number) => Math.round(a + ((b - a) * i) / length);
    for (let i = 1; i <= length; i++)
      paintCell({ row: along(from.row, cell.row, i), col: along(from.col, cell.col, i) });
    stroke.current = cell;
  }

  function onPointerDown(event: PointerEvent): void {
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    stroke.current = cellAt(event, picture);
    if (stroke.current) paintCell((cursor.value = stroke.current));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = steps[event.key];
    const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    if (step) cursor.value = { row: within(row + step.row, rows), col: within(col + step.col, cols) };
    else if (event.key === " " || event.key === "Enter") {
      paintCell({ row, col });
      endStroke();
    } else if (event.key === "z" && (event.ctrlKey || event.metaKey)) undoStroke();
    else return;
    event.preventDefault();
  }

  return (
    <div
      class="touch-area brush-area"
      tabIndex={0}
      role="application"
      aria-label={t("Drawing. The arrows move, and Space paints.")}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => {
        stroke.current = undefined;
        endStroke();
      }}
      onKeyDown={onKeyDown}
    >
      {heldCell.value && <span class="cell-cursor held" style={overCell(heldCell.value, picture)} />}
      <span class="cell-cursor" style={overCell({ row, col }, picture)} />
      <span class="unseen" role="status">
        {t("Row %d, column %d", row, col)}
      </span>
    </div>
  );
}
