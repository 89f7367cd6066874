import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
} from "lucide-preact";
import { ChevronLeft, ChevronRight, Gamepad2, Lightbulb, RotateCcw, Undo2, type LucideIcon } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, cellAt, overCell } from "../board/Board";
import { offerFocus } from "../focus";
import { phrase, say, t, type Phrase } from "../language";
import type { Cell, Game, Picture } from "../protocol";
import { act, playCollection, readings, refusal } from "../state/game";
import { game } from "../state/jobs";
import { framesRevision } from "../state/timeline";
import { sentence, spaced } from "../wording";
import { Button } from "./Button";

/** The directions, in the order of a clock's hand from the right, as a swipe's angle counts them. */
const compass: { direction: string; icon: LucideIcon; name: Phrase }[] = [
  { direction: "R", icon: ArrowRight, name: phrase("Right") },
  { direction: "DR", icon: ArrowDownRight, name: phrase("Down and right") },
  { direction: "D", icon: ArrowDown, name: phrase("Down") },
  { direction: "DL", icon: ArrowDownLeft, name: phrase("Down and left") },
  { direction: "L", icon: ArrowLeft, name: phrase("Left") },
  { direction: "UL", icon: ArrowUpLeft, name: phrase("Up and left") },
  { direction: "U", icon: ArrowUp, name: phrase("Up") },
  { direction: "UR", icon: ArrowUpRight, name: phrase("Up and right") },
];

const shortestSwipe = 24;

const goTo = (level: number) => act({ action: "level", number: level });

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && event.target instanceof HTMLButtonElement) return;
  if (event.target instanceof HTMLSelectElement || !game.value) return;
  const { moves, chosen, titles, level } = game.value;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const move = moves.find(({ keys }) => keys.includes(key));
  if (move) act({ action: "move", move: move.name });
  else if (key === "u" || key === "Backspace") act({ action: "undo" });
  else if (key === "h") act({ action: "hint" });
  else if (key === " " && chosen.length > 0) act({ action: "choose", number: event.shiftKey ? -1 : 1 });
  else if ((key === "n" || key === "p") && titles.length > 1) goTo(level + (key === "n" ? 1 : -1));
  else return;
  event.preventDefault();
}

/** A board to play by the keys, the pad, a swipe, or a tap on the cell that a move changes. A piece is chosen, or dragged. */
export function GameBoard() {
  const root = useRef<HTMLDivElement>(null);
  const state = game.value;
  useLayoutEffect(() => offerFocus(() => root.current?.focus({ preventScroll: true })), [state !== undefined]);
  if (!state) {
    return (
      <div class="empty">
        <Gamepad2 aria-hidden="true" />
        <p role="status">{refusal.value}</p>
        <div class="actions">
          {readings.value.map((reading) => (
            <Button label={reading.kind} onClick={() => playCollection(reading)} />
          ))}
        </div>
      </div>
    );
  }
  return (
    <div
      class="game"
      ref={root}
      tabIndex={0}
      role="application"
      aria-label={
        state.chosen.length > 0
          ? t("Game. Space chooses the next piece, the arrows move it, U undoes and H gives a hint.")
          : t("Game. The arrows move, U undoes and H gives a hint.")
      }
      onKeyDown={onKeyDown}
    >
      <Board
        view="game"
        frame={() => (game.value && framesRevision.value >= 0 ? 0 : -1)}
        overlay={(picture) => <TouchArea picture={picture} game={state} />}
      />
      <div class="tray">
        <Pad game={state} />
        <div class="game-side">
          <Levels game={state} />
          <p role="status" class={state.solved ? "passed" : undefined}>
            {!(state.solved && state.remark) && <b>{spaced(sentence(state.score))}</b>}
            {refusal.value ||
              (state.remark && sentence(state.remark)) ||
              (state.count === 0 && state.chosen.length > 0 && t("Drag a piece, or choose one and press an arrow."))}
          </p>
          <div class="actions">
            <Button
              label={t("Undo")}
              icon={Undo2}
              showLabel="wide"
              title={t("Take a move back (U)")}
              disabled={state.count === 0}
              onClick={() => act({ action: "undo" })}
            />
            <Button
              label={t("Hint")}
              icon={Lightbulb}
              title={t("Ask the solver (H)")}
              disabled={state.solved}
              onClick={() => act({ action: "hint" })}
            />
            <Button
              label={t("Restart")}
              icon={RotateCcw}
              showLabel="wide"
              look="quiet"
              disabled={state.count === 0}
              onClick={() => act({ action: "restart" })}
            />
          </div>
        </div>
      </div>
    </div>
  );
}

