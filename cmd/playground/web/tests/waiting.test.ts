// What comes after a wait leaves alone whatever the user has turned to meanwhile.
import type { Page } from "@playwright/test";
import { expect, test } from "./playground";
import { saveWeekPage } from "./week";

/** Makes the requests to the Workers wait while the tab's name is "held". That outlasts a reload. */
function holdRequests(): void {
  const post = Reflect.get(Worker.prototype, "postMessage") as (this: Worker, message: unknown) => void;
  const held: (() => void)[] = [];
  Worker.prototype.postMessage = function (message: unknown) {
    if (window.name === "held") held.push(() => post.call(this, message));
    else post.call(this, message);
  };
  addEventListener("release", () => {
    window.name = "";
    for (const send of held.splice(0)) send();
  });
}

const hold = (page: Page) => page.evaluate(() => void (window.name = "held"));
const release = (page: Page) => page.evaluate(() => void dispatchEvent(new Event("release")));

test.beforeEach(({ page }) => page.addInitScript(holdRequests));

test("an exercise that is slow to open closes no dialog, and replaces nothing newer", async ({ blank: app, page }) => {
  const title = page.locator(".task h2");
  await app.visitAs("Ana", saveWeekPage("week-3.html"));
  await hold(page);
  await page.reload();
  await app.press("Ana");
  await release(page);
  await expect(title).toHaveText("Twice");
  await expect(app.question).toBeVisible();
  await app.press("Close");

  // The analyser answers in order, so once it has told of a problem, the exercise has come.
  for (const turnAway of [() => Promise.resolve(), () => app.press("Files", "New script")]) {
    await expect(page.getByText("No problems")).toBeVisible();
    await hold(page);
    await app.press("Following exercise");
    await turnAway();
    await app.write("print(typed_meanwhile)");
    await release(page);
    await expect(page.locator(".first-problem")).toContainText("typed_meanwhile");
    expect(await app.text()).toBe("print(typed_meanwhile)");
    await app.write("# mended");
  }
});

test("files that are slow to be read wait for a dialog, and for typing", async ({ blank: app, page }) => {
  await app.visitAs("Ana", saveWeekPage("week-3.html"));
  await hold(page);
  await app.drop({ "half.grid": "# an answer", "other.grid": "# a script" });
  await app.write("# typed meanwhile");
  await app.press("Files");
  await release(page);
  await expect(app.notice).toContainText("Added other.grid");
  await expect(app.dialog).toContainText("Your files");
  expect(await app.text()).toBe("# typed meanwhile");
  await app.press("Close");
  await expect(app.dialog).toContainText("Restore half.grid?");
});

test("input() takes the focus, but not from somebody who has gone on typing", async ({ app, page }) => {
  await app.run("input()", "Waiting for input");
  await expect(page.getByRole("textbox", { name: "Answer" })).toBeFocused();
  await app.press("End the input");
  await expect(app.activity).toContainText("Finished");
  await hold(page);
  await app.press("Run");
  await app.write("input() # typed meanwhile");
  await release(page);
  await expect(app.activity).toContainText("Waiting for input");
  await expect(app.editor).toBeFocused();
});

test("a Worker that does not answer Stop is ended, and the next run has another", async ({ app, page }) => {
  await app.run("while true { }", "Running");
  await hold(page);
  await app.press("Stop");
  await expect(app.log).toContainText("stopped by force");
  await release(page);
  await app.run("print(1)");
  expect(await app.printed()).toBe("1\n");
});
