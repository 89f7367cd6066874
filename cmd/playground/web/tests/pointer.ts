// Pointing at the cells of the board in view.
import type { Page } from "@playwright/test";

/** Returns the middle of a cell of a board that has so many rows and columns. */
export async function middle(
  page: Page,
  [row, col]: [number, number],
  [rows, cols]: [number, number],
  waits = true,
): Promise<[number, number]> {
  const area = page.locator(".touch-area");
  if (waits) await area.hover(); // which waits until it has come to rest
  const box = await area.boundingBox();
  if (!box) throw new Error("no board is in view");
  return [box.x + ((col + 0.5) * box.width) / cols, box.y + ((row + 0.5) * box.height) / rows];
}

export async function drag(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}
