// Pictures of the page: npm run pictures. One is the README's; the others go to test-results, to be looked through.
import { join } from "node:path";
import { root, test } from "./playground";
import { screens } from "./screens";

test.describe(() => {
  test.use({ viewport: { width: 1200, height: 660 }, deviceScaleFactor: 1.5 });

  test("for the README", async ({ app, page }) => {
    await app.run(); // once more, since the time of a first run is mostly the browser's
    await page.mouse.move(0, 0);
    await page.getByRole("slider", { name: "Frame" }).fill("17");
    await page.locator(".line-playing").waitFor();
    await page.getByText("No problems").waitFor();
    await page.getByRole("slider", { name: "Frame" }).blur();
    await page.screenshot({ path: join(root, "docs/playground.png") });
  });
});

const sizes = {
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true },
  projector: { viewport: { width: 853, height: 480 }, deviceScaleFactor: 1.5 }, // 1280 x 720, with text at 150%
  upright: { viewport: { width: 768, height: 1024 }, hasTouch: true },
  tablet: { viewport: { width: 1024, height: 700 }, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 650 } },
  wide: { viewport: { width: 1920, height: 1000 } },
};

for (const [size, device] of Object.entries(sizes)) {
  test.describe(() => {
    test.use(device);

    test(`every screen, ${size}`, async ({ app, page }, info) => {
      for (const [name, reach] of Object.entries(screens)) {
        await reach(app);
        for (const colorScheme of ["dark", "light"] as const) {
          await page.emulateMedia({ colorScheme });
          await page.locator(`[data-theme=${colorScheme}]`).waitFor();
          await page.screenshot({
            path: join(info.project.outputDir, "screens", `${size}-${colorScheme}-${name}.png`),
          });
        }
      }
    });
  });
}
