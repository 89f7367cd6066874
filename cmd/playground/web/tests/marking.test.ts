import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Desk } from "./desk";
import { answers, folderOf, zipOf } from "./handins";
import { expect, grid, Playground, test } from "./playground";

const double = readFileSync(join(import.meta.dirname, "week3/double.grid"), "utf8");
const walk = `exercise "To the nut" {
  task "Fetch the nut."
  given { grid nuts { L..# } }
  starter { apply moves R }
  model { while board.count > 0 { apply moves R } }
}
fn fetch() {
  attempt()
  expect board.count == 0, "a nut is left"
}
test "near" { fetch() }
test "far" worth 2 hidden { grid nuts { L....# }; fetch() }
`;

const moodle = (name: string, id: number, file: string) => `${name}_${id}_assignsubmission_file/${file}`;
const handIns = {
  [moodle("Ada <i>L", 1, "double.grid")]: answers.right,
  [moodle("Ada <i>L", 1, "walk.grid")]: "while board.count > 0 {\n  apply moves R\n}\n",
  [moodle("Ben", 2, "ben-answer.grid")]: answers.wrong,
  [moodle("Ben", 2, "walk.grid")]: "apply moves R\napply moves R R\n",
  [moodle("Cy", 3, "double.grid")]: "fn double(n) {\n",
  [moodle("Cy", 3, "walk.grid")]: "repeat 3 {\n  apply moves R\n}\n",
  [moodle("Ștefan", 4, "walk.grid")]: "apply moves R R R\n",
};

/** Opens a saved set of two exercises at its marking. */
async function openWeek(app: Playground): Promise<void> {
  const record = JSON.stringify({
    version: 1,
    id: "0123456789abcdef",
    title: "Week 3",
    exercises: ["double.grid", "walk.grid"],
  });
  await app.press("Teacher's desk");
  await app.pick("Open a folder", [
    folderOf("week", { "double.grid": double, "walk.grid": walk, "grid-set.json": record }),
  ]);
  await app.press("Open the set", "Marking");
}

const scores = (app: Playground) => app.page.locator(".score");

test("the desk's marks, feedback and sheet are those of grid grade", async ({ app, page }) => {
  await openWeek(app);
  await app.pick("Choose files", [zipOf(folderOf("download", handIns))]);
  await expect(page.getByText("4 pupils marked")).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveText(["Ada <i>L (1)", "Ben (2)", "Cy (3)", "Ștefan (4)"]);
  await expect(scores(app)).toHaveText(["4", "3", "1", "1", "0", "1", "–", "1"]);

  const csv = await app.download("Save the marks", /^The gradebook, as text/);
  expect(readFileSync(csv, "utf8")).toBe(grid("grade", "week", "download.zip", "--format", "excel"));
  grid("grade", "week", "download.zip", "-o", "own.xlsx", "--feedback", "own");
  const own = (...path: string[]) => test.info().outputPath(...path);
  const workbook = await app.download("Save the marks", /^The gradebook, for a spreadsheet/);
  expect(readFileSync(workbook).equals(readFileSync(own("own.xlsx")))).toBe(true);
  execFileSync("python3", ["-m", "zipfile", "-e", await app.download("Save the marks", /^Feedback/), own("desk")]);
  expect(readdirSync(own("desk"))).toHaveLength(4);
  for (const name of readdirSync(own("desk"))) {
    expect(readFileSync(own("desk", name), "utf8")).toBe(readFileSync(own("own", name), "utf8"));
  }

  writeFileSync(
    own("grades.csv"),
    "Identifier,Full name,Grade\nParticipant 2,Ben,\nParticipant 9,Dan,\nParticipant 1,Ada,\n",
  );
  await app.press("Save the marks");
  await app.pick("Fill in Moodle's or Canvas's sheet", [own("grades.csv")]);
  await expect(page.locator(".desk-sheet li")).toHaveText(["Cy (3)", "Ștefan (4)", "Dan"]);
  const filled = readFileSync(await app.download("Save the filled-in sheet"), "utf8");
  expect(filled).toContain("Ben,2\n");
  expect(filled).toBe(grid("grade", "week", "download.zip", "--into", "grades.csv", "--column", "Grade"));

  // A corrected test changes the marks.
  await app.press("Exercises");
  await new Desk(app).write(double.replace("worth 3", "worth 5"));
  await app.press("Marking");
  await expect(scores(app).first()).toHaveText("6");
});

