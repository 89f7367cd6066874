// Who is working, true ticks, handing in, and restoring.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, grid, Playground, test } from "./playground";
import { addsOne, doubles, halves, saveWeekFolder, saveWeekPage } from "./week";

const tick = (app: Playground) => app.page.locator(".task h2").getByRole("img", { name: "Passed" });

async function changePupil(app: Playground, name: string): Promise<void> {
  await app.page.locator(".pupil-tools > :last-child").click();
  await app.sayWho(name);
  await expect(app.page.locator(".task h2")).toBeVisible();
}

async function expectEarnings(app: Playground, earnings: string, ...states: string[]): Promise<void> {
  await app.press("Hand in");
  await expect(app.dialog.locator(".earnings b")).toHaveText(earnings);
  await expect(app.dialog.locator(".hand-in small")).toHaveText(states);
  await app.press("Close");
}

test("three pupils share a browser, and each hands in their own work", async ({ blank: app, page }) => {
  const week = saveWeekPage("week-3.html");
  const marked = "<b id=made>Cy";
  await app.visitAs("Ana Mărin", week);
  await app.write(doubles);
  await app.check();
  await app.press("Next exercise");
  await expect(page.locator(".task h2")).toBeFocused();
  await app.write(halves);
  await expectEarnings(app, "6 of 6 points", "Passed", "Passed");
  await expect(page.getByText("Not yet in a file")).toBeVisible();
  const zips = [await app.handIn()];
  await expect(app.button("In a file")).toBeVisible();

  await changePupil(app, "Bo");
  expect(await app.text()).toContain("return 0");
  await expect(tick(app)).toBeHidden();
  await app.press("Following exercise");
  await expect(page.locator(".task h2")).toContainText("Half");
  await app.write("fn half(n) { return n }");
  await expectEarnings(app, "1 of 6 points", "Not begun", "Not passed yet");
  zips.push(await app.handIn());

  await app.visitAs(marked, week);
  await app.write(addsOne);
  zips.push(await app.handIn());
  await expect(page.locator("#made")).toHaveCount(0);

  expect(zips[0]).toMatch(/ana-mărin-week-3.zip$/);
  const rows = grid("grade", saveWeekFolder(), ...zips, "--format", "csv");
  for (const row of [/\nAna Mărin,[^,]*,2,4,6,/, /\nBo,[^,]*,,1,1,/, /\n<b id=made>Cy,[^,]*,2,,2,/])
    expect(rows).toMatch(row);

  await page.locator(".pupil-tools > :last-child").click();
  await app.dialog.getByLabel("first and last name").fill(" ana  MĂRIN ");
  await app.press("Start", "Yes, that is me");
  await expect.poll(() => app.text()).toBe(halves);

  await app.visitAs("Ana Mărin", saveWeekPage("another.html", { id: "00000000000000a4" }));
  await expectEarnings(app, "0 of 6 points", "Not begun", "Not begun");

  await app.visit();
  await expect(app.dialog).toBeHidden();
  await expect(app.button("Who is working?")).toBeVisible();
});

test("a tick is of the text and the exercise that stand", async ({ blank: app, page }) => {
  await app.visitAs("Ana", saveWeekPage("week-3.html"));
  await app.write(addsOne);
  await app.check();
  await expect(tick(app)).toBeVisible();
  await app.write("# broken");
  await expect(tick(app)).toBeHidden();
  await expect(app.log).toContainText("changed since this check");
  await expectEarnings(app, "0 of 6 points", "Changed since it passed", "Not begun");
  expect(grid("grade", saveWeekFolder(), await app.handIn(), "--format", "csv")).toMatch(/\nAna,[^,]*,0,,0,/);

  const place = await app.button("Start again").boundingBox();
  await app.press("Show a hint");
  expect(await app.button("Start again").boundingBox()).toEqual(place);
  await app.press("Start again");
  await expect(tick(app)).toBeHidden();
  await app.press("Go back to the answer that passed");
  expect(await app.text()).toBe(addsOne);
  await expect(tick(app)).toBeVisible();

  await app.visitAs("Ana", saveWeekPage("week-3 (1).html", { isCorrected: true, title: "Week three" }));
  expect(await app.text()).toBe(addsOne);
  await expectEarnings(app, "0 of 6 points", "The tests have changed since it passed", "Not begun");
  await expect(tick(app)).toBeHidden();
  await expect(page.locator(".callout.hint")).toHaveCount(1);
});

