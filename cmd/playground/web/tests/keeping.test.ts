// Nothing is lost.
import { pathToFileURL } from "node:url";
import { expect, pageFile, Playground, test } from "./playground";

async function expectVersion(app: Playground, text: string): Promise<void> {
  await app.press("Editor tools", "Earlier versions");
  const versions = app.dialog.locator(".row");
  await expect(versions.first()).toBeVisible();
  const texts = [];
  for (const version of await versions.all()) {
    await version.click();
    texts.push(await app.dialog.locator("pre").textContent());
  }
  expect(texts).toContain(text);
  await app.press("Close");
}

test("work is saved as it is typed @firefox", async ({ app, page }) => {
  await app.write("# typed: ");
  await page.keyboard.type("12");
  await page.reload();
  await expect.poll(() => app.text()).toBe("# typed: 12");
  await expect(page.getByText("Saved in this browser")).toBeVisible();
});

test("an example never replaces work, and an earlier version comes back @firefox", async ({ app }) => {
  await app.run("print(1)");
  await app.write("print(2)");
  await app.press("Examples", /^Welcome/);
  await app.write("print(3)");
  await app.press("Files", /^welcome.grid/);
  expect(await app.text()).toBe("print(2)");
  await app.press("Editor tools", "Earlier versions", "Go back to this version");
  expect(await app.text()).toBe("print(1)");
  await expectVersion(app, "print(2)");
});

test("a second tab follows the first, and keeps what it had", async ({ app, context }) => {
  await app.write("# from the first");
  const second = new Playground(await context.newPage());
  await second.page.goto(pathToFileURL(pageFile).href);
  await expect.poll(() => second.text()).toBe("# from the first");
  await second.write("# from the second");
  await expect.poll(() => app.text()).toBe("# from the second");
  await expectVersion(app, "# from the first");
});

test("a file can be renamed, deleted and restored", async ({ app, page }) => {
  await app.run("print(1)");
  await app.write("print(2)");
  await page.getByLabel("File name").fill("mine");
  await page.keyboard.press("Enter");
  await app.press("Files", "Delete mine.grid", "Restore mine.grid", /^mine.grid/);
  expect(await app.text()).toBe("print(2)");
  await expectVersion(app, "print(1)");
});

async function drop(app: Playground, name: string, text: string): Promise<void> {
  const dataTransfer = await app.page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await app.editor.dispatchEvent("drop", { dataTransfer });
}

test("files come by picker and by drop, for include and load, and replace nothing unkept", async ({ app }) => {
  await app.press("Files");
  await app.pick("Open from this computer", {
    "main.grid": 'include "lib.grid"\nload nuts "level.txt"\nprint(twice(board.cols))',
    "lib.grid": Buffer.from("\ufefffn twice(n) { return 2 * n }\r\n", "utf16le"),
  });
  await expect.poll(() => app.text()).toContain("include");
  await drop(app, "level.txt", "L.#\n");
  await expect(app.notice).toContainText("level.txt");
  await app.run();
  expect(await app.printed()).toBe("6\n");
  await drop(app, "lib.grid", "fn twice(n) { return n + n }");
  await expect.poll(() => app.text()).toContain("n + n");
  await expectVersion(app, "fn twice(n) { return 2 * n }\n");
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
  await expect(app.dialog).toContainText("program, with lib.grid.");
  await app.press("Close");
  const link = await app.link();

  const other = new Playground(await browser.newPage());
  await other.page.goto(link);
  await expect(other.page.getByText("does nothing until you press Run")).toBeVisible();
  await expect(other.page.getByText("No problems")).toBeVisible();
  expect(await other.printed()).toBe("");
  await other.run();
  expect(await other.printed()).toBe("ăș😀\n");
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
  await drop(app, "a.grid", "let a = 100");
  await expect(page.getByLabel("File name")).toHaveValue("a.grid");
  await app.press("Files", "Delete b.grid", "Close");

  await page.goto(link);
  await expect(page.getByText("came in a link")).toBeVisible();
  await app.editor.press("Space");
  await expect(page.getByLabel("File name")).toHaveValue("main-2.grid");
  await app.run();
  expect(await app.printed()).toBe("1 2\n");

  const other = new Playground(await browser.newPage());
  await other.restore(await app.handIn("Bo"));
  await other.press("Files");
  await expect(other.dialog.locator(".row > span")).toHaveText([
    "a-2.grid",
    "a.grid",
    "b.grid",
    "main-2.grid",
    "main.grid",
  ]);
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
  await expectVersion(app, "# my own try");
});

// The next two hold the forms of version 1, which every later page must open. Add to them, but never change them.

test("a link of version 1 opens", async ({ blank: app, page }) => {
  await page.goto(
    `${pathToFileURL(pageFile).href}#v1=eJw9yTEKgDAMBdCrlD8pFFch4E26qI0SiFFqBKF4d8HBt74KGzcGYdfcrUUyIpxvB0Fs1itzSFCZvktIdhQxb6xFxCLKJ6j-D4KyBwtD6PE8L4dTHew`,
  );
  await expect(page.getByLabel("File name")).toHaveValue("old.grid");
  await app.run();
  expect(await app.printed()).toBe("7\n");
});

test("the stored form of version 1 opens", async ({ app, page }) => {
  await page.evaluate(() => {
    const stored = {
      "text/file/my%20maze.grid": 'include "lib.grid"\nprint(n)',
      "attached/file/my%20maze.grid": '{"lib.grid":"let n = 7"}',
      "version/file/my%20maze.grid/1790000000000-abc123": '{"text":"# before","reason":"Before going back"}',
      "text/lesson/algorithms/03-loops": "# my answer",
      "progress/lesson/algorithms/03-loops": '{"done":true,"hints":2}',
      "last/": "file/my%20maze.grid",
    };
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(`gridlang/1/${key}`, value);
  });
  await page.reload();
  await app.run();
  expect(await app.printed()).toBe("7\n");
  await expectVersion(app, "# before");
  await app.openLesson("Algorithms", "Passed: Loops");
  expect(await app.text()).toBe("# my answer");
  await expect(page.locator(".callout.hint")).toHaveCount(2);
});

test("where storage is refused, the page says so and still works", async ({ blank: app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await app.visit();
  await expect(page.getByRole("alert")).toContainText("does not let the page store");
  await app.run("print(5)");
  await app.press("Examples", /^Welcome/, "Files", /^welcome.grid/);
  expect(await app.text()).toBe("print(5)");
});

test("where storage is full, the page says so, and saves once there is room", async ({ app, page }) => {
  await app.write("# short");
  await page.evaluate(() => {
    for (let size = 1 << 22, i = 0; size > 0; i++) {
      try {
        localStorage.setItem(`filler${i}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.run(`print("${"long ".repeat(20)}")`);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.getByText("Not saved")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await app.editor.press("Space");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expect.poll(() => app.text()).toContain("long long");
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
