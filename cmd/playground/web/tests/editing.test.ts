import { expect, test } from "./playground";

test("text is coloured, and problems are underlined with their hints", async ({ app, page }) => {
  await app.write('let total = "😀" # note\nprint(totl)');
  await expect(page.locator(".editor .token-keyword")).toHaveText("let");
  await expect(page.locator(".editor .token-comment")).toHaveText("# note");
  const underlined = page.locator(".cm-lintRange-error");
  await expect(underlined).toHaveText("totl");
  await underlined.hover();
  await expect(page.locator(".cm-diagnostic")).toContainText("did you mean total?");
  await page.locator(".cm-diagnostic button").click();
  expect(await app.text()).toContain("print(total)");
  await expect(page.getByText("No problems")).toBeVisible();
});

test("typing completes words, closes blocks and indents them", async ({ app, page }) => {
  await app.write("let distance_left = 3\n");
  await page.keyboard.type("if distance_l");
  await page.getByRole("option", { name: "distance_left" }).click();
  await page.keyboard.type(" {\nprint(1)");
  expect(await app.text()).toBe("let distance_left = 3\nif distance_left {\n  print(1)\n}");
});

test("a word has help, which leads to the reference and an example that runs", async ({ app, page }) => {
  await app.write("print(sorted([2, 1]))");
  await page.locator(".editor .token-function", { hasText: "sorted" }).hover();
  await expect(page.locator(".help-card")).toContainText("sorted(");
  await app.press("More in the reference");
  await expect(page.getByRole("heading", { name: "sorted()" })).toBeVisible();
  const promised = await page.locator(".printed").textContent();
  await app.press("Run this");
  await expect.poll(() => app.printed()).toBe(`${promised ?? ""}\n`);
  await app.press("All entries");
  await page.getByRole("searchbox").fill("heap");
  await expect(page.locator(".index .row").first()).toContainText("heap()");
});

test("the tutorial's examples run", async ({ app, page }) => {
  await app.press("Manual");
  await app.button("Run this").first().click();
  await expect.poll(() => app.printed()).toBe(`${(await page.locator(".printed").first().textContent()) ?? ""}\n`);
});

test("format lays a script out, and refuses a broken one", async ({ app }) => {
  await app.write("if true{print( 1+2 )\nprint(3)}");
  await app.press("Editor tools", /^Format/);
  await expect.poll(() => app.text()).toContain("print(1 + 2)");
  await app.write("print(1 +* 2)");
  await app.press("Editor tools", /^Format/);
  await expect(app.notice).toContainText("Line 1");
  expect(await app.text()).toBe("print(1 +* 2)");
  await app.write("print(1 + 2)");
  await expect(app.notice).toBeHidden();
});

test("a block that is typed with its closing bracket gets no second one", async ({ app, page }) => {
  const script = "if true {\n  repeat 2 {\n    print(1)\n  }\n} else {\n  print(2)\n}";
  await app.write("# mine\n");
  await page.keyboard.type(script.replace(/^ +/gm, ""));
  expect(await app.text()).toBe(`# mine\n${script}`);
});

test("an error's link follows its line through later edits", async ({ app, page }) => {
  await app.run("let xs = [1]\nprint(xs[3])", "error");
  await app.editor.press("Control+Home");
  await page.keyboard.type("# one\n# two\n");
  await app.press("line 4");
  await expect.poll(() => page.evaluate(() => getSelection()?.toString())).toMatch(/^(xs\[)?3\]?$/);
});

test("the empty editor's placeholder is whole", async ({ app, page }) => {
  await app.press("Files", "New script");
  const lefts = await page.locator(".editor .cm-placeholder").evaluate((placeholder) => {
    const words = document.createRange();
    words.selectNodeContents(placeholder);
    return [words, placeholder.closest(".cm-content")].map((box) => box?.getBoundingClientRect().left ?? NaN);
  });
  expect(lefts[0]).toBeGreaterThanOrEqual(lefts[1] ?? NaN);
});

test("the reference's search looks through the whole of each entry", async ({ app, page }) => {
  await app.press("Manual", "Reference");
  await page.getByRole("searchbox").fill("GIF");
  await expect(page.locator(".index .row", { hasText: /^record/ })).toBeVisible();
});
