// The page gives what the grid command gives.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, grid, root, test } from "./playground";

const scriptsIn = (folder: string) => readdirSync(join(root, folder)).filter((name) => name.endsWith(".grid"));

/** Returns a script without its animations. They go to the page's timeline, but a pipe gets their last frames. */
const unwatched = (file: string) =>
  readFileSync(file, "utf8")
    .replace(/^watch (?=apply|step)/gm, "")
    .replace(/^( *)watch \{$([^]*?)^ *show$/gm, "$1if true {$2");

test("every example and world prints what grid prints", async ({ app, page }) => {
  const scripts = ["scripts/worlds", "scripts/examples"].flatMap((folder) =>
    scriptsIn(folder).map((name) => ({ folder, name })),
  );
  const compared = [];
  for (let i = 0, count = 1; i < count; i++) {
    await app.press("Examples");
    const tiles = app.dialog.locator(".tile");
    await tiles.nth(i).waitFor();
    count = await tiles.count();
    await tiles.nth(i).click();
    await expect(app.activity).toContainText("Finished");
    const name = await page.getByLabel("File name").inputValue();
    const script = scripts.find((other) => other.name === name);
    if (!script) continue;
    expect(await app.printed(), name).toBe(grid("-e", unwatched(join(root, script.folder, name))));
    compared.push(name);
  }
  expect(compared.sort()).toEqual(scripts.map(({ name }) => name).sort());
});

const courses = {
  "First steps": "scripts/course/first-steps",
  Algorithms: "scripts/course",
  Worlds: "scripts/course/worlds",
};

for (const [course, folder] of Object.entries(courses)) {
  test(`in ${course}, each starter and each model gets the marks of grid grade`, async ({ app, page }, info) => {
    const names = scriptsIn(folder);
    expect(names.length).toBeGreaterThan(0);
    await app.openLesson(course, /^1\b/);
    for (const [i, name] of names.entries()) {
      await expect(page.locator(".task nav")).toContainText(`${i + 1} of ${names.length}`);
      const exercise = join(root, folder, name);
      for (const part of ["starter", "model"]) {
        // The courses are formatted, so a block of the header ends at the first brace of its own depth.
        const answer =
          new RegExp(`^  ${part} \\{\\n(.*?)^  \\}$`, "ms").exec(readFileSync(exercise, "utf8"))?.[1] ?? "# nothing";
        writeFileSync(info.outputPath("answer.grid"), answer);
        const [header = [], row = []] = grid("grade", exercise, info.outputPath("answer.grid"), "--format", "csv")
          .split(/\r?\n/)
          .map((line) => line.split(","));
        const score = row[header.indexOf("score")] ?? "";
        await app.write(answer);
        const verdict = await app.check();
        expect(verdict, `the ${part} of ${name}`).toContain(`score ${score} /`);
        expect(verdict.startsWith("Passed"), `the ${part} of ${name}`).toBe(part === "model");
      }
      if (i + 1 < names.length) await app.press("Next exercise");
    }
  });
}
