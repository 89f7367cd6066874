// The store: what it outlives, and what the page does where it, or a frame, refuses.
import type { Browser, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, pageFile, Playground, test } from "./playground";
import { doubles, saveWeekPage, weekPage } from "./week";

const address = pathToFileURL(pageFile).href;

/** Waits until the database has taken every write. */
async function settled(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/pending/"))))
    .toEqual([]);
}

test("work outlives a tab closed at a keystroke, and localStorage.clear() @firefox", async ({ app, page, context }) => {
  const other = await context.newPage();
  await app.write("# typed: ");
  await page.keyboard.type("12");
  await page.close();
  const later = new Playground(other);
  await other.goto(address);
  await expect.poll(() => later.text()).toBe("# typed: 12");
  await settled(other);
  await other.evaluate(() => localStorage.clear());
  await other.reload();
  await expect.poll(() => later.text()).toBe("# typed: 12");
  await expect(other.getByText("Saved in this browser")).toBeVisible();
});

test("a second tab follows the first, and keeps what it had @firefox", async ({ app, context }) => {
  await app.write("# from the first");
  const second = new Playground(await context.newPage());
  await second.page.goto(address);
  await expect.poll(() => second.text()).toBe("# from the first");
  await second.write("# from the second");
  await expect.poll(() => app.text()).toBe("# from the second");
  await app.page.bringToFront();
  await app.expectVersion("# from the first");
});

test("a tab that has not heard of another's edit keeps it", async ({ app, page, context }) => {
  await app.write("# both had this");
  await settled(page);
  const second = new Playground(await context.newPage());
  await second.page.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await second.page.goto(address);
  await expect.poll(() => second.text()).toBe("# both had this");
  await second.write("# unheard of");
  await settled(second.page);
  await app.write("# written over it");
  await settled(page);
  await app.expectVersion("# unheard of");
});

test("a corrected page under another file name has the work, or restores it @firefox", async ({
  blank: app,
  page,
  browserName,
}) => {
  await app.visitAs("Ana", saveWeekPage("week-3.html"));
  await app.write(doubles);
  // Firefox's driver tells of no download, so the zip is taken as the page hands it over.
  const handed = await page.evaluateHandle(() => {
    const [blobs, create] = [[] as Blob[], URL.createObjectURL.bind(URL)];
    URL.createObjectURL = (blob: Blob) => (blobs.push(blob), create(blob));
    return blobs;
  });
  await app.press("Hand in", "Save the file to hand in");
  await expect(app.notice).toContainText("ana-week-3.zip");
  const zip = await handed.evaluate(async (blobs) => [
    ...new Uint8Array(await new Blob(blobs.filter(({ type }) => type === "application/octet-stream")).arrayBuffer()),
  ]);
  await page.goto(pathToFileURL(saveWeekPage("week-3(1).html", { isCorrected: true })).href);
  await expect(app.dialog).toContainText("Who is working?");
  if (browserName === "firefox") {
    // It keeps a store for each path.
    await expect(app.dialog.locator(".pupils li")).toHaveCount(0);
    await app.drop({ "ana.zip": zip });
    await app.press("Restore");
    await expect(page.locator(".task h2")).toContainText("Half"); // the first that has not passed
    await app.press("Previous exercise");
  } else {
    await app.sayWho("Ana");
  }
  await expect.poll(() => app.text()).toBe(doubles);
  await app.press("Hand in");
  await expect(app.dialog.locator(".earnings b")).toHaveText("2 of 6 points");
});

// version-1 holds what a page of that version stored and saved. Every later page must open it, so never change it.
test("all that version 1 stored comes over, once, and so does what its page changes later @firefox", async ({
  blank: app,
  page,
}) => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, "version-1/localStorage.json"), "utf8")) as Record<
    string,
    string
  >;
  const store = (entries: Record<string, string>) =>
    page.evaluate((all) => void Object.assign(localStorage, all), entries);
  const week = saveWeekPage("week-3.html");
  await page.goto(pathToFileURL(week).href);
  await store(stored);
  await page.reload();
  await expect(app.dialog.getByLabel("first and last name")).toHaveValue("Ana Mărin");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.press("Start");
  await expect(app.dialog).toContainText("3 answers and 4 files");
  await app.press("Yes, it is mine");
  await expect.poll(() => app.text()).toBe(doubles);
  await app.press("Files", /^main-2.grid/);
  await app.run();
  expect(await app.printed()).toBe("7\n");
  await app.press("Files", "Restore gone.grid", /^gone.grid/);
  expect(await app.text()).toBe("# gone");
  await app.press("Files", /^my maze.grid/);
  expect(await app.text()).toBe("print(2) # ăș😀");
  await app.expectVersion("print(1)");
  await app.openLesson("First steps", "Passed: Your first move");
  await expect(page.locator(".callout.hint")).toHaveCount(1);
  await settled(page);
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toEqual(stored);

  await store({ "gridlang/1/text/lesson/first-steps/01-first-move": "# in the old page" });
  await page.reload();
  await app.press("Ana Mărin", "Ana Mărin");
  await expect(app.dialog).toContainText("1 answer and 0 files");
  await app.press("Yes, it is mine");
  await expect.poll(() => app.text()).toBe("# in the old page");
  await app.expectVersion("apply moves R R R");
});

