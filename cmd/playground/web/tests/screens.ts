// Every screen of the page, and the way to it from the one before.
import { join } from "node:path";
import { answers, folderOf } from "./handins";
import { expect, type Playground } from "./playground";

const program = `grid nuts { L..# / .X.. / ...# }
let steps = 0
fn walk(way) {
  apply moves way
  return len(way)
}
steps += walk([R, R, R])
print("walked", steps)
show
print(board.nuts[4])`;

const dialog =
  (...buttons: (string | RegExp)[]) =>
  async (app: Playground) => {
    if (await app.dialog.isVisible()) await app.press("Close");
    await app.press(...buttons);
  };

export const screens: Record<string, (app: Playground) => Promise<unknown>> = {
  welcome: (app) => app.page.getByRole("slider", { name: "Frame" }).fill("12"),
  play: async (app) => {
    await app.press("Play", "Hint");
    await expect(app.page.locator(".game-side")).toContainText("Hint:");
  },
  draw: async (app) => {
    await app.press("Draw");
    await app.page.locator(".brush-area").focus();
  },
  error: (app) => app.run(program, "error"),
  stepping: async (app) => {
    await app.page.locator(".cm-lineNumbers").getByText("5", { exact: true }).click();
    await app.run(undefined, "Paused");
  },
  condition: async (app) => {
    await app.enter("display board.larry");
    await app.enter("break 8 if steps > 2");
    await app.page.locator("[data-condition]").waitFor({ state: "attached" });
    await app.press("Editor tools", /^Breakpoint with/);
  },
  completion: async (app) => {
    await app.page.keyboard.press("Escape");
    await app.run('let total = 1\nprint("Your name?", total)\nlet name = input()\n', /Waiting|Paused/);
    await app.editor.focus();
    await app.page.keyboard.type("print(totl)\nsh");
    await expect(app.page.getByRole("listbox")).toBeVisible();
  },
  tutorial: async (app) => {
    await app.press("Stop", "Manual");
    await app.button("Run this").first().click();
    await app.press("As text");
  },
  index: (app) => app.press("As text", "Reference"),
  entry: (app) => app.press(/^solve\s?[A-Z]/),
  examples: async (app) => {
    await app.press("Examples");
    await expect(app.dialog.locator(".tile canvas").nth(8)).toBeAttached();
  },
  failing: async (app) => {
    await app.press("Close");
    await app.openLesson("Algorithms", "Lists");
    await app.press("Show a hint");
    await app.check();
  },
  passed: async (app) => {
    await app.openLesson("Algorithms", "Loops");
    await app.write("grid 9 x 9\nfor i in range(1, 7) {\n  place robot D at (i, i)\n  place wall at (i, 7)\n}");
    await app.check();
  },
  beginner: async (app) => {
    await app.openLesson("First steps", "The stairs");
    await app.write("repeat 4 {\n  apply moves R D\n}");
    await app.check();
  },
  world: async (app) => {
    await app.press("Examples", /^Sokoban/);
    await expect(app.activity).toContainText("Finished");
    await app.press("Play");
    await expect(app.button("Hint")).toBeVisible();
  },
  collection: async (app) => {
    await app.drop({ "jams.txt": "BBooCoDooECoDAAECoDooEoFGoHHoFGooIII\n".repeat(2) });
    await expect(app.page.locator(".game-side")).toContainText("the optimum is");
  },
  projector: async (app) => {
    await app.press("Back to your exercise", "Settings and help", "150%", "Settings and help");
    await app.run();
  },
  downloads: (app) => app.press("Settings and help", "100%", "Download"),
  settings: (app) => app.press("Settings and help"),
  keys: dialog("Keys"),
  courses: dialog("Courses"),
  files: dialog("Files"),
  versions: dialog("Editor tools", "Earlier versions"),
  share: dialog("Share"),
  link: async (app) => {
    await app.press("Close");
    await app.page.goto(await app.link());
    await expect(app.page.getByText("came in a link")).toBeVisible();
  },
  work: async (app) => {
    await app.press("Download", /^All my work/);
    await app.dialog.locator("summary").click();
    await app.press("Remove my work from this browser");
  },
  restore: async (app) => {
    await app.pick("Restore from a file", [join(import.meta.dirname, "version-1/work.zip")]);
    await expect(app.button("Restore")).toBeVisible();
  },
  handIn: async (app) => {
    await dialog("Hand in")(app);
    await expect(app.dialog.locator(".earnings")).toContainText("points");
  },
  who: dialog("Ana Mărin"),
  about: dialog("Settings and help", "About this page"),
  shelf: dialog("Teacher's desk"),
  choosing: async (app) => {
    await app.pick("Open a folder", [join(import.meta.dirname, "week3")]);
    await expect(app.button("Make a set")).toBeVisible();
  },
  templates: (app) => app.press("Make a set", "Add an exercise"),
  set: async (app) => {
    await app.press("Add");
    await expect(app.page.locator(".set-proof canvas")).toBeAttached();
  },
  handout: async (app) => {
    await app.press("Hand out");
    await expect(app.button("Save the page for my class")).toBeEnabled();
  },
  marking: (app) => app.press("Marking"),
  readings: async (app) => {
    const files = { "9a/ada/double.grid": answers.right, "9a/ben/double.grid": answers.wrong, "9b/cy/x.py": "" };
    await app.pick("Choose a folder", [folderOf("sections", files)]);
    await expect(app.button(/^3 pupils/)).toBeVisible();
  },
  gradebook: async (app) => {
    await app.press(/^3 pupils/);
    await expect(app.button(/^1 pupil/)).toBeVisible();
  },
  answer: async (app) => {
    await app.press(/^1 pupil/);
    await expect(app.page.locator(".pupil-answer details")).not.toHaveCount(0);
  },
  sheet: async (app) => {
    await app.press("All marks", "Save the marks");
    await app.pick("Fill in Moodle's or Canvas's sheet", { "grades.csv": "Name,Grade\nAda,\nDan,\n" });
    await expect(app.button("Save the filled-in sheet")).toBeEnabled();
  },
};
