// The run keeps one state on the way from one of Run, Step, the prompt, Play and Draw to another.
import { readFileSync } from "node:fs";
import { expect, test } from "./playground";
import { drag, middle } from "./pointer";

test("Stop ends a loop that prints, and keeps its variables", async ({ app, page }) => {
  // The page counts its patience with a Worker in ticks. Without them, a busy machine is not taken for a silent Worker.
  await page.evaluate(() => void Object.assign(window, { setInterval: () => 0 }));
  await app.run('let n = 7\nwhile true { print("hi") }', "Running");
  await expect(app.log).toContainText("more output than the page keeps");
  await app.press("Stop");
  await expect(app.log.locator(".problem")).toContainText(/stopped|interrupted/);
  await expect(app.log.locator(".problem")).toBeInViewport();
  expect((await app.printed()).length).toBe(200_000);
  await app.enter("n");
  await expect(app.log.locator(".log-value")).toHaveText("7");
});

test(":play plays the board that the prompt has made", async ({ app, page }) => {
  await app.press("Files", "New script");
  await app.enter("let n = 7; grid puzzle 3; shuffle 20");
  await app.enter(":play");
  await expect(page.locator(".game-side")).toContainText("0 moves");
  await app.enter("n");
  await expect(app.log.locator(".log-value")).toHaveText("7");
});

test("a stepped run keeps its variables at Stop, and is nothing to undo", async ({ app, page }) => {
  await app.write("let a = 1\nlet b = 2\nlet c = 3\nlet d = 4");
  for (const line of [1, 2, 3]) {
    await app.press("Step");
    await expect(page.locator(".variables")).toContainText(`line ${line}`);
  }
  await app.press("Stop");
  await app.enter("a + b");
  await expect(app.log.locator(".log-value")).toHaveText("3");
  await app.press("Step", "Go on");
  await expect(app.activity).toContainText("Finished");
  await app.press("Undo the last input");
  await expect(app.log).toContainText("nothing to undo");
});

for (const [line, where] of [
  ["3", "a statement"],
  ["4", "an empty line"],
] as const) {
  test(`a run with a breakpoint on ${where} has its timeline and its film`, async ({ app, page }) => {
    await app.write("grid robots { R.... }\nstep 2\nstep 2\n");
    await page.locator(".cm-lineNumbers").getByText(line, { exact: true }).click();
    await app.run(undefined, line === "3" ? "Paused" : "Finished");
    if (line === "3") await app.press("Go on");
    await expect(page.locator(".timeline .count")).toHaveText("4 / 4");
    expect(readFileSync(await app.download("Download", /^Film with a player/), "utf8")).toContain("step 2");
  });
}

test("Play works while stepping, before there is a board too", async ({ app, page }) => {
  await app.write("grid nuts { L..# }\napply moves R\napply moves R");
  await app.press("Step");
  await expect(app.activity).toContainText("Paused");
  await app.press("Play");
  await app.expectBoard("H.L#");
  await app.press("Step");
  await expect(app.activity).toContainText("Paused");
  await app.press("Step");
  await expect(page.locator(".variables")).toContainText("line 2");
  for (const name of ["Play", "Right", "Stop", "Right"]) {
    await app.press(name);
    await app.idle();
  }
  await expect(page.locator(".game-side")).toContainText("2 moves");
  await app.enter("board.larry");
  await expect(app.log.locator(".log-value")).toHaveText("(0, 2)");
});

test("a stroke is undone whole, and typed code is not", async ({ app, page }) => {
  const script = "grid nuts {\n  L....\n  .....\n}\n";
  await app.write(script);
  await app.press("Draw", "wall");
  await expect(app.button("Undo the last stroke")).toBeDisabled();
  await page.mouse.move(...(await middle(page, [1, 0], [2, 5])));
  await page.mouse.down();
  for (const col of [1, 2, 3, 4]) await page.mouse.move(...(await middle(page, [1, col], [2, 5], false)));
  await page.mouse.up();
  await expect.poll(() => app.text()).toContain("XXXXX");
  await app.editor.press("Control+Home");
  await page.keyboard.type("# mine\n");
  await app.press("Undo the last stroke");
  await expect.poll(() => app.text()).toBe(`# mine\n${script}`);
  await expect(app.button("Undo the last stroke")).toBeDisabled();
});

test("Watch, Download and the prompt have the board that was drawn", async ({ app, page }) => {
  await app.run("grid robots { R... / .... }\nstep");
  const draw = async (col: number) => {
    await app.press("Draw", "wall");
    const cell = await middle(page, [1, col], [2, 4]);
    await drag(page, cell, cell);
    await expect.poll(() => app.text()).toContain("X".repeat(col + 1));
  };
  const svg = async () => readFileSync(await app.download("Download", /SVG$/), "utf8");
  const before = await svg();
  await draw(0);
  expect(await svg()).not.toBe(before);
  await app.download("Download", /GIF$/);
  await draw(1);
  await app.enter("board[(1, 1)]");
  await expect(app.log.locator(".log-value")).toHaveText('"X"');
  await draw(2);
  await app.press("Watch");
  await app.expectBoard(".R..", "XXX.");
  await app.editor.press("Space");
  await expect(page.getByText("The script has changed")).toBeVisible();
});

test("a long film shows its progress, and can be stopped", async ({ app, page }) => {
  await app.run("grid 30 x 30\nscatter 200 robots\nwatch step 3000");
  await app.press("Download", /GIF$/);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await app.press("Stop");
  await expect(app.notice).toBeHidden();
  await app.enter("board.rows");
  await expect(app.log.locator(".log-value")).toHaveText("30");
});
