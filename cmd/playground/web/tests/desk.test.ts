import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Class } from "../src/protocol";
import { Desk } from "./desk";
import { expect, grid, Playground, root, test } from "./playground";

const week3 = join(import.meta.dirname, "week3");
const double = readFileSync(join(week3, "double.grid"), "utf8");
const exam = double.replace("Twice </script> over", "The exam");

function classOf(page: string): Class {
  const [, json = ""] = /<script id="class"[^>]*>(.*?)<\/script>/s.exec(readFileSync(page, "utf8")) ?? [];
  return JSON.parse(json) as Class;
}

/** Makes a set of the exercise of week3, which lies beside the exam. */
async function setOfDouble(app: Playground): Promise<Desk> {
  await app.press("Teacher's desk");
  await app.pick("Open a saved set or exercises", { "double.grid": double, "exam.grid": exam, "notes.txt": "secret" });
  await expect(app.button("Make a set")).toBeDisabled();
  await app.dialog.getByLabel("Twice </script> over").check();
  await app.press("Make a set");
  return new Desk(app);
}

test("a set is begun from templates, proven as it is edited, ordered, kept and tried", async ({ app, page }) => {
  const desk = new Desk(app);
  await app.press("Teacher's desk", "New set");
  await desk.rename("Year 9 <b>loops</b>");
  await desk.addTemplate("A walk", 'To "the" nut');
  await expect(desk.finding).toContainText("Sound");
  await desk.addTemplate("A function", "Twice");
  await desk.write(double.replace("n * 2", "n + 1"));
  await expect(desk.finding).toContainText("The model fails");
  await app.press("Move up", "Hand out");
  await expect(page.getByText("The set is not ready")).toBeVisible();
  await expect(app.button("Save the page for my class")).toBeDisabled();

  await page.reload();
  await app.press("Teacher's desk", /^Year 9 <b>loops<\/b>/);
  await expect(page.locator(".set-list li")).toHaveText([/Twice/, /To "the" nut/]);
  await desk.write(double.replace("return 0", "return 0 +"));
  await expect(desk.finding).toContainText("It cannot run");
  await desk.write(double);
  await app.press(/To "the" nut/, "Try as a pupil");
  const trial = page.frameLocator("iframe");
  await expect(trial.locator(".task")).toContainText("2 of 2");
  await trial.getByRole("button", { name: "Check" }).click();
  await expect(trial.locator(".verdict")).toContainText("1 of 2 tests");
  await app.press("Back to the desk");
  await expect(desk.finding).toContainText("Sound");
});

test("the page holds the chosen exercises as they stand, and the set stays the same set", async ({ app }) => {
  const desk = await setOfDouble(app);
  const file = await desk.handOut();
  const first = classOf(file);
  expect(Object.keys(first.files)).toEqual(["double.grid", "grid-set.json"]);
  expect(readFileSync(file, "utf8")).not.toContain("the secret of");

  await app.press("Exercises");
  await desk.write(double.replace("Write `double(n)`", "A new task").replace('one" {', 'one" hidden {'));
  await desk.rename("Week 4");
  const second = classOf(await desk.handOut());
  expect(second).toMatchObject({ id: first.id, title: "Week 4" });
  expect(second.files["double.grid"]).toContain("A new task");
  expect(second.files["double.grid"]).not.toContain("doubles one");

  await app.press("More for this set", "Duplicate as a new set");
  expect(classOf(await desk.handOut()).id).not.toBe(first.id);
});

test("a saved set is the exercises' folder, and opens on another computer as the same set", async ({
  app,
  browser,
}) => {
  const desk = await setOfDouble(app);
  const { id } = classOf(await desk.handOut());
  const zip = await app.download("Save the set");
  execFileSync("python3", ["-m", "zipfile", "-e", zip, test.info().outputPath("set")]);
  expect(grid("test", "set")).toContain("3 passed");

  const other = new Playground(await browser.newPage());
  await other.visit();
  await other.press("Teacher's desk");
  await other.pick("Open a saved set or exercises", [zip]);
  await other.press("Open the set");
  expect(classOf(await new Desk(other).handOut()).id).toBe(id);
  await other.page.close();
});

test("what is removed, replaced or deleted can be had back, and a double click takes only one", async ({
  app,
  page,
}) => {
  const desk = await setOfDouble(app);
  await desk.addTemplate("A puzzle", "Tiles");
  await app.button("Remove from the set").dblclick();
  await expect(page.locator(".set-list ol li")).toHaveCount(1);
  await desk.addTemplate("A walk", "Tiles");
  await expect(page.locator(".set-editor .bar")).toContainText("tiles-2.grid");

  await app.press("Add an exercise");
  await app.pick("Open files", { "double.grid": exam });
  await app.press("Add to this set", "More for this set", "Removed and replaced files");
  await app.dialog.getByTitle("Put double.grid back").click();
  await expect(desk.editor).toContainText("Twice </script> over");

  for (const title of ["first", "second"]) {
    await desk.rename(title);
    await app.press("More for this set", "Delete the set", "New set");
  }
  await app.press("All sets");
  await app.button("Restore second").dblclick();
  await expect(page.locator(".files li")).toHaveText([/^first/]);
});

test("the link to an exercise holds its handout", async ({ app, page }) => {
  await app.write(double);
  await page.goto(await app.link());
  await expect(page.getByText("came in a link")).toBeVisible();
  expect(await app.text()).toContain("doubles one");
  expect(await app.text()).not.toContain("secret");
});

test("the builder makes a class's page of a folder, and records its identity there", async ({ blank }, info) => {
  const build = (folder: string) => {
    const file = info.outputPath(`${folder}.html`);
    execFileSync("go", ["run", "./scripts/page", "-o", file, "-exercises", info.outputPath(folder)], { cwd: root });
    return file;
  };
  cpSync(week3, info.outputPath("week3"), { recursive: true });
  const file = build("week3");
  expect(readFileSync(file, "utf8")).not.toContain("the secret of");
  expect(readFileSync(info.outputPath("week3/grid-set.json"), "utf8")).toContain(classOf(file).id);
  await blank.visitAs("Bo", file);
  await expect(blank.page.locator(".task h2")).toContainText("Twice </script> over");
});

test("a pupil drives the robot by tapping its commands, within the limit", async ({ app, page }) => {
  const desk = new Desk(app);
  await app.press("Teacher's desk", "New set");
  await desk.addTemplate("A robot", "Robot");
  await app.visitAs("Ana", await desk.handOut());
  await expect(page.locator(".length")).toHaveText("1 of 5 statements");
  await app.press(/^turn_right/);
  expect(await app.text()).toBe("forward()\nturn_right()\n");
  await app.write("repeat 3 ");
  await page.keyboard.type("{");
  await app.press(/^forward\(\) Goes one cell ahead/, /^turn_right/, /^forward/, /^turn_left/);
  expect(await app.check()).toContain("Passed");
  await app.press(/^turn_left/);
  await expect(page.locator(".length.failed")).toHaveText("6 of 5 statements");
});
