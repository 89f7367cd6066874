import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { po } from "gettext-parser";
import { Desk } from "./desk";
import { answers, folderOf } from "./handins";
import { expect, pageFile, root, test } from "./playground";

const catalogues = join(root, "internal/msg/catalogues");
const firstSteps = join(root, "scripts/course/first-steps");

/** Returns what puts a text into a language, or leaves one that is no message as it is. */
function translator(tag: string): (text: string) => string {
  const messages = po.parse(readFileSync(join(catalogues, `${tag}.po`))).translations[""];
  return (text) => messages?.[text]?.msgstr[0] || text;
}

/** Expects no text or label to be a message left in English, or to have a word that marks an English sentence. */
async function expectNoEnglish(page: Page, say: (text: string) => string): Promise<void> {
  const { prose, code } = await page.locator("#app").evaluate((app) => {
    const all = [...app.querySelectorAll("*")].filter((element) => !element.closest("[lang=en]"));
    const textsOf = (element: Element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")),
      ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
    ];
    const outsideCode = all.filter((element) => !element.closest("code, pre, .cm-line"));
    return { prose: outsideCode.flatMap(textsOf), code: all.flatMap(textsOf) };
  });
  expect.soft(prose.filter((text) => text !== "" && say(text) !== text)).toEqual([]);
  expect.soft(code.filter((text) => /(^|\s)(the|is|you|your|of|with|has|this|it|was)\s/i.test(text))).toEqual([]);
}

for (const tag of readdirSync(catalogues).map((file) => file.replace(".po", ""))) {
  test.describe(`in a browser set to ${tag}`, () => {
    test.use({ locale: tag });

    test("the first course is done without an English sentence", async ({ blank: app, page }) => {
      const say = translator(tag);
      const editor = page.locator(".editor .cm-content");
      await page.goto(pathToFileURL(pageFile).href);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.locator(".timeline")).toBeVisible();
      await expectNoEnglish(page, say);
      await app.press(say("Courses"), say("First steps"));
      await expect(app.dialog.locator(".lessons li")).toHaveCount(readdirSync(firstSteps).length);
      await expectNoEnglish(page, say);
      await app.press(say("Start"));
      await app.dialog.locator("input").fill("Ștefan Țurcanu");
      await expectNoEnglish(page, say);
      await page.keyboard.press("Enter");

      for (const file of readdirSync(firstSteps)) {
        const [, title = "", model = ""] =
          /exercise "(.*?)".*\n {2}model \{\n(.*?)\n {2}\}\n/s.exec(readFileSync(join(firstSteps, file), "utf8")) ?? [];
        await expect(page.locator(".task h2")).toHaveText(say(title));
        await app.press(say("Check"), say("Show a hint"));
        await expect(app.activity).toHaveText(say("Not passed yet"));
        await expectNoEnglish(page, say);
        await app.write(model, editor);
        await app.press(say("Check"));
        await expect(page.locator(".callout.done")).toBeVisible();
        await expectNoEnglish(page, say);
        await page.locator(".verdict button").click();
      }
      await expect(app.dialog).toContainText(say("Every exercise passes."));
      await expectNoEnglish(page, say);
    });
  });
}

test("the setting changes the language at once, loses nothing, and is kept", async ({ app, page }) => {
  const say = translator("ro");
  await app.openLesson("First steps", "Round the wall");
  await app.write("apply moves D");

  await app.press("Settings and help", "Română");
  await expect(page.locator(".task h2")).toHaveText(say("Round the wall"));
  await page.getByRole("textbox", { name: say("Script"), exact: true }).focus();
  await expect(page.locator(".editor .cm-content")).toHaveText("apply moves D");
  await page.keyboard.press("Control+z");
  await expect(page.locator(".editor .cm-content")).toHaveText("apply moves R");
  await page.keyboard.press("Control+f");
  await expect(page.getByPlaceholder(say("Find"), { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.locator(".task h2")).toHaveText(say("Round the wall"));
  await expect(page.locator("html")).toHaveAttribute("lang", "ro");
});

test("a class's page speaks the language that its teacher fixed, and the desk marks in its own", async ({
  app,
  page,
}) => {
  const [ro, zh] = [translator("ro"), translator("zh")];
  await app.press("Teacher's desk");
  await app.pick("Open a folder", [join(import.meta.dirname, "week3")]);
  await app.press("Make a set", "Hand out", "中文");
  const file = await new Desk(app).handOut();

  await app.press("Marking");
  await app.pick("Choose a folder", [folderOf("class", { "ada/double.grid": answers.wrong })]);
  await expect(page.getByText("1 pupil marked")).toBeVisible();
  await app.press("Settings and help", "Română", ro("Settings and help"));
  await expect(page.getByText(ro("All are marked"))).toBeAttached();
  const zip = await app.download(ro("Save the marks"), new RegExp(`^${ro("Feedback for each pupil")}`));
  const read =
    "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); sys.stdout.buffer.writelines(map(z.read, z.namelist()))";
  expect(execFileSync("python3", ["-c", read, zip], { encoding: "utf8" })).toContain(ro("file: %s").replace("%s", ""));

  await page.goto(pathToFileURL(file).href);
  await expect(app.dialog).toContainText(zh("Who is working?"));
  await expect(page.locator("html")).toHaveAttribute("lang", "zh");
  await app.press(zh("Close"), zh("Settings and help"));
  await expect(app.button(zh("Light"))).toBeVisible();
  await expect(app.button("English")).toBeHidden();
});
