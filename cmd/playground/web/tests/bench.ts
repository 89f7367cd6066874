// The page's figures: npm run bench. It prints medians and fails on none, since they depend on the machine.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderOf, zipOf } from "./handins";
import { grid, pageFile, Playground, root, test } from "./playground";

const runs = Number(process.env.RUNS ?? 5);

async function median(measure: (run: number) => number | Promise<number>): Promise<number> {
  const all = [];
  for (let run = 0; run < runs; run++) all.push(await measure(run));
  return all.sort((a, b) => a - b)[runs >> 1] ?? NaN;
}

function report(name: string, figure: string): void {
  console.log(name.padEnd(44) + figure);
}

/** Returns the page's time at which an element first matches, watched from within the page. Its arguments go to the page. */
function whenThere([selector, pattern]: readonly [string, string]): Promise<number> {
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (new RegExp(pattern).test(document.querySelector(selector)?.textContent ?? "\0")) resolve(performance.now());
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/** Returns the milliseconds from a key to a change in the page. */
async function afterKey(app: Playground, key: string, change: readonly [string, string]): Promise<number> {
  await app.page.evaluate(() =>
    addEventListener("keydown", ({ timeStamp }) => (document.body.dataset.pressed = String(timeStamp)), true),
  );
  const changed = app.page.evaluate(whenThere, change);
  await app.page.keyboard.press(key);
  return (await changed) - Number(await app.page.locator("body").getAttribute("data-pressed"));
}

test("first result", async ({ browser }) => {
  const time = await median(async () => {
    const page = await browser.newPage(); // in a context of its own, so nothing is cached
    await page.addInitScript(`window.firstResult = (${whenThere.toString()})([".board-sheet:not([hidden])", "^$"])`);
    await page.goto(pathToFileURL(pageFile).href);
    const drawn = await page.evaluate<number>("window.firstResult");
    await page.close();
    return drawn;
  });
  report("opening to the first drawn board", `${time.toFixed(0)} ms`);
});

test("Stop", async ({ app }) => {
  const scripts = {
    "a loop": "let n = 0\nwhile true { n += 1 }",
    "a loop that prints": 'while true { print("hi") }',
    "a solver": "grid puzzle 6\nshuffle 5000\nsolve within 60",
    "8 million robots":
      "grid 4096 x 4096\nwhile true {\n  scatter 8_000_000 robots\n  step 1_000_000_007\n  grid 4096 x 4096\n}",
  };
  for (const [name, script] of Object.entries(scripts)) {
    const time = await median(async () => {
      await app.run(script, /Running|Solving/);
      await app.page.waitForTimeout(1500);
      return afterKey(app, "Control+.", [".log .problem", "stopped|interrupted"]);
    });
    report(`Stop in ${name}`, `${time.toFixed(0)} ms`);
  }
});

test("a hint", async ({ app }) => {
  const time = await median(async () => {
    await app.run("grid klotski { ABBC / ABBC / DEEF / DGHF / I..J }");
    await app.press("Play");
    await app.page.locator(".game").focus();
    return afterKey(app, "h", [".game-side p", "Hint|no way"]);
  });
  report("a hint for the usual Klotski", `${time.toFixed(0)} ms`);
});

test("problems", async ({ app }) => {
  const block = (i: number) =>
    `fn sum${i}(xs) {\n  let total = 0\n  for x in xs {\n    if x % 2 == 0 and x > ${i} {\n      total += x * x\n    }\n  }\n  return total\n}\nprint(sum${i}([1, 2, 3, 4]))\n`;
  await app.write(Array.from({ length: 20 }, (_, i) => block(i)).join("") + "sum0");
  await app.page.waitForTimeout(1500);
  const time = await median(async () => {
    const underlined = await afterKey(app, "0", [".cm-lintRange-error", "sum00"]);
    await app.page.waitForTimeout(300);
    await app.page.keyboard.press("Backspace");
    await app.page.waitForTimeout(500);
    return underlined;
  });
  report("a key to its underline, in 200 lines", `${time.toFixed(0)} ms`);
});

test("animation", async ({ app, page }) => {
  await app.run("grid 100 x 100\nscatter 1500 walls\nscatter 2500 robots\nwatch step 900");
  await page.getByRole("slider", { name: "Frame" }).fill("0");
  await app.press("Play the film");
  const gaps = await page.locator("figcaption").evaluate(async (caption) => {
    const times: number[] = [];
    new MutationObserver(() => times.push(performance.now())).observe(caption, {
      subtree: true,
      characterData: true,
      childList: true,
    });
    await new Promise((resolve) => setTimeout(resolve, 5000));
    return times.slice(1).map((time, i) => time - (times[i] ?? time));
  });
  const slowest = gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.95)] ?? NaN;
  report(
    "a 100 x 100 board, played at 60 a second",
    `${(gaps.length / 5).toFixed(0)} frames a second, 95% within ${slowest.toFixed(0)} ms`,
  );
});

