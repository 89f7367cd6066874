// Two weeks of a class, as docs/teachers.md and docs/playground.md tell them, all on one browser.
import { renameSync } from "node:fs";
import { Desk } from "./desk";
import { expect, test } from "./playground";

const anyWay = "while R in board.moves { apply moves R }";
const threeWays = "repeat 4 { if R in board.moves { apply moves R } }";

test("a teacher and three pupils get through two weeks, with a correction in the first", async ({ app, page }) => {
  const desk = new Desk(app);
  const mark = async (set: RegExp, files: string[]) => {
    await page.goto("about:blank");
    await app.visit();
    await app.press("Teacher's desk", set, "Marking");
    await app.pick("Choose files", files);
  };
  const rows = page.locator("tbody tr");

  await app.press("Teacher's desk", "New set");
  await desk.rename("Week 1");
  await desk.addTemplate("A walk", "Walk");
  const week1 = await desk.handOut();

  await app.visitAs("Ana", week1);
  await app.write(anyWay);
  expect(await app.check()).toContain("Passed");
  const ana = await app.handIn();
  await app.visitAs("Ben", week1);
  expect(await app.text()).toBe("apply moves R\n");
  await app.write(threeWays);
  expect(await app.check()).toContain("Passed");

  // The hidden test becomes a visible one, and the set gets another title.
  await mark(/^Week 1/, [ana]);
  await app.press("Exercises");
  await desk.editor.press("Control+End");
  await desk.editor.getByText("hidden", { exact: true }).dblclick();
  await page.keyboard.press("Backspace");
  await desk.rename("Walks");
  const corrected = test.info().outputPath("walks (1).html");
  renameSync(await desk.handOut(), corrected);

  await app.visitAs("Ben", corrected);
  expect(await app.text()).toBe(threeWays);
  expect(await app.check()).toContain("2 of 3 tests");
  const ben = await app.handIn();
  await app.visitAs("Cy", corrected);
  await app.write("apply moves R");
  const cy = await app.handIn();
  await mark(/^Walks/, [ana, ben, cy]);
  await expect(rows).toHaveText(["Ana33", "Ben22", "Cy11still the starter: walk"]);

  // The second week's exercise has the same name. Ben hands in all his work, and Cy last week's file.
  await app.press("More for this set", "Duplicate as a new set");
  await desk.rename("Week 2");
  const week2 = await desk.handOut();
  await app.visitAs("Ana", week2);
  expect(await app.text()).toBe("apply moves R\n");
  await app.write(threeWays);
  const anaAgain = await app.handIn();
  await app.visitAs("Ben", week2);
  await app.write(anyWay);
  const allOfBen = await app.saveWork();
  await mark(/^Week 2/, [anaAgain, allOfBen, cy]);
  await expect(rows).toHaveText([/^Ana.*2$/, /^Ben.*3$/, /^Cy–0.*another set is not marked: Walks/]);
  await mark(/^Walks/, [ana, allOfBen]);
  await expect(rows).toHaveText([/^Ana33/, /^Ben22/]);
});
