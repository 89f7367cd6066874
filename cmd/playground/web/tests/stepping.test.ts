import { expect, test } from "./playground";

const script = `grid nuts { L..# }
let n = 0
fn walk(k) {
  apply moves R
  return k + 1
}
repeat 3 {
  n = walk(n)
  print("step", n)
}`;

test("stepping goes forward and back, with the line, the variables, the output and the board", async ({
  app,
  page,
}) => {
  const step = async (button: string, line: string) => {
    await app.press(button);
    await expect(page.locator(".line-paused")).toHaveText(line);
  };
  await app.write(script);
  await step("Step", "grid nuts { L..# }");
  await step("Step", "let n = 0");
  await app.expectBoard("L..#");
  await step("Step", "repeat 3 {");
  await expect(page.locator(".variables .changed")).toHaveText(/^n0/);
  await step("Step", "  n = walk(n)");
  await step("Step", "  apply moves R");
  await expect(page.locator(".variables")).toContainText("walk");
  await step("Out", '  print("step", n)');
  await app.expectBoard("HL.#");
  await app.press("Over");
  await expect.poll(() => app.printed()).toBe("step 1\n");
  await app.idle();
  await step("Back", '  print("step", n)');
  expect(await app.printed()).toBe("");
  await app.enter("n * 10");
  await expect(app.log.locator(".log-value")).toHaveText("10");
  await app.press("Go on");
  await expect(app.activity).toContainText("Finished");
  expect(await app.printed()).toBe("step 1\nstep 2\nstep 3\n");
});

test("a run stops at a breakpoint each time, and an edit ends the stepping", async ({ app, page }) => {
  await app.write(script);
  await page.locator(".cm-lineNumbers").getByText("5", { exact: true }).click();
  await app.run(undefined, "Paused");
  await expect(page.locator(".line-paused")).toHaveText("  return k + 1");
  await app.press("Go on");
  await expect(page.getByRole("row", { name: /^k/ })).toHaveText(/^k1/);
  await app.expectBoard("H>L#");
  await app.editor.press("Space");
  await expect(page.locator(".variables")).toBeHidden();
});

test("after an error, Back goes to before it", async ({ app, page }) => {
  await app.write("let n = 0\nprint(1 // n)");
  await app.press("Step", "Go on");
  await expect(page.locator(".variables")).toContainText("Failed on line 2");
  await app.press("Back");
  await expect(app.log.locator(".problem")).toBeHidden();
  await expect(page.locator(".line-paused")).toBeVisible();
});

test("Stop gets through to an endless loop in the debugger", async ({ app }) => {
  await app.write("let n = 0\nwhile n >= 0 {\n  n += 1\n}");
  await app.press("Step", "Go on");
  await expect(app.activity).toContainText("Running");
  await app.press("Stop");
  await app.idle();
});

test("a breakpoint takes a condition, and a display is shown at every pause", async ({ app, page }) => {
  await app.write("let a = []\nlet b = a\nfor i in range(9) {\n  push(a, i)\n}");
  await page.locator(".cm-lineNumbers").getByText("4", { exact: true }).click({ button: "right" });
  await page.keyboard.type("i = 3\n");
  await expect(app.notice).toContainText("write == to compare");
  await page.getByLabel("Stop at line 4 if").fill("i == 3");
  await app.press("Set");
  await expect(page.locator("[data-condition='stops if i == 3']")).toBeVisible();
  await app.run(undefined, "Paused");
  await expect(page.locator(".variables")).toContainText("the same list as a: [0, 1, 2]");
  await page.getByLabel("Add an expression").fill("sum(a)");
  await page.keyboard.press("Enter");
  await expect(page.locator(".displays .value")).toHaveText("3");
  await app.enter("break 4 if i == 5");
  await expect(page.locator("[data-condition='stops if i == 5']")).toBeVisible();
  await app.enter("i = 0");
  await expect(app.log).toContainText("the run cannot be changed");
  await app.press("Stop");
  await expect(app.activity).toContainText("Stopped");
  await app.run(undefined, "Paused");
  await expect(page.locator(".displays .value")).toHaveText("10");
  await app.press("Stop showing sum(a)");
  await expect(page.locator(".displays")).toBeHidden();
});

test("the editor follows a pause far down a long script", async ({ app, page }) => {
  await app.write(`fn far() {\n  return 1\n}\n${"\n".repeat(300)}far()`);
  await app.editor.press("Control+Home");
  for (const line of ["far()", "  return 1"]) {
    await app.press("Step");
    await expect(page.locator(".line-paused")).toHaveText(line);
    await expect(page.locator(".line-paused")).toBeInViewport({ ratio: 0.9 });
  }
});
