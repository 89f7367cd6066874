// Seeded random walks through the buttons, held against a model of what the page must still have.
// SEEDS="3 4 5" takes other walks, and LENGTH longer ones.
import { readFileSync } from "node:fs";
import { expect, test, type Playground } from "./playground";
import { middle } from "./pointer";

/** Larry walks along the top row, walls are drawn on the bottom one, and the last line is typed on. */
const script = `grid nuts {
  L.....#
  .......
  .......
}
fn go() {
  apply moves R
}
let n = 1
go()
n = 2
go()
n = 3
test "it ends" { expect n == 3 }
# typed: `;
/** The lines at which Step pauses, and what holds after so many steps. */
const lines = [1, 9, 10, 7, 11, 12, 7, 13];
const nAfter = [undefined, undefined, 1, 1, 1, 2, 2, 2, 3];
const movesAfter = [0, 0, 0, 0, 1, 1, 1, 2, 2];
/** The breakpoint goes on the line inside the function. */
const [size, innerLine] = [[3, 7] as [number, number], 7];

class Walk {
  mode: "Watch" | "Play" | "Draw" = "Watch";
  /** How many statements the run has done, and whether it is paused there. */
  done = lines.length;
  isPaused = false;
  hasBreakpoint = false;
  /** The variable that was made at the prompt, and the moves that games have added to the run. */
  mine: number | undefined;
  played = 0;
  /** The moves of the game under way. */
  playing = 0;
  /** What has been drawn and typed in the script, and as much of it as the run has. After Check there is no run. */
  walls = 0;
  typed = "";
  ran: { walls: number; typed: string } | undefined = { walls: 0, typed: "" };
  hasDrawn = false;

  constructor(readonly app: Playground) {}

  private afresh(done: number, isPaused: boolean): void {
    const ran = { walls: this.walls, typed: this.typed };
    Object.assign(this, {
      done,
      isPaused,
      mine: undefined,
      played: 0,
      playing: 0,
      ran,
      hasDrawn: false,
      mode: "Watch",
    });
  }

  private isRunCurrent(): boolean {
    return this.ran?.walls === this.walls && this.ran.typed === this.typed;
  }

  private lacksDrawing(): boolean {
    return this.hasDrawn && !this.isRunCurrent();
  }

  /** Whether the page may run the script unasked: it has changed, and no input or move of the user's would be lost. */
  private mayRun(): boolean {
    return !this.isRunCurrent() && this.mine === undefined && this.played === 0;
  }

  private leave(mode: Walk["mode"], wantsScript = false): void {
    if (!this.isPaused) this.played += this.playing;
    this.playing = 0;
    if (mode !== "Draw" && (this.lacksDrawing() || (wantsScript && this.mayRun()))) this.afresh(lines.length, false);
    this.mode = mode;
  }

  private watch(): void {
    this.leave("Watch", this.mode === "Draw" && this.ran !== undefined);
  }

  private async press(name: string): Promise<void> {
    await expect(this.app.button(name)).toBeEnabled();
    await this.app.press(name);
  }

