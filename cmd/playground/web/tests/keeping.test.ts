// Nothing is lost.
import { pathToFileURL } from "node:url";
import { expect, pageFile, Playground, test } from "./playground";

test("an example never replaces work, and an earlier version comes back @firefox", async ({ app }) => {
  await app.run("print(1)");
  await app.write("print(2)");
  await app.press("Examples", /^Welcome/);
  await app.write("print(3)");
  await app.press("Files", /^welcome.grid/);
  expect(await app.text()).toBe("print(2)");
  await app.press("Editor tools", "Earlier versions", "Go back to this version");
  expect(await app.text()).toBe("print(1)");
  await app.expectVersion("print(2)");
});

test("a file can be renamed, deleted and restored", async ({ app, page }) => {
  await app.run("print(1)");
  await app.write("print(2)");
  await page.getByLabel("File name").fill("mine");
  await page.keyboard.press("Enter");
  await app.press("Files", "Delete mine.grid", "Restore mine.grid", /^mine.grid/);
  expect(await app.text()).toBe("print(2)");
  await app.expectVersion("print(1)");
});

test("a deleted file comes back as it was deleted, and a double click deletes only one", async ({ app }) => {
  await app.drop({ "a.grid": "# one", "b.grid": "# b" });
  await expect.poll(() => app.text()).toBe("# one");
  await app.drop({ "a.grid": "# two" });
  await expect.poll(() => app.text()).toBe("# two");
  await app.drop({ "a.grid": "# one" });
  await expect.poll(() => app.text()).toBe("# one");
  await app.press("Files");
  const place = await app.button("Delete b.grid").boundingBox();
  await app.button("Delete a.grid").dblclick();
  expect(await app.button("Delete b.grid").boundingBox()).toEqual(place);
  await app.press("Restore a.grid", /^a.grid/);
  expect(await app.text()).toBe("# one");
});

test("each bad file of a drop is named, and the good one is taken", async ({ app }) => {
  await app.drop({ "a.png": "\0\0\0\0\0x", "b.zip": "no zip", "good.grid": "# good", "c.bin": "\0\0\0\0\0y" });
  await expect(app.notice).toContainText(/a\.png[^]*b\.zip[^]*c\.bin/);
  expect(await app.text()).toBe("# good");
});

test("files come by picker and by drop, for include and load, and replace nothing unkept", async ({ app }) => {
  await app.press("Files");
  await app.pick("Open from this computer", {
    "main.grid": 'include "lib.grid"\nload nuts "level.txt"\nprint(twice(board.cols))',
    "lib.grid": Buffer.from("\ufefffn twice(n) { return 2 * n }\r\n", "utf16le"),
  });
  await expect.poll(() => app.text()).toContain("include");
  await app.drop({ "level.txt": "L.#\n" });
  await expect(app.notice).toContainText("level.txt");
  await app.run();
  expect(await app.printed()).toBe("6\n");
  await app.drop({ "lib.grid": "fn twice(n) { return n + n }" });
  await expect.poll(() => app.text()).toContain("n + n");
  await app.expectVersion("fn twice(n) { return 2 * n }\n");
});

test("a link holds the whole program, which waits for Run", async ({ app, browser }) => {
  await app.press("Files");
  await app.pick("Open from this computer", {
    "main.grid": 'include "lib.grid"\nprint(word)',
    "lib.grid": 'let word = "ăș😀"',
    "private.txt": "no",
  });
  await expect.poll(() => app.text()).toContain("include");
  await app.press("Share");
  await expect(app.dialog).toContainText("go with it: lib.grid.");
  await app.press("Close");
  const link = await app.link();

  const other = new Playground(await browser.newPage());
  await other.page.goto(link);
  await expect(other.page.getByText("does nothing until you press Run")).toBeVisible();
  await expect(other.page.getByText("No problems")).toBeVisible();
  expect(await other.printed()).toBe("");
  await other.run();
  expect(await other.printed()).toBe("ăș😀\n");
  await other.page.goto("about:blank");
  await other.page.goto(link.replace("#v1=", "#v1%3D"));
  await expect(other.page.getByText("does nothing until you press Run")).toBeVisible();
  await other.page.goto(link.slice(0, -20));
  await expect(other.notice).toContainText("damaged or cut short");
  await other.page.goto(link.replace("#v1=", "#v2="));
  await expect(other.notice).toContainText("newer gridlang");
  await other.page.close();
});

test("a link's files become the user's own at the first edit, and replace none", async ({ app, page, browser }) => {
  await app.press("Files");
  await app.pick("Open from this computer", {
    "main.grid": 'include "a.grid"\ninclude "b.grid"\nprint(a, b)',
    "a.grid": "let a = 1",
    "b.grid": "let b = 2",
  });
  await expect.poll(() => app.text()).toContain("include");
  const link = await app.link();
  await app.drop({ "a.grid": "let a = 100" });
  await expect(page.getByLabel("File name")).toHaveValue("a.grid");
  await app.press("Files", "Delete b.grid", "Close");

  await page.goto(link);
  await expect(page.getByText("came in a link")).toBeVisible();
  await app.editor.press("Space");
  await expect(page.getByLabel("File name")).toHaveValue("main-2.grid");
  await app.run();
  expect(await app.printed()).toBe("1 2\n");

  const other = new Playground(await browser.newPage());
  await other.restore(await app.saveWork());
  await other.press("Files");
  await expect(other.dialog.locator(".row > span")).toHaveText(["a.grid", "b.grid", "main-2.grid", "main.grid"]);
  await other.press(/^main-2.grid/);
  await other.run();
  expect(await other.printed()).toBe("1 2\n");
  await other.page.close();
});

test("an answer's link brings its exercise, and replaces no answer unkept", async ({ app, page }) => {
  await app.openLesson("First steps", "Your first move");
  await app.write("apply moves R R R");
  const link = await app.link();
  await app.write("# my own try");

  await page.goto(link);
  await expect(page.getByText("came in a link")).toBeVisible();
  expect(await app.check()).toContain("Passed");
  await app.press("Courses");
  await expect(app.dialog).toContainText(/0 of \d+ passed/);
  await app.press("Close");
  await app.editor.press("Space");
  await app.expectVersion("# my own try");
});

// Every later page must open this link, so never change it.
test("a link of version 1 opens", async ({ blank: app, page }) => {
  await page.goto(
    `${pathToFileURL(pageFile).href}#v1=eJw9yTEKgDAMBdCrlD8pFFch4E26qI0SiFFqBKF4d8HBt74KGzcGYdfcrUUyIpxvB0Fs1itzSFCZvktIdhQxb6xFxCLKJ6j-D4KyBwtD6PE8L4dTHew`,
  );
  await expect(page.getByLabel("File name")).toHaveValue("old.grid");
  await app.run();
  expect(await app.printed()).toBe("7\n");
});

test("a script's text and a file's name stay text", async ({ app, page }) => {
  const markup = "<b id=made>bold";
  await app.press("Files");
  await app.pick("Open from this computer", {
    [`${markup}.grid`]: `grid 1 x 1\ncaption("${markup}")\nprint("${markup}")\nfail("${markup}")`,
  });
  await expect(page.getByLabel("File name")).toHaveValue(`${markup}.grid`);
  await app.run(undefined, "error");
  await expect(app.caption).toHaveText(markup);
  await expect(app.log.locator(".problem")).toContainText(markup);
  await app.press("Files");
  await expect(app.dialog).toContainText(markup);
  await expect(page.locator("#made")).toHaveCount(0);
});
