import { useEffect, useRef } from "preact/hooks";
import type { Drawing } from "../protocol";
import { paint } from "./paint";

/** A Thumbnail in a text, at half the drawing's size, so that the cells of boards side by side are alike. */
export function SmallBoard({ drawing }: { drawing: Drawing }) {
  const pixelsPerRem = 32;
  return (
    <span class="small-board" style={{ width: `${drawing.area.width / pixelsPerRem}rem` }}>
      <Thumbnail drawing={drawing} />
    </span>
  );
}

/** A small drawing that only adorns the text beside it. It is cut to its cells, without rulers. */
export function Thumbnail({ drawing }: { drawing: Drawing | null | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!drawing || !canvas.current) return;
    const whole = document.createElement("canvas");
    paint(whole, drawing);
    const { x, y, width, height } = drawing.area;
    Object.assign(canvas.current, { width, height }).getContext("2d")?.drawImage(whole, -x, -y);
  }, [drawing]);
  return (
    <span class="thumbnail" aria-hidden="true">
      {drawing && <canvas ref={canvas} />}
    </span>
  );
}
