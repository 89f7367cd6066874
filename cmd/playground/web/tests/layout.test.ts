import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, pageFile, test } from "./playground";

test("the style has no :has(), which Firefox 115 would drop", () => {
  expect(/<style>.*?<\/style>/s.exec(readFileSync(pageFile, "utf8"))?.[0]).not.toContain(":has(");
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("at 150% the board, the timeline and the gaps are all in the window", async ({ app, page }) => {
    await app.press("Settings and help", "150%", "Settings and help");
    for (const part of [".board canvas", ".timeline", ".splitter.vertical", ".splitter.horizontal", ".prompt"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test("Run and Check bring their results into view, and Stop stays there", async ({ app, page }) => {
    await app.run('grid puzzle 3\nprint("done")\ntest "t" { expect true }');
    for (const part of [page.locator(".board canvas"), app.log.getByText("done"), app.button("Stop")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await page.locator(".page").evaluate((all) => all.scrollTo(0, 0));
    await app.check();
    await expect(page.locator(".verdict")).toBeInViewport({ ratio: 0.99 });
    await app.press("Step");
    await expect(page.locator(".line-paused")).toBeInViewport();
  });

  test("the board stays in view while it is drawn on", async ({ app, page }) => {
    await app.press("Draw", "nut");
    await page.locator(".brush-area").tap();
    await expect(app.button("Undo the last stroke")).toBeEnabled();
    await expect(app.button("Undo the last stroke")).toBeInViewport();
    expect(await page.locator(".page").evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
  });
});

test.describe("in Romanian, whose labels are the longest, on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: "ro" });

  test("at 150% every button lies within the window's width", async ({ blank: app, page }) => {
    const outside = () =>
      page
        .getByRole("button")
        .evaluateAll((buttons) =>
          buttons
            .filter(
              (button) => button.getBoundingClientRect().left < 0 || button.getBoundingClientRect().right > innerWidth,
            )
            .map((button) => button.textContent),
        );
    await page.goto(pathToFileURL(pageFile).href);
    await expect(page.locator(".timeline")).toBeVisible();
    for (const name of [/^Setări/, "150%", /^Setări/, "Pas", "Catedra", "Set nou"]) {
      await app.press(name);
      await expect.poll(outside).toEqual([]);
    }
  });
});
