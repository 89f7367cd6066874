import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { analyser, runner } from "../engine/engines";
import { t } from "../language";
import type { Cell, Picture, PictureRequest, View } from "../protocol";
import { isDark } from "../state/appearance";
import { boardAsText } from "../state/panels";
import { textSize } from "../storage/settings";
import { paint } from "./paint";

interface Props {
  view: View;
  /** Returns the number of the frame to show. It is called again when a signal that it read changes. */
  frame: () => number;
  onShown?: (picture: Picture, frame: number) => void;
  /** Returns what lies over the cells. */
  overlay?: (picture: Picture) => ComponentChildren;
}

/** A frame, as large as its room allows, with its caption. */
export function Board({ view, frame, onShown, overlay }: Props) {
  const room = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  const picture = useSignal<Picture | undefined>(undefined);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      size.value = { width: Math.floor(width * devicePixelRatio), height: Math.floor(height * devicePixelRatio) };
    });
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);

  const request = useMemo(
    () =>
      latestOnly(async (params: PictureRequest) => {
        // A frame may be gone by the time that it is asked for; the timeline then moves, and asks again.
        const answer = await (view === "draft" ? analyser : runner).call("picture", params).catch(() => null);
        if (!answer || !room.current) return;
        if (answer.drawing && canvas.current) paint(canvas.current, answer.drawing);
        picture.value = answer;
        onShown?.(answer, params.frame);
      }),
    [view],
  );

  useSignalEffect(() => {
    const letter = Math.round((12 * devicePixelRatio * textSize.value) / 100);
    const params = { view, frame: frame(), ...size.value, letter, asText: boardAsText.value, isDark: isDark.value };
    if (params.width > 0 && params.height > 0) request(params);
  });

  const shown = picture.value;
  const drawing = shown?.drawing;
  const pixels = (device: number) => `${device / devicePixelRatio}px`;
  return (
    <figure class="board">
      <div class="board-room" ref={room}>
        <div
          class="board-sheet"
          hidden={!drawing}
          style={drawing && { width: pixels(drawing.width), height: pixels(drawing.height) }}
        >
          <canvas
            ref={canvas}
            role="img"
            aria-label={
              shown ? t("A %s board of %d rows and %d columns", shown.kind, shown.rows, shown.cols) : t("The board")
            }
          />
          {drawing && overlay && (
            <div
              class="board-cells"
              style={{
                left: pixels(drawing.area.x),
                top: pixels(drawing.area.y),
                width: pixels(drawing.area.width),
                height: pixels(drawing.area.height),
              }}
            >
              {overlay(shown)}
            </div>
          )}
        </div>
        {shown && !drawing && (
          <pre class="board-text" tabIndex={0} role="group" aria-label={t("The board as text")}>
            {shown.text}
          </pre>
        )}
      </div>
      <figcaption title={shown?.caption}>{shown?.caption}</figcaption>
    </figure>
  );
}

/** Returns a function that starts the work, or if it is under way, does it once more afterwards with the latest argument. */
function latestOnly<T>(work: (argument: T) => Promise<void>): (argument: T) => void {
  let waiting: T | undefined;
  let isWorking = false;
  async function drain(): Promise<void> {
    isWorking = true;
    try {
      for (let next = waiting; next !== undefined; next = waiting) {
        waiting = undefined;
        await work(next);
      }
    } finally {
      isWorking = false;
    }
  }
  return (argument) => {
    waiting = argument;
    if (!isWorking) void drain();
  };
}

/** Returns the cell under a pointer, for an event on an element that covers the cells. */
export function cellAt(event: PointerEvent, { rows, cols }: Picture): Cell | undefined {
  const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const row = Math.floor(((event.clientY - box.top) / box.height) * rows);
  const col = Math.floor(((event.clientX - box.left) / box.width) * cols);
  return row >= 0 && row < rows && col >= 0 && col < cols ? { row, col } : undefined;
}

/** Returns the style that lays an element over one cell, inside an element that covers them all. */
export function overCell({ row, col }: Cell, { rows, cols }: Picture) {
  return {
    top: `${(100 * row) / rows}%`,
    left: `${(100 * col) / cols}%`,
    width: `${100 / cols}%`,
    height: `${100 / rows}%`,
  };
}