test("where storage is refused, the page says so and still works", async ({ blank: app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await app.visit();
  await expect(page.getByRole("alert")).toContainText("does not let the page store");
  await app.run("print(5)");
  await app.press("Examples", /^Welcome/, "Files", /^welcome.grid/);
  expect(await app.text()).toBe("print(5)");
  await expect(page.getByText("Not saved")).toBeVisible();
  expect(await app.saveWork()).toMatch(/work.zip$/);
});

test("a text that finds no room is told of alone, and is stored once there is room", async ({ app, page }) => {
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, "put");
    IDBObjectStore.prototype.put = function (value: string, key) {
      if (value.length > 5000 && !document.body.dataset.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await app.drop({ "large.grid": `# ${"long ".repeat(1000)}`, "small.grid": "# small" });
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.getByText("Not saved")).toBeVisible();
  await app.press("Files", /^small.grid/);
  await app.write("# still saved");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.evaluate(() => (document.body.dataset.hasRoom = "yes"));
  await app.press("Try again");
  await expect(page.getByRole("alert")).toBeHidden();
  await settled(page);
  await page.reload();
  await app.press("Files", /^large.grid/);
  expect(await app.text()).toContain("long long");
});

/** Opens a made-up site, which the test itself answers for. Its page for the class is /week.html. */
async function openSite(browser: Browser, front: string, headers: Record<string, string> = {}): Promise<Playground> {
  const page = await browser.newPage();
  await page.route("**/*", (route) =>
    route.fulfill({
      contentType: "text/html",
      headers,
      body: route.request().url().endsWith("/week.html") ? weekPage() : front,
    }),
  );
  await page.goto("https://school.test/");
  return new Playground(page);
}

test("the page says where a site forbids downloads or Workers", async ({ browser }) => {
  const frame = '<iframe src="week.html" width=1200 height=700 sandbox="allow-scripts allow-same-origin"></iframe>';
  const { page } = await openSite(browser, frame);
  const inner = page.frameLocator("iframe");
  await expect(inner.locator(".storage-warning")).toContainText("forbids saving files");
  await inner.getByLabel("first and last name").fill("Ana");
  await page.keyboard.press("Enter");
  await expect(inner.locator(".task h2")).toHaveText("Twice");
  await page.close();

  const strict = await openSite(browser, weekPage(), { "Content-Security-Policy": "worker-src 'self'" });
  await expect(strict.page.locator(".storage-warning")).toContainText("forbids Workers");
  await strict.page.close();
});

test("a chosen file is kept up to date, but never written over work from elsewhere", async ({ browser }) => {
  const app = await openSite(browser, weekPage());
  const { page } = app;
  // The browser's own folder for the site stands in for the pupil's, since no test can work the picker.
  await page.evaluate(() => {
    const choose = async () => (await navigator.storage.getDirectory()).getFileHandle("ana.zip", { create: true });
    Object.assign(window, { showSaveFilePicker: choose });
  });
  const inFile = (bytes?: number[]) =>
    page.evaluate(async (written) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle("ana.zip");
      if (written) await new Blob([new Uint8Array(written)]).stream().pipeTo(await handle.createWritable());
      return [...new Uint8Array(await (await handle.getFile()).arrayBuffer())];
    }, bytes);
  await app.sayWho("Ana");
  await expect(page.locator(".task h2")).toBeVisible();
  await app.write("# first");
  await app.press("Not yet in a file", "Keep a file up to date");
  await expect(app.dialog).toContainText("Everything is in a file");
  const first = await inFile();
  await app.press("Close");
  await app.write("# second");
  await app.press("In a file");
  await expect(app.dialog).toContainText("Everything is in a file");
  expect(await inFile()).not.toEqual(first);
  await app.press("Close");

  await inFile(first);
  await app.write("# third");
  await expect(page.getByRole("alert")).toContainText("changed somewhere else");
  expect(await inFile()).toEqual(first);
  await app.press("See what it holds", "Restore");
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await app.text()).toBe("# third");
  expect(await inFile()).not.toEqual(first);
  await page.close();
});