  /** Returns what can be done now. */
  actions(): Record<string, () => Promise<void>> {
    const { app, isPaused, done, mode } = this;
    const canGoOn = isPaused && done < lines.length;
    const stopAfter = (from: number) =>
      this.hasBreakpoint && lines.includes(innerLine, from + 1) ? lines.indexOf(innerLine, from + 1) : lines.length;
    const all = {
      run: async () => {
        await this.press(canGoOn ? "Go on" : "Run");
        const stop = stopAfter(canGoOn ? done : -1);
        this.afresh(stop, stop < lines.length);
      },
      step:
        (!isPaused || canGoOn) &&
        (async () => {
          await this.press("Step");
          this.afresh(isPaused ? done + 1 : 0, true);
        }),
      over:
        canGoOn &&
        (async () => {
          await this.press("Over");
          this.afresh(done + (lines[done + 1] === innerLine && !this.hasBreakpoint ? 2 : 1), true);
        }),
      out:
        isPaused &&
        lines[done] === innerLine &&
        (async () => {
          await this.press("Out");
          this.afresh(done + 1, true);
        }),
      check:
        !isPaused &&
        (async () => {
          expect(await app.check()).toContain("Passed");
          this.afresh(0, false);
          this.ran = undefined;
        }),
      type: async () => {
        await app.editor.press("Control+End");
        await app.page.keyboard.type("-");
        this.typed += "-";
        this.isPaused = false;
      },
      picture:
        (mode !== "Watch" || done > 0) &&
        (async () => {
          expect(readFileSync(await app.download("Download", /SVG$/), "utf8")).toMatch(/^<svg/);
        }),
      film:
        (this.column() > this.playing || this.lacksDrawing()) &&
        (async () => {
          expect(readFileSync(await app.download("Download", /^Film with a player/), "utf8")).toContain("<svg");
          this.watch();
        }),
      back:
        isPaused &&
        done > 0 &&
        (async () => {
          await this.press("Back");
          this.afresh(done - 1, true);
        }),
      stop:
        isPaused &&
        (async () => {
          await this.press("Stop");
          this.isPaused = false;
        }),
      breakpoint: async () => {
        await app.page.locator(".cm-lineNumbers").getByText(String(innerLine), { exact: true }).click();
        this.hasBreakpoint = !this.hasBreakpoint;
      },
      watch: async () => {
        await this.press("Watch");
        this.watch();
      },
      // After Stop at the very start there is no board, and the page says so.
      play:
        mode !== "Play" &&
        (done > 0 || isPaused || this.lacksDrawing() || this.mayRun()) &&
        (async () => {
          await this.press("Play");
          if (done === 0) this.afresh(lines.length, false);
          this.leave("Play", true);
        }),
      move:
        mode === "Play" &&
        this.column() < 5 &&
        (async () => {
          await this.press("Right");
          this.playing++;
        }),
      draw: async () => {
        await this.press("Draw");
        this.leave("Draw");
      },
      stroke:
        mode === "Draw" &&
        this.walls < size[1] &&
        (async () => {
          await app.press("As text", "wall");
          await app.page.mouse.click(...(await middle(app.page, [2, this.walls++], size)));
          await app.press("As text");
          this.isPaused = false;
          this.hasDrawn = true;
        }),
      unstroke:
        mode === "Draw" &&
        this.walls > 0 &&
        (async () => {
          await this.press("Undo the last stroke");
          this.walls--;
          this.hasDrawn = true;
          this.isPaused = false;
        }),
      prompt: async () => {
        this.leave("Watch");
        const mine = this.mine ?? 0;
        const asked = [nAfter[this.done] ? "n" : "0", this.mine ? "mine" : "0"].join(", ");
        await app.enter(this.isPaused ? `[${asked}]` : `let got = [${asked}]; let mine = ${mine + 1}; got`);
        await expect(app.log.locator("> :last-child")).toHaveText(`[${nAfter[this.done] ?? 0}, ${mine}]`);
        if (!this.isPaused) this.mine = mine + 1;
      },
    };
    return Object.fromEntries(Object.entries(all).flatMap(([name, action]) => (action ? [[name, action]] : [])));
  }

  private column(): number {
    return (movesAfter[this.done] ?? 0) + this.played + this.playing;
  }

  /** Expects the page to be as the model is. */
  async check(): Promise<void> {
    const { app, mode, done } = this;
    const { page } = app;
    const bottom = (walls: number) => "X".repeat(walls).padEnd(size[1], ".");
    await expect(app.button(mode)).toHaveAttribute("aria-pressed", "true");
    await expect.poll(() => app.text()).toContain(`${bottom(this.walls)}\n}`);
    await expect.poll(() => app.text()).toMatch(new RegExp(`# typed: ${this.typed}$`));
    const where = done < lines.length ? `line ${lines[done] ?? 0}` : "has ended";
    await expect(page.locator(".variables b").first()).toHaveText(this.isPaused ? [new RegExp(`${where}$`)] : []);
    await app.idle();
    await expect(page.locator(".problem, .notice.fault")).toHaveCount(0);
    if (mode === "Play") await expect(page.locator(".game-side b")).toContainText(`${this.playing} move`);
    if (mode === "Watch" && done === 0) return expect(page.locator(".board")).toBeHidden();
    const last = this.column();
    if (mode === "Watch" && last > 0) await expect(page.locator(".timeline .count")).toHaveText(`${last} / ${last}`);
    const board = async () => {
      const [top = "", , walls] = await app.board();
      return [top.indexOf("L"), walls];
    };
    await expect.poll(board).toEqual(mode === "Draw" ? [0, bottom(this.walls)] : [last, bottom(this.ran?.walls ?? 0)]);
  }
}

test.use({ contextOptions: { reducedMotion: "reduce" } }); // so that no film has to be waited for

for (const seed of (process.env.SEEDS ?? "1 2").split(" ").map(Number)) {
  test(`nothing is lost and no button is dead on walk ${seed}`, async ({ app }) => {
    await app.run(script);
    await app.press("As text");
    const walk = new Walk(app);
    const tried = new Set<string>();
    let state = seed * 7919;
    for (let taken = 0; taken < Number(process.env.LENGTH ?? 50); taken++) {
      state = (state * 48271) % 2147483647;
      // Some buttons can seldom be pressed, so one that has not yet been comes first.
      const possible = Object.entries(walk.actions());
      const untried = possible.filter(([name]) => !tried.has(name));
      const actions = untried.length > 0 ? untried : possible;
      const [name = "", action] = actions[state % actions.length] ?? [];
      tried.add(name);
      await test.step(`${taken}: ${name}`, async () => {
        await action?.();
        await walk.check();
      });
    }
  });
}
