// The page as the tests see it, and the grid command to hold it against.
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export { expect };

export const root = resolve(import.meta.dirname, "../../../..");
export const pageFile = resolve(process.env.PAGE ?? resolve(root, "gridlang.html"));

/** Runs the grid command in the test's own folder, and returns what it printed. */
export function grid(...args: string[]): string {
  return execFileSync(process.env.GRID ?? "grid", args, {
    cwd: base.info().outputPath(),
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });
}

export class Playground {
  readonly editor: Locator;
  readonly log: Locator;
  readonly activity: Locator;
  readonly dialog: Locator;
  readonly question: Locator;
  readonly caption: Locator;
  readonly notice: Locator;

  constructor(readonly page: Page) {
    this.editor = page.getByRole("textbox", { name: "Script", exact: true });
    this.log = page.getByRole("log");
    this.activity = page.locator(".activity");
    this.dialog = page.locator("dialog");
    this.question = this.dialog.getByRole("heading", { name: "Who is working?" });
    this.caption = page.locator("figcaption");
    this.notice = page.locator(".notice");
  }

  /** Opens the page, and waits for the end of the run that a first visit starts with. */
  async visit(): Promise<void> {
    await this.page.goto(pathToFileURL(pageFile).href);
    await expect(this.activity).toContainText("Finished");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses buttons in turn. While a dialog is open, only its own can be pressed. */
  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names)
      await this.button(name).and(this.page.locator("dialog *, body:not(:has(dialog)) *")).click();
  }

  /** Replaces the script, as a paste does. */
  async write(script: string, into = this.editor): Promise<void> {
    await into.focus();
    await this.page.keyboard.press("Control+a");
    await into.evaluate((editor, text) => {
      const paste = new Event("paste", { bubbles: true, cancelable: true });
      editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
    }, script);
  }

  /** Returns the script, if it is short enough to be all in view. */
  async text(): Promise<string> {
    return this.editor.evaluate((editor) =>
      [...editor.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n"),
    );
  }

  /** Runs a script, or else the one in the editor, and waits for the given end. */
  async run(script?: string, end: string | RegExp = "Finished"): Promise<void> {
    if (script !== undefined) await this.write(script);
    await this.press("Run");
    await expect(this.activity).toContainText(end);
  }

  /** Returns what the script printed and showed, as a pipe would get it. */
  async printed(): Promise<string> {
    return (await this.log.locator(".log-output, .log-board pre").allTextContents()).join("");
  }

  /** Waits until no script runs, or one waits for input. */
  async idle(): Promise<void> {
    await expect(this.log).toHaveAttribute("aria-busy", "false");
  }

  async enter(input: string): Promise<void> {
    await this.idle();
    await this.page.getByRole("textbox", { name: /Prompt|Answer/ }).focus();
    await this.page.keyboard.type(input);
    await this.page.keyboard.press("Escape");
    await this.page.keyboard.press("Enter");
    await expect(this.page.locator(".prompt .cm-placeholder")).toBeAttached(); // once the input has been taken
  }

  /** Expects the board in view to have these rows, read from its text form. */
  async expectBoard(...rows: string[]): Promise<void> {
    if ((await this.button("As text").getAttribute("aria-pressed")) === "false") await this.press("As text");
    await expect.poll(() => this.board()).toEqual(rows);
  }

  /** Returns the rows of the board that is in view as text. */
  async board(): Promise<string[]> {
    const lines = (await this.page.locator(".board-text").textContent())?.split("\n") ?? [];
    return lines.flatMap((line) => /\|(.*)\|/.exec(line)?.[1]?.replace(/[ [\]]/g, "") ?? []);
  }

  /** Presses buttons, and returns the path at which the download that follows is saved. */
  async download(...names: (string | RegExp)[]): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...names)]);
    const file = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  /** Presses a button that opens the file picker, and picks files by their paths or with the given texts. */
  async pick(name: string, files: string[] | Record<string, string | Buffer>): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(name)]);
    await picker.setFiles(
      Array.isArray(files)
        ? files
        : Object.entries(files).map(([file, text]) => ({
            name: file,
            mimeType: "text/plain",
            buffer: Buffer.from(text),
          })),
    );
  }

  /** Drops files, by their names and texts or bytes, on the page. */
  async drop(files: Record<string, string | number[]>): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle((all) => {
      const transfer = new DataTransfer();
      for (const [name, content] of Object.entries(all))
        transfer.items.add(new File([typeof content === "string" ? content : new Uint8Array(content)], name));
      return transfer;
    }, files);
    await this.page.locator("body").dispatchEvent("drop", { dataTransfer });
  }

  /** Expects a text among the earlier versions of the open one. */
  async expectVersion(text: string): Promise<void> {
    await this.press("Editor tools", "Earlier versions");
    const versions = this.dialog.locator(".row");
    await expect(versions.first()).toBeVisible();
    const texts = [];
    for (const version of await versions.all()) {
      await version.click();
      texts.push(await this.dialog.locator("pre").textContent());
    }
    expect(texts).toContain(text);
    await this.press("Close");
  }

  /** Returns the link to the open script. */
  async link(): Promise<string> {
    await this.press("Share");
    await expect(this.button("Copy")).toBeEnabled();
    const link = await this.dialog.getByLabel("Link", { exact: true }).inputValue();
    await this.press("Close");
    return link;
  }

  /** Answers "Who is working?", for a pupil who is on the list or new. A new one takes the work that has no name. */
  async sayWho(name: string): Promise<void> {
    await expect(this.question).toBeVisible();
    const listed = this.dialog.locator(".pupils").getByRole("button", { name, exact: true });
    if (await listed.isVisible()) {
      await listed.click();
    } else {
      await this.dialog.getByLabel("first and last name").fill(name);
      await this.press("Start");
    }
    await expect(this.question).toBeHidden();
    if (await this.button("Yes, it is mine").isVisible()) await this.press("Yes, it is mine");
    await expect(this.page.locator(".pupil-tools")).toContainText(name);
  }

  /** Opens a class page anew, as a pupil, and waits for an exercise. */
  async visitAs(name: string, file: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(pathToFileURL(file).href);
    await this.sayWho(name);
    await expect(this.page.locator(".task h2")).toBeVisible();
  }

  /** Hands in the open exercise's set, and returns the zip's path. */
  async handIn(): Promise<string> {
    const zip = await this.download("Hand in", "Save the file to hand in");
    await this.press("Close");
    return zip;
  }

  /** Downloads all work, and returns the zip's path. */
  async saveWork(): Promise<string> {
    const zip = await this.download("Download", /^All my work/, "Download the zip");
    await this.press("Close");
    return zip;
  }

  /** Opens the page, and restores a zip of work. */
  async restore(zip: string): Promise<void> {
    await this.visit();
    await this.press("Download", /^All my work/);
    await this.pick("Restore from a file", [zip]);
    await this.press("Restore");
    await expect(this.notice).toContainText("Restored");
  }

  /** Opens an exercise, as the given pupil if the page asks. */
  async openLesson(course: string, title: string | RegExp, pupil = "Ana Mărin"): Promise<void> {
    const lessons = this.dialog.locator(".lessons");
    await this.press(/^(Courses|Exercises)$/);
    await expect(this.question.or(lessons)).toBeVisible();
    if (await this.question.isVisible()) await this.sayWho(pupil);
    await this.press(course);
    await lessons.getByRole("button", { name: title }).click();
    await expect(lessons).toBeHidden();
    if (await this.question.isVisible()) await this.sayWho(pupil);
    await expect(this.page.locator(".task h2")).toBeVisible();
  }

  /** Checks the answer in the editor, and returns the verdict. */
  async check(): Promise<string> {
    await this.press("Check");
    await expect(this.activity).toContainText(/Passed|Not passed/);
    return (await this.log.locator(".verdict p").textContent()) ?? "";
  }
}

/** Every test also holds that the page throws nothing, and asks for nothing but itself. */
export const test = base.extend<{ app: Playground; blank: Playground }>({
  blank: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
  app: async ({ blank }, use) => {
    await blank.visit();
    await use(blank);
  },
});
