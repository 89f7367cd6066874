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
import { Gamepad2, Lightbulb, RotateCcw, Undo2, type LucideIcon } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Board, cellAt } from "../board/Board";
import type { Game, Picture } from "../protocol";
import { act, refusal } from "../state/game";
import { game } from "../state/jobs";
import { framesRevision } from "../state/timeline";
import { counted, sentence } from "../wording";
import { Button } from "./Button";

/** The directions, in the order of a clock's hand from the right, as a swipe's angle counts them. */
const compass: { direction: string; icon: LucideIcon; name: string }[] = [
  { direction: "R", icon: ArrowRight, name: "Right" },
  { direction: "DR", icon: ArrowDownRight, name: "Down and right" },
  { direction: "D", icon: ArrowDown, name: "Down" },
  { direction: "DL", icon: ArrowDownLeft, name: "Down and left" },
  { direction: "L", icon: ArrowLeft, name: "Left" },
  { direction: "UL", icon: ArrowUpLeft, name: "Up and left" },
  { direction: "U", icon: ArrowUp, name: "Up" },
  { direction: "UR", icon: ArrowUpRight, name: "Up and right" },
];

const shortestSwipe = 24;

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && event.target instanceof HTMLButtonElement) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const move = game.value?.moves.find(({ keys }) => keys.includes(key));
  if (move) act({ action: "move", move: move.name });
  else if (key === "u" || key === "Backspace") act({ action: "undo" });
  else if (key === "h") act({ action: "hint" });
  else return;
  event.preventDefault();
}

/** A board to play by the keys, the pad, a swipe, or a tap on the cell that a move changes. */
export function GameBoard() {
  const root = useRef<HTMLDivElement>(null);
  const state = game.value;
  useEffect(() => root.current?.focus({ preventScroll: true }), [state !== undefined]);
  if (!state) {
    return (
      <div class="empty">
        <Gamepad2 aria-hidden="true" />
        <p role="status">{refusal.value}</p>
      </div>
    );
  }
  return (
    <div
      class="game"
      ref={root}
      tabIndex={0}
      role="application"
      aria-label="Game. The arrows move, U undoes and H gives a hint."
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
          <p role="status" class={state.solved ? "passed" : undefined}>
            <b>{counted(state.count, "move")}.</b> {refusal.value || (state.remark && sentence(state.remark))}
          </p>
          <div class="actions">
            <Button
              label="Undo"
              icon={Undo2}
              title="Take a move back (U)"
              disabled={state.count === 0}
              onClick={() => act({ action: "undo" })}
            />
            <Button
              label="Hint"
              icon={Lightbulb}
              title="Ask the solver (H)"
              disabled={state.solved}
              onClick={() => act({ action: "hint" })}
            />
            <Button
              label="Restart"
              icon={RotateCcw}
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
          aria-label="Directions"
        >
          {directed.map(({ move, point }) => (
            <span style={{ gridArea: point.direction }}>
              <Button
                label={point.name}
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
        <div class="other-moves" role="group" aria-label="Moves">
          {others.map(({ name, keys }) => (
            <Button
              label={name}
              title={keys[0] && `Key: ${keys[0] === " " ? "space" : keys[0]}`}
              look={look(name)}
              onClick={() => act({ action: "move", move: name })}
            />
          ))}
        </div>
      )}
    </>
  );
}

function TouchArea({ picture, game: { moves } }: { picture: Picture; game: Game }) {
  const start = useRef<PointerEvent | undefined>(undefined);

  function onPointerUp(event: PointerEvent): void {
    if (!start.current) return;
    const [x, y] = [event.clientX - start.current.clientX, event.clientY - start.current.clientY];
    start.current = undefined;
    if (Math.hypot(x, y) < shortestSwipe) {
      const cell = cellAt(event, picture);
      if (cell) act({ action: "tap", cell });
      return;
    }
    const sectors = moves.some(({ direction }) => direction?.length === 2) ? 8 : 4;
    const point = compass.at((Math.round((Math.atan2(y, x) / (2 * Math.PI)) * sectors) * 8) / sectors);
    const move = moves.find(({ direction }) => direction === point?.direction);
    if (move) act({ action: "move", move: move.name });
  }

  return (
    <div
      class="touch-area"
      onPointerDown={(event) => {
        start.current = event;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerUp={onPointerUp}
    />
  );
}