test("a cell opens the pupil's code, failure and run, and leaves the teacher's work alone", async ({ app, page }) => {
  await app.run('print("my own")');
  await openWeek(app);
  await app.pick("Choose a folder", [folderOf("download", handIns)]);
  await expect(page.locator(".mistakes li").first()).toHaveText(/^3 pupils.*To the nut · far.*a nut is left/);
  await app.press(/^3 pupils/);
  const panel = page.getByRole("complementary", { name: "The pupil's marks" });
  await expect(panel).toContainText("Ben (2)");
  await expect(panel.locator("details[open]")).toContainText("a nut is left");
  await expect(panel.getByRole("img", { name: "The board on which the test failed" })).toBeVisible();
  await expect(app.activity).toContainText("Finished");
  expect(await app.text()).toContain("apply moves R R");
  await app.press("Step", "Step");
  await app.expectBoard("HL.#");

  await app.press("Next pupil");
  await expect.poll(() => app.text()).toContain("repeat 3");
  await page.keyboard.press("ArrowRight");
  await expect(panel).toContainText("Ștefan");
  await expect(app.button("Next pupil")).toBeDisabled();

  await app.press("Hide names", "All marks");
  await expect(page.getByRole("rowheader")).toHaveText(["Pupil 1", "Pupil 2", "Pupil 3", "Pupil 4"]);
  expect(await page.locator("main").ariaSnapshot()).not.toMatch(/Ada|Ben|ben-answer|Ștefan/);
  await app.press(/: 1 of 4$/);
  await expect(panel).toContainText("double(21)");
  expect(await page.locator("main").ariaSnapshot()).not.toMatch(/Ben|ben-answer/);

  await app.press("All sets", "Playground");
  expect(await app.text()).toBe('print("my own")');
  await app.run();
  await expect(app.log).toHaveText("my own");
});

test("what pupils hand in from the page is marked under their names, and only for its own set", async ({
  app,
  page,
  browser,
}) => {
  await openWeek(app);
  const pupil = new Playground(await browser.newPage());
  await pupil.visitAs("Ana Pop", await new Desk(app).handOut());
  await pupil.write(answers.right);
  const zip = await pupil.handIn();
  await app.press("Marking");
  await app.pick("Choose files", { [basename(zip)]: readFileSync(zip), "ben_double.grid": answers.wrong });
  await expect(page.getByRole("rowheader")).toHaveText(["Ana Pop", "ben"]);
  await expect(scores(app)).toHaveText(["4", "–", "1", "–"]);

  await app.press("More for this set", "Duplicate as a new set", "Marking");
  await app.drop({ "cy_double.grid": answers.right });
  await expect(page.getByRole("rowheader")).toHaveText(["cy"]);
  await app.press("Other files");
  await app.pick("Choose files", [zip]);
  await expect(page.locator(".notes")).toContainText("work on another set is not marked: Week 3");
  await expect(scores(app)).toHaveText(["–", "–"]);
});

test("a doubtful layout is the teacher's to choose, and marking can be stopped", async ({ app, page }) => {
  const pupils = Array.from({ length: 40 }, (_, i): [string, string] => [
    `9${"ab"[i % 2]}/pupil${i}/01-first-robot.grid`,
    `# ${i}\nwhile true { }\n`,
  ]);
  await app.press("Teacher's desk", /^Algorithms/);
  await app.pick("Choose a folder", [folderOf("sections", Object.fromEntries(pupils))]);
  await expect(page.locator(".tile")).toHaveText([/^40 pupils/, /^2 pupils9a, 9b/]);
  await app.press(/^40 pupils/, "Stop");
  await expect(app.button("Go on")).toBeVisible();
  const marked = await page.locator(".total:not(:empty)").count();
  expect(marked).toBeLessThan(40);
  await app.press("Save the marks");
  await expect(app.button(/^Feedback/)).toBeDisabled();
  await app.press("Go on");
  await expect(page.locator(".total").nth(marked)).toHaveText("0");

  // An answer that never ends can be left.
  await page.locator(".score").first().click();
  await expect(app.activity).toContainText("Running");
  await app.press("All marks", "Other files");
  await app.pick("Choose files", { "broken.zip": "no zip" });
  await expect(page.getByText("Cannot read broken.zip: it is damaged")).toBeVisible();
});
