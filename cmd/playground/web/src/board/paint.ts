// Copies the renderer's drawing to a canvas. What a board looks like is decided in Go.
import { fromBase64 } from "../bytes";
import { t } from "../language";
import type { Drawing, Label, Layer, Shape } from "../protocol";

const font = '"Inter Variable", system-ui, sans-serif';
const mostSprites = 600;

/** Each figure is filled once, and then stamped. */
const sprites = new Map<string, HTMLCanvasElement>();

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error(t("this browser cannot draw"));
  return context;
}

function fill(context: CanvasRenderingContext2D, shapes: Shape[]): void {
  for (const { color, path } of shapes) {
    context.fillStyle = color;
    context.fill(new Path2D(path));
  }
}

function spriteOf({ key, shapes }: Layer): HTMLCanvasElement {
  let sprite = sprites.get(key);
  if (!sprite) {
    if (sprites.size >= mostSprites) sprites.clear();
    // A curve stays within its control points.
    const coordinates = shapes.flatMap(({ path }) => path.match(/[\d.]+/g) ?? []);
    const reach = Math.ceil(Math.max(1, ...coordinates.map(Number)));
    sprite = Object.assign(document.createElement("canvas"), { width: 2 * reach, height: 2 * reach });
    const context = contextOf(sprite);
    context.translate(reach, reach);
    fill(context, shapes);
    sprites.set(key, sprite);
  }
  return sprite;
}

const numbersIn = (packed: string) => new Int16Array(fromBase64(packed).buffer);

function stamp(context: CanvasRenderingContext2D, layer: Layer): void {
  const sprite = spriteOf(layer);
  const reach = sprite.width / 2;
  const at = numbersIn(layer.at);
  for (let i = 0; i < at.length; i += 2) context.drawImage(sprite, (at[i] ?? 0) - reach, (at[i + 1] ?? 0) - reach);
}

function stroke(context: CanvasRenderingContext2D, { lines, size, color }: Layer): void {
  const ends = numbersIn(lines);
  Object.assign(context, { lineWidth: size, lineCap: "round", strokeStyle: color }).beginPath();
  for (let i = 0; i < ends.length; i += 4) {
    context.moveTo(ends[i] ?? 0, ends[i + 1] ?? 0);
    context.lineTo(ends[i + 2] ?? 0, ends[i + 3] ?? 0);
  }
  context.stroke();
}

function write(context: CanvasRenderingContext2D, labels: Label[], color?: string): void {
  let size = 0;
  for (const label of labels) {
    if (label.size !== size) context.font = `600 ${(size = label.size)}px ${font}`;
    context.textAlign = label.ends ? "right" : "center";
    context.fillStyle = color ?? label.color;
    context.fillText(label.text, label.x, label.y);
  }
}

/** Draws on a canvas, which takes the drawing's size. The rulers take the canvas's text colour. */
export function paint(canvas: HTMLCanvasElement, drawing: Drawing): void {
  if (canvas.width !== drawing.width || canvas.height !== drawing.height) {
    Object.assign(canvas, { width: drawing.width, height: drawing.height });
  }
  const context = contextOf(canvas);
  context.clearRect(0, 0, canvas.width, canvas.height);
  for (const { color, x, y, width, height } of drawing.boxes) {
    context.fillStyle = color;
    context.fillRect(x, y, width, height);
  }
  const { dots, area } = drawing;
  if (dots) {
    const image = Object.assign(document.createElement("canvas"), { width: dots.width, height: dots.height });
    contextOf(image).putImageData(
      new ImageData(new Uint8ClampedArray(fromBase64(dots.pixels).buffer), dots.width),
      0,
      0,
    );
    context.imageSmoothingEnabled = false;
    context.drawImage(image, area.x, area.y, area.width, area.height);
  }
  for (const layer of drawing.layers) {
    if (layer.lines) stroke(context, layer);
    if (layer.shapes.length > 0) stamp(context, layer);
    write(context, layer.labels);
  }
  write(context, drawing.rulers, getComputedStyle(canvas).color);
}
