import { readFileSync } from "node:fs";
import { expect, test } from "./playground";
import { drag, middle } from "./pointer";

test("a puzzle is played by keys, with undo and hints", async ({ app, page }) => {
  await app.run("grid puzzle { 1 2 3 / 4 0 6 / 7 5 8 }");
  await app.enter(":play");
  const remark = page.locator(".game-side p");
  await expect(page.locator(".game")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expect(remark).toContainText("1 move.");
  await page.keyboard.press("u");
  await page.keyboard.press("h");
  await expect(remark).toContainText("0 moves. Hint: down");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(remark).toContainText("The optimum is 2");
  await app.press("Watch");
  await app.enter("board.solved");
  await expect(app.log.locator(".log-value")).toHaveText("true");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

  test("Larry is played by taps, swipes and the pad, from the start of a solved run", async ({ app, page }) => {
    await app.run("grid nuts { L.. / .#. }\nlet tour = solve nuts\napply moves tour");
    await app.press("Play");
    await page.touchscreen.tap(...(await middle(page, [0, 1], [2, 3])));
    await app.button("Down").tap();
    await drag(page, await middle(page, [1, 1], [2, 3]), await middle(page, [1, 2], [2, 3]));
    await app.expectBoard("H..", ".>L");
  });
});

test("a world of the script's own is played by its own moves", async ({ app, page }) => {
  await app.run(`world lamps {
  fn moves(b) { return find(b, ".") }
  fn move(b, cell) { return put(b, cell, "o") }
  fn solved(b) { return not find(b, ".") }
}
grid lamps { .. }`);
  await app.press("Play");
  await page.mouse.click(...(await middle(page, [0, 1], [1, 2])));
  await app.press("(0, 0)");
  await expect(page.locator(".game-side p")).toContainText("Solved in 2 moves");
});

test("the picture in the script follows what is drawn, by pointer or by keys", async ({ app, page }) => {
  await app.write('print("😀")\nif true {\n  grid nuts {\n    L...\n    ....\n  }\n}');
  await app.press("Draw", "wall");
  await drag(page, await middle(page, [1, 0], [2, 4]), await middle(page, [1, 2], [2, 4]));
  await expect.poll(() => app.text()).toContain("XXX.");
  await app.press("nut");
  await page.locator(".brush-area").focus();
  for (const key of ["ArrowRight", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect.poll(() => app.text()).toContain("L..#");
  await page.getByLabel("Rows", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => app.text())
    .toBe('print("😀")\nif true {\n  grid nuts {\n    L..#\n    XXX.\n    ....\n  }\n}');
});

test("a script without a picture is given one, and tiles are swapped", async ({ app, page }) => {
  await app.write("# mine");
  await app.press("Draw", "puzzle");
  await page.mouse.click(...(await middle(page, [0, 0], [3, 3])));
  await page.mouse.click(...(await middle(page, [0, 2], [3, 3])));
  await expect.poll(() => app.text()).toContain("# mine\n\ngrid puzzle {\n  3 2 1\n");
});

test("the script, a picture, a film and what a script writes can be downloaded", async ({ app }) => {
  const script = 'grid robots { R.. }\nstep 2\nsave "end.txt"';
  await app.run(script);
  const downloaded = async (...buttons: (string | RegExp)[]) => readFileSync(await app.download(...buttons), "latin1");
  expect(await downloaded("Download", /^This script/)).toBe(script);
  expect(await downloaded("Download", /PNG$/)).toMatch(/^.PNG/);
  expect(await downloaded("Download", /SVG$/)).toMatch(/^<svg/);
  expect(await downloaded("Download", /GIF$/)).toMatch(/^GIF89a/);
  expect(await downloaded("Download", /^Film with a player/)).toContain("step 2");
  expect(await downloaded("end.txt")).toBe("..R\n");
});

test("a dropped collection is played level by level, and again from the files", async ({ app, page }) => {
  const status = page.locator(".game-side p");
  await app.drop({ "mine.xsb": "; First\n#####\n#@$.#\n#####\n\n; Second\n######\n#@ $.#\n######\n" });
  await expect(status).toContainText("0 moves; the optimum is 1");
  await page.keyboard.press("ArrowRight");
  await expect(status).toContainText("Solved in 1 move");
  await app.press("Next level", "Right");
  await expect(status).toContainText("1 move; the optimum is 2");
  await expect(page.getByLabel("Level", { exact: true }).locator(":checked")).toHaveText("2 of 2: Second");
  await app.drop({ "mazes.txt": "@.#\n..E\n\n@.E\n" });
  await app.press("ice");
  await expect(status).toContainText("the optimum is 2");
  await expect(app.log).toContainText("you solved 1 of 2 levels");
  await app.press("Files", /^mine.xsb/, "Play");
  await expect(status).toContainText("0 moves; the optimum is 1");
});

test("a car is dragged, or chosen and moved by an arrow", async ({ app, page }) => {
  await app.run("grid rush { ...B / AA.B / .... / .... }");
  await app.press("Play");
  await drag(page, await middle(page, [0, 3], [4, 4]), await middle(page, [2, 3], [4, 4]));
  await expect(page.locator(".game-side p")).toContainText("1 move.");
  await page.mouse.click(...(await middle(page, [1, 0], [4, 4])));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".game-side p")).toContainText("Solved in 2 moves");
});