test("scripts", async ({ app }) => {
  const names = (process.env.SCRIPTS ?? "fib loop sieve bfs strings boards").split(" ");
  for (const name of names) {
    const script = `${readFileSync(join(root, "scripts/bench", `${name}.grid`), "utf8")}\nprint("seconds", clock() - bench_start)`;
    const timed = `let bench_start = clock()\n${script}`;
    const seconds = (printed: string) => Number(/seconds (\S+)/.exec(printed)?.[1]);
    const native = await median(() => seconds(grid("-e", timed)));
    const here = await median(async () => {
      await app.run(timed);
      return seconds(await app.printed());
    });
    report(name, `${here.toFixed(3)} s, ${(here / native).toFixed(1)} times the native ${native.toFixed(3)} s`);
  }
});

test("marking", async ({ app, page }) => {
  const names = readdirSync(join(root, "scripts/course")).filter((name) => name.endsWith(".grid"));
  const exercises = [3, 4, 10, 13, 16].map((i) => {
    const name = names[i] ?? "";
    const text = readFileSync(join(root, "scripts/course", name), "utf8");
    const block = (word: string) => new RegExp(`\\n  ${word} {\\n(.*?)\\n  }`, "s").exec(text)?.[1] ?? "";
    return { name, text, model: block("model"), starter: block("starter") };
  });
  const record = JSON.stringify({ version: 1, id: "0123456789abcdef", title: "Five", exercises: [] });
  const set = { ...Object.fromEntries(exercises.map(({ name, text }) => [name, text])), "grid-set.json": record };
  await app.press("Teacher's desk");
  await app.pick("Open a folder", [folderOf("five", set)]);
  await app.press("Open the set", "Marking");
  for (const size of [30, 300]) {
    // Of each ten answers, one is the starter and one does not parse; one in fifty loops for ever.
    const files = Array.from({ length: size }, (_, i) =>
      exercises.map(({ name, model, starter }, j): [string, string] => {
        const odd = { 7: starter, 8: "def f():\n  pass" }[(i + j) % 10];
        const answer = odd ?? ((i + j) % 50 === 29 ? `${model}\nwhile true { }` : model);
        return [`Pupil ${i}_${i}_assignsubmission_file/${name}`, `# pupil ${i}\n${answer}\n`];
      }),
    );
    const zip = zipOf(folderOf(`class-${size}`, Object.fromEntries(files.flat())));
    const tasks: number[] = [];
    const time = await median(async () => {
      const longest = page.evaluateHandle(() => {
        const seen = { longest: 0 };
        new PerformanceObserver((list) => {
          seen.longest = Math.max(seen.longest, ...list.getEntries().map(({ duration }) => duration));
        }).observe({ type: "longtask" });
        return seen;
      });
      const begun = page.evaluate(whenThere, [".desk [role=status]", "^Reading"] as const);
      const ended = page.evaluate(whenThere, [".marking-progress", `^${size} pupils marked`] as const);
      await app.pick("Choose files", [zip]);
      const taken = (await ended) - (await begun);
      tasks.push((await (await longest).jsonValue()).longest);
      await app.press("Other files");
      return taken;
    });
    const pause = `${Math.max(...tasks, 50).toFixed(0)} ms`;
    report(
      `marking ${size} pupils on 5 exercises`,
      `${(time / 1000).toFixed(1)} s; no pause of the page above ${pause}`,
    );
  }
});
