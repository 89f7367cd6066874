import { statSync } from "node:fs";
import { expect, pageFile, test, type Playground } from "./playground";

test("the page is one file of under 7 MB", () => {
  expect(statSync(pageFile).size).toBeLessThan(7_000_000);
});

test("it opens on a running example, drawn beside the editor @firefox", async ({ app, page }) => {
  await expect(app.log).toContainText(/The shortest tour takes \d+ moves/);
  await expect(app.caption).toContainText("move");
  const colours = await page.locator(".board canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
    return new Set(new Uint32Array(pixels ?? new ArrayBuffer(0))).size;
  });
  expect(colours).toBeGreaterThan(20);
});

test("a run prints, and its error leads to its line @firefox", async ({ app, page }) => {
  await page.getByRole("slider", { name: "Frame" }).fill("2"); // which lights a line of the example
  await app.run('print("é😀", 6 * 7)\nlet xs = [1]\nprint("😀", xs[3])', "error");
  expect(await app.printed()).toBe("é😀 42\n");
  await expect(page.locator(".line-failed")).toHaveText('print("😀", xs[3])');
  await app.press("line 3");
  await expect.poll(() => page.evaluate(() => getSelection()?.toString())).toMatch(/^(xs\[)?3\]?$/);
});

test("input() waits for a line, and for the end of the input @firefox", async ({ app }) => {
  await app.run('print("name?")\nprint("hello", input())\nprint(input())', "Waiting for input");
  await expect(app.log).toContainText("name?");
  await app.enter("Ana");
  await expect(app.log).toContainText("hello Ana");
  await app.press("End the input");
  await expect(app.activity).toContainText("Finished");
  expect(await app.printed()).toBe("name?\nhello Ana\nnone\n");
});

test("Stop ends a wait for input", async ({ app }) => {
  await app.run("input()", "Waiting for input");
  await app.press("Stop");
  await expect(app.log).toContainText(/stopped|interrupted/);
});

test("an endless loop is pointed out, leaves the editor live, and stops @firefox", async ({ app, page }) => {
  await app.run('print("off we go")\nlet n = 0\nwhile n >= 0 { n += 1 }', "Running");
  await expect(app.log).toContainText("off we go");
  await expect(page.getByText("may be a loop that never ends")).toBeVisible();
  await app.write("print(nothing)");
  await expect(page.locator(".first-problem")).toContainText("nothing");
  await page.getByRole("textbox", { name: "Prompt" }).press("1");
  await page.keyboard.press("Enter");
  await expect(app.notice).toContainText("still running");
  await app.press("Stop");
  await app.idle();
  expect(await app.notice.count()).toBe(0); // it goes with its cause, and does not wait for its time
  await expect(app.log).toContainText(/stopped|interrupted/);
  await app.run("print(1)");
});

test("a solver shows its progress, and stops", async ({ app }) => {
  await app.run("grid puzzle 6\nshuffle 5000\nsolve within 60", /Solving.*\d s/);
  await app.press("Stop");
  await expect(app.log).toContainText(/stopped|interrupted/);
});

const excesses = {
  "deep recursion": ["fn f(n) { return f(n + 1) + 1 }\nf(0)", /calls.*deep/],
  // With most of the memory taken, the limit comes after thousands of calls, and in a second.
  "recursion through a built-in": [
    `let most = "x" * 220_000_000\nfn f(n) { return sorted([1, 2], f) }\nf(0)`,
    /recursion is too deep/,
  ],
  "a deep value": ["let a = []\nrepeat 50000 { a = [a] }\nprint(a == [a])", /nested/],
} as const;

async function expectToOutlive(app: Playground, message: RegExp): Promise<void> {
  await expect(app.activity).toContainText("error");
  await expect(app.log.locator(".problem").last()).toContainText(message);
  expect((await app.printed()).length).toBeLessThanOrEqual(200_000);
  await app.run('print("alive")');
  expect(await app.printed()).toBe("alive\n");
}

test("what goes too deep gets our own message and a live page", async ({ app }) => {
  for (const [name, [script, message]] of Object.entries(excesses)) {
    await test.step(name, async () => {
      await app.run(script, "error");
      await expectToOutlive(app, message);
    });
  }
});

test("a flood of output, or of boards, gets our own message and a live page", async ({ app, page }) => {
  const skipPatience = () => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 10_000;
  };
  for (const script of ['while true { print("and again, ", "x" * 200) }', "grid 20 x 20\nwhile true { show }"]) {
    await app.run(script, /Running|error/);
    await expect(app.log).toContainText("more output than the page keeps");
    for (const worker of page.workers()) await worker.evaluate(skipPatience).catch(() => undefined); // one may just have been ended
    await expectToOutlive(app, /more than 8 MiB/);
  }
});

for (const item of ["[1, 2, 3]", "1"]) {
  test(`a runaway push of ${item} gets our own message, stays near the limit on memory, and gives that back`, async ({
    app,
    page,
  }) => {
    const sizeOf = () => ((globalThis as { memory?: WebAssembly.Memory }).memory?.buffer.byteLength ?? 0) >> 20;
    const largest = async () =>
      Math.max(...(await Promise.all(page.workers().map((worker) => worker.evaluate(sizeOf).catch(() => 0)))));
    for (let round = 0; round < 2; round++) {
      await app.run(`let xs = []\nwhile true { push(xs, ${item}) }`, "error");
      await expect(app.log.locator(".problem")).toContainText("page's limit of 256 MiB");
      expect(await largest()).toBeLessThan(384);
    }
    await app.run('print("alive")');
    await expect.poll(largest).toBeLessThan(128);
  });
}

test("every move lies on a timeline, to play, pause and drag", async ({ app, page }) => {
  await app.run("grid nuts { L...# }\nrepeat 4 {\n  apply moves R\n}");
  const slider = page.getByRole("slider", { name: "Frame" });
  await expect(slider).toHaveValue("4");
  await slider.fill("2");
  await app.expectBoard("H>L.#");
  await expect(page.locator(".line-playing")).toHaveText("  apply moves R");
  await app.press("Previous frame");
  await app.expectBoard("HL..#");
  await page.getByLabel("Speed").selectOption("0.25");
  await app.press("Play the film", "Pause the film");
  expect(Number(await slider.inputValue())).toBeLessThan(4);
  await page.getByLabel("Speed").selectOption("8");
  await app.press("Play the film");
  await app.expectBoard("H..>L");
});

test("the prompt works on what the run left, with undo", async ({ app }) => {
  await app.run("grid robots { R... }\nlet n = 20");
  await app.enter("n + 22");
  await expect(app.log.locator(".log-value")).toHaveText("42");
  await app.enter(":vars");
  await expect(app.log.getByRole("cell")).toContainText(["n", "int", "20"]);
  await app.enter("step 2");
  await app.expectBoard("..R.");
  await app.press("Undo the last input");
  await app.expectBoard("R...");
  await app.press("Redo the input");
  await app.expectBoard("..R.");
});
