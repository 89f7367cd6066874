import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, grid, Playground, test } from "./playground";

const week3 = join(import.meta.dirname, "week3");
const loops =
  "let size = 9\ngrid size x size\nfor i in range(1, 7) {\n  place robot D at (i, i)\n  place wall at (i, 7)\n}";

test("an exercise has a task, hints, a check, and progress", async ({ app, page }) => {
  await app.openLesson("Algorithms", "Loops");
  await expect(page.locator(".task")).toContainText("Make a loop that builds this board");
  await app.press("Show a hint", "Another hint");
  await expect(page.locator(".callout.hint")).toHaveCount(2);
  expect(await app.check()).toContain("Not yet");
  await expect(page.getByText("A model answer")).toBeHidden();
  await app.write(loops);
  expect(await app.check()).toContain("Passed");
  await expect(page.getByText("A model answer")).toBeVisible();
  await app.press("Next exercise");
  await expect(page.locator(".task h2")).toContainText("Functions");
  await page.reload();
  await app.press("Previous exercise");
  await expect.poll(() => app.text()).toBe(loops);
  await app.press("Start again");
  expect(await app.text()).toContain("place wall at (0, i)");
  await app.press("Editor tools", "Earlier versions", "Go back to this version");
  expect(await app.text()).toBe(loops);
  await app.press("Courses");
  await expect(app.dialog).toContainText("1 of 22 passed");
});

test("trying an example of the manual keeps the way back to the exercise", async ({ app, page }) => {
  await app.openLesson("Algorithms", "Loops");
  await app.write("# so far");
  await app.press("Tutorial");
  await app.button("Run this").first().click();
  await app.press("Back to your exercise");
  await expect(page.locator(".task h2")).toContainText("Loops");
  expect(await app.text()).toBe("# so far");
});

test("the board on which a test failed is drawn", async ({ app, page }) => {
  await app.openLesson("Algorithms", "Lists");
  expect(await app.check()).toContain("Not yet");
  await expect(app.caption).toContainText("Failed: ");
  await expect(page.getByRole("img", { name: /robots board/ })).toBeVisible();
});

test("all work goes into one zip, which grid grade marks and another computer restores", async ({ app, browser }) => {
  await app.write("# a script of my own");
  await app.openLesson("Algorithms", "Loops");
  await app.write(loops);
  await app.check();
  const zip = await app.saveWork();
  expect(grid("grade", "--course", "algorithms", zip, "--format", "csv")).toMatch(/\nAna Mărin,[^,]*,,,1,/);

  const other = new Playground(await browser.newPage());
  await other.restore(zip);
  await other.openLesson("Algorithms", "Passed: Loops");
  expect(await other.text()).toBe(loops);
  await other.page.close();
});

test("Check runs a script's own tests, and proves a teacher's exercise", async ({ app }) => {
  await app.write('test "adds" { expect 1 + 1 == 3 }');
  expect(await app.check()).toContain("0 of 1 test");
  await app.write(readFileSync(join(week3, "double.grid"), "utf8"));
  expect(await app.check()).toContain("score 4 / 4");
});