function Levels({ game: { titles, level, solved } }: { game: Game }) {
  if (titles.length < 2) return null;
  const isLast = level === titles.length - 1;
  return (
    <div class="levels" role="group" aria-label={t("Levels")}>
      <Button
        label={t("Previous level")}
        icon={ChevronLeft}
        showLabel="never"
        look="quiet"
        title={t("Previous level (P)")}
        disabled={level === 0}
        onClick={() => goTo(level - 1)}
      />
      <select aria-label={t("Level")} value={level} onChange={({ currentTarget }) => goTo(Number(currentTarget.value))}>
        {titles.map((title, i) => (
          <option value={i}>
            {t("%d of %d", i + 1, titles.length)}
            {title !== "" && title !== String(i + 1) && `: ${title}`}
          </option>
        ))}
      </select>
      <Button
        label={t("Next level")}
        icon={ChevronRight}
        showLabel="never"
        look={solved && !isLast ? "primary" : "quiet"}
        title={t("Next level (N)")}
        disabled={isLast}
        onClick={() => goTo(level + 1)}
      />
    </div>
  );
}

function Pad({ game: { moves, hint } }: { game: Game }) {
  const directed = moves.flatMap((move) =>
    compass.filter(({ direction }) => direction === move.direction).map((point) => ({ move, point })),
  );
  const others = moves.filter(({ direction }) => !direction);
  const look = (name: string) => (name === hint ? "primary" : "plain");
  return (
    <>
      {directed.length > 0 && (
        <div
          class={directed.some(({ point }) => point.direction.length > 1) ? "pad" : "pad four"}
          role="group"
          aria-label={t("Directions")}
        >
          {directed.map(({ move, point }) => (
            <span style={{ gridArea: point.direction }}>
              <Button
                label={say(point.name)}
                icon={point.icon}
                showLabel="never"
                look={look(move.name)}
                onClick={() => act({ action: "move", move: move.name })}
              />
            </span>
          ))}
        </div>
      )}
      {others.length > 0 && (
        <div class="other-moves" role="group" aria-label={t("Moves")}>
          {others.map(({ name, keys }) => (
            <Button
              label={name}
              title={keys[0] === " " ? t("Key: space") : keys[0] && t("Key: %s", keys[0])}
              look={look(name)}
              onClick={() => act({ action: "move", move: name })}
            />
          ))}
        </div>
      )}
    </>
  );
}

function TouchArea({ picture, game: { moves, chosen } }: { picture: Picture; game: Game }) {
  const start = useRef<{ x: number; y: number; cell: Cell | undefined } | undefined>(undefined);

  function onPointerUp(event: PointerEvent): void {
    if (!start.current) return;
    const [x, y, cell] = [event.clientX - start.current.x, event.clientY - start.current.y, start.current.cell];
    start.current = undefined;
    if (Math.hypot(x, y) < shortestSwipe) {
      if (cell) act({ action: "tap", cell });
      return;
    }
    const sectors = moves.some(({ direction }) => direction?.length === 2) ? 8 : 4;
    const point = compass.at((Math.round((Math.atan2(y, x) / (2 * Math.PI)) * sectors) * 8) / sectors);
    const move = moves.find(({ direction }) => direction === point?.direction);
    const side = (event.currentTarget as HTMLElement).clientWidth / picture.cols;
    if (move)
      act({ action: "move", move: move.name, cell, number: Math.round(Math.max(Math.abs(x), Math.abs(y)) / side) });
  }

  return (
    <div
      class="touch-area"
      onPointerDown={(event) => {
        start.current = { x: event.clientX, y: event.clientY, cell: cellAt(event, picture) };
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerUp={onPointerUp}
    >
      <Outline cells={chosen} picture={picture} />
    </div>
  );
}

/** One line round the cells of the chosen piece. */
function Outline({ cells, picture }: { cells: Cell[]; picture: Picture }) {
  const [first] = cells;
  if (!first) return null;
  const edge = (row: number, col: number) => (cells.some((cell) => cell.row === row && cell.col === col) ? "0" : "3px");
  return (
    <>
      {cells.map(({ row, col }) => (
        <span
          class="chosen"
          style={{
            ...overCell({ row, col }, picture),
            borderWidth: [edge(row - 1, col), edge(row, col + 1), edge(row + 1, col), edge(row, col - 1)].join(" "),
          }}
        />
      ))}
      <span class="unseen" role="status">
        {t("The piece at row %d, column %d is chosen.", first.row, first.col)}
      </span>
    </>
  );
}