test("restoring asks, names the pupil, and puts older over newer only when told", async ({ blank: app, page }) => {
  await app.visitAs("Ana", saveWeekPage("week-3.html"));
  await app.write("# Monday");
  const monday = test.info().outputPath("monday.zip");
  renameSync(await app.handIn(), monday);
  await app.write("# Tuesday");
  const tuesday = await app.handIn();
  const restore = async (zip: string) => {
    await app.press("Download", /^All my work/);
    await app.pick("Restore from a file", [zip]);
    await expect(app.dialog).toContainText("This is the work of Ana");
  };

  await restore(monday);
  await expect(app.dialog.getByRole("checkbox", { name: /double.grid.*older/ })).not.toBeChecked();
  await app.press("Restore");
  await expect(app.notice).toContainText("Restored 0 answers");
  expect(await app.text()).toBe("# Tuesday");
  await restore(monday);
  await app.dialog.getByRole("checkbox").check();
  await app.press("Restore");
  await expect.poll(() => app.text()).toBe("# Monday");
  await app.expectVersion("# Tuesday");

  await changePupil(app, "Bo");
  await app.write("# Bo's");
  await restore(tuesday);
  await app.press("Restore");
  await expect(page.locator(".pupil-tools")).toContainText("Ana");
  await changePupil(app, "Bo");
  expect(await app.text()).toBe("# Bo's");

  await app.drop({ "half (1).grid": halves });
  await expect(app.dialog).toContainText("would become the work of Bo");
  await app.press("Restore");
  await expect(page.locator(".task h2")).toContainText("Half");
  expect(await app.text()).toBe(halves);
});

test("a folder that is dropped on a page from a disk is restored", async ({ blank: app, page, context }, info) => {
  const folder = info.outputPath("ana");
  mkdirSync(join(folder, "week-3"), { recursive: true });
  writeFileSync(join(folder, "grid-work.json"), '{"version":1,"student":"Ana"}');
  writeFileSync(join(folder, "week-3/double.grid"), "# unzipped");
  await page.goto(`file://${saveWeekPage("week-3.html")}`);
  await expect(app.dialog).toBeVisible();
  const browser = await context.newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 380, data });
  await app.press("Restore");
  await expect.poll(() => app.text()).toBe("# unzipped");
});

test("a zip of version 1 finds its set", async ({ blank: app, page }) => {
  await page.goto(`file://${saveWeekPage("week-3.html")}`);
  await app.pick("Restore from a file", [join(import.meta.dirname, "version-1/work.zip")]);
  await app.press("Restore");
  await expect(app.notice).toContainText("Restored 3 answers and 5 files");
  await expect(page.locator(".pupil-tools")).toContainText("Ana Mărin");
  await expectEarnings(app, "2 of 6 points", "Passed", "Not begun");
});

test("a pupil can change their name, and leave nothing behind", async ({ blank: app, page }) => {
  await app.visitAs("Anna", saveWeekPage("week-3.html"));
  await app.write("# mine");
  await app.press("Download", /^All my work/);
  await app.dialog.locator("summary").click();
  await app.dialog.getByLabel("Your name").fill("Ana");
  await app.press("Change the name");
  await expect(app.notice).toContainText("under the name Ana.");
  expect(await app.text()).toBe("# mine");
  await app.press("Download", /^All my work/);
  await app.dialog.locator("summary").click();
  await app.press("Remove my work from this browser", "Erase it all", "Who is working?");
  await expect(app.dialog.locator(".pupils li")).toHaveCount(0);
  await app.sayWho("Ana");
  await expect(page.locator(".task h2")).toBeVisible();
  expect(await app.text()).toContain("return 0");
});
