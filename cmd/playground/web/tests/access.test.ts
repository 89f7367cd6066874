import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./playground";
import { screens } from "./screens";

/** In the second look only the colours and the layout differ, so it is held to the rules that depend on those. */
const looks = [
  {
    colorScheme: "dark",
    width: 768,
    height: 1024,
    rules: ["color-contrast", "button-name", "link-in-text-block", "scrollable-region-focusable"],
  },
  { colorScheme: "light", width: 1366, height: 768, rules: undefined },
] as const;

test("no screen overflows, or has a serious finding of axe-core, light and wide or dark and narrow", async ({
  app,
  page,
}) => {
  for (const [screen, reach] of Object.entries(screens)) {
    await reach(app);
    for (const { colorScheme, width, height, rules } of looks) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await page.locator(`[data-theme=${colorScheme}]`).waitFor();
      const name = `${screen}, ${colorScheme}`;
      const axe = new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"], runOnly: rules && [...rules] });
      const serious = (await axe.analyze()).violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      expect
        .soft(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          name,
        )
        .toEqual([]);
      expect.soft(await page.locator(".page").evaluate((all) => all.scrollWidth - all.clientWidth), name).toBe(0);
    }
  }
});

test("the keyboard alone writes, runs, leaves the editor and opens a dialog", async ({ app, page }) => {
  const tabTo = async (target: ReturnType<typeof app.button>) => {
    for (let i = 0; i < 40 && !(await target.evaluate((element) => element === document.activeElement)); i++) {
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await tabTo(app.editor);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("print(6 * 7)");
  await page.keyboard.press("Control+Enter");
  await expect(app.log).toHaveText("42");
  await tabTo(page.getByRole("textbox", { name: "Prompt" }));
  await tabTo(app.button("Files"));
  await page.keyboard.press("Enter");
  await expect(app.dialog).toContainText("welcome.grid");
  await page.keyboard.press("Escape");
  await expect(app.button("Files")).toBeFocused();
});
