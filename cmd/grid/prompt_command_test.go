package main

import (
	"strings"
	"testing"

	tt "github.com/gridlang/gridlang/internal/termtest"
)

func TestPromptHelp(t *testing.T) {
	t.Parallel()
	c := launch{width: 80, height: 60}.prompt(t)
	overview := c.run("help")
	c.holds(overview, ":undo", ":redo", ":vars", ":time", ":load", ":save", ":reset", ":play", ":quit")
	for _, row := range strings.Split(overview, "\n")[1:4] {
		_, example, _ := strings.Cut(strings.TrimSpace(row), " ")
		if got := c.run(strings.Replace(example, "watch", "", 1)); strings.Contains(got, "error") {
			t.Errorf("the example %s gives\n%s", example, got)
		}
	}
	for _, input := range []string{":help scatter", "help scatter", "help(scatter)", "scatter?", "grid doc scatter"} {
		c.says(input, "scatter N robots")
	}
	c.says(":help save", `save "FILE"`, ":save FILE")
	c.says(":help editing", "Ctrl-R")
	c.says(":help index", "Statements", "Functions")
	c.says("grid learn", "for the shell", ":quit")
	c.says("grid lesson.grid", ":load lesson.grid")
	c.says(":help zzz", "no help")
	c.says(":udno", "did you mean :undo?")
	c.says(":step", "without the colon")
	c.says(":load", "needs a file")
	c.says(":undo 2", "takes nothing")
}

func TestPromptQuits(t *testing.T) {
	t.Parallel()
	for _, input := range []string{":quit", "quit", "exit", "exit()"} {
		c := launch{}.prompt(t)
		c.Send(input, tt.Enter)
		c.exitsWith(0)
	}
	c := launch{}.prompt(t)
	c.run("let (quit, help, undo) = (1, 2, 3)")
	c.gives("quit", "1")
	c.gives("help", "2")
	c.gives("undo", "3")
}

func TestPromptUndo(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.gives(":undo", "there is nothing to undo")
	c.run("let a = [1]; let b = a", "grid robots { R.. }", "push(a, 2)", "step", "board.count")
	c.says("undo", "undid: step", "0 |[R][.] . |")
	c.gives(":undo", "undid: push(a, 2)")
	c.gives("b", "[1]")
	c.gives(":redo", "redid: push(a, 2)")
	c.gives("push(a, 3); b", "[1, 2, 3]")
	c.gives(":redo", "there is nothing to redo")
	c.gives(":vars", "a      list   [1, 2, 3]", "b      list   [1, 2, 3]", "board  board  robots, 1 x 3")

	c.run(":reset")
	c.says("a", "error:")
	c.run(":undo")
	c.gives("a", "[1, 2, 3]")
	c.says(":time push(a,\n4); len(a)", "4\ntook ")
}

func TestPromptLoads(t *testing.T) {
	t.Parallel()
	c := launch{args: []string{"-i", "bad.grid"}, files: map[string]string{
		"bad.grid":    "let reached = 1\nfail(\"no\")",
		"my lib.grid": "grid robots { R. }\nfn f() { return 7 }",
	}}.prompt(t)
	c.holds(c.Screen().Text, "bad.grid:2:")
	c.gives("reached", "1")
	c.run("reached = 2")
	c.says(":load bad.grid", "bad.grid:2:")
	c.gives("reached", "2")
	c.says(`:load "my lib.grid"`, "0 | R  . |", "loaded my lib.grid")
	c.gives("f()", "7")
	c.says(":load missing.grid", "cannot read missing.grid: no such file")
}

func TestSavedScriptRunsToTheSameState(t *testing.T) {
	t.Parallel()
	c := launch{args: []string{"--seed", "7", "-i", "lib/start.grid"}, files: map[string]string{
		"lib/start.grid": "include \"more.grid\"\nload puzzle \"p.txt\"\nlet log = [random(0, 1000)]",
		"lib/more.grid":  "fn g() { return 5 }",
		"lib/p.txt":      "1 2\n0 3",
		"again.grid":     "push(log, f())\nfn f() { return 3 }",
		"out/keep":       "",
	}}.prompt(t)
	c.run("fn f() { return 1 }", "push(log, f() + g())", "fn f() { return 2 }", "push(log, f())", ":load again.grid",
		"fn g() { return 6 }", "fn most() { return max(1, 2) }", "let max = 9",
		"push(log, min(1, 2))", "fn min() { return 0 }", "push(log, most() + min())",
		"push(log, random(0, 1000)); fail(\"failed\")", "push(log, \"undone\")", ":undo",
		"push(log, input())\nsaid \"x\\y\"", "push(log, read())\nrest\n"+tt.Ctrl('d')+"0", "push(log, random(0, 1000))",
		":play\n"+tt.Up+"q0")
	const state = "print(log, board.tiles, f(), g(), max, random(0, 1000000))"
	c.gives(":save out/s.grid", "saved out/s.grid")
	want := c.run(state)

	script := c.file("out/s.grid")
	cmd := launch{dir: c.dir, args: []string{"out/check.grid"}, files: map[string]string{"out/check.grid": script + state}}.command(t, "grid")
	if out, err := cmd.CombinedOutput(); err != nil || strings.TrimSpace(string(out)) != want {
		t.Errorf("the script\n%s\ngives %s (%v), want %s", script, out, err, want)
	}
	if strings.Contains(script, "failed") || strings.Contains(script, "undone") {
		t.Errorf("an input that does not stand is in\n%s", script)
	}
}

func TestSaveLosesNothing(t *testing.T) {
	t.Parallel()
	c := launch{files: map[string]string{"mine.grid": "# by hand\n"}}.prompt(t)
	c.run("let x = 1")
	c.says(":save nowhere/a.grid", "cannot write nowhere/a.grid: no such file or folder")
	c.says(":save a.png", "not a picture")
	c.says(":save mine.grid\nn", "Replace it?", "nothing was saved")
	c.holds(c.file("mine.grid"), "by hand")
	c.says(":save mine.grid\ny", "saved mine.grid")
	c.run("x = 2")
	c.gives(":save mine.grid", "saved mine.grid")
	c.holds(c.file("mine.grid"), "let x = 1\nx = 2\n")
}

// play starts :play on a board.
func (c console) play(board string) {
	c.t.Helper()
	c.run(board)
	c.clear()
	c.Send(":play", tt.Enter)
	c.WaitFor("q: leave")
}

func TestPlayPuzzle(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.says(":play", "nothing to play")
	c.play("grid puzzle { 1 2 3 / 0 4 5 }")
	c.Send(tt.Left)
	c.WaitFor("not possible")
	c.Send(tt.Up, "h")
	c.WaitFor("hint: down (3 moves to go)")
	c.Send("u", "h")
	c.WaitFor("hint: right (2 moves to go)")
	c.Send(tt.Up, tt.Down, tt.Right, tt.Right)
	c.holds(c.answer(), "apply moves U D R R", "Solved in 4 moves with 2 hints. The optimum is 2.")
	c.gives("board.solved", "true")
	c.says(":play", "solved already")
	c.says(":undo", "undid: apply moves U D R R")

	c.play("grid puzzle { 2 1 / 3 0 }")
	c.Send("h")
	c.WaitFor("there is no solution")
	c.Send(tt.Up)
	c.WaitFor("move 1")
	c.Send(tt.Ctrl('c'))
	c.answer()
	c.gives("board.blank", "(1, 1)")
}

func TestPlayPiecesAndLevels(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.play("grid rush { ..H.. / AAH.. / ..... / ..... }")
	c.Send("A")
	c.WaitFor("no piece A can move")
	c.Send("H", tt.Down, tt.Down, tt.Tab, tt.Right, tt.Right, tt.Right)
	c.holds(c.answer(), `apply moves [("H", "D", 2), ("A", "R", 3)]`, "no one can do better")

	c.Send(`:play [("Short", grid nuts { L# }), grid nuts { L.# }]`, tt.Enter)
	c.WaitFor("Level 1 of 2: Short   0 moves; the optimum is 2")
	c.Send(tt.Right, tt.Left)
	c.WaitFor("Solved in 2 moves")
	c.Send(tt.Enter, tt.Right)
	c.WaitFor("Level 2 of 2   1 move; the optimum is 4")
	c.Send("q")
	c.holds(c.answer(), "you solved 1 of 2 levels (1 at the optimum), and left at level 2")
	c.gives("board.kind", `"rush"`)
}

func TestPlayNutsAndRobots(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.play("let boards = 1; grid nuts { L. / .# }")
	c.Send("h")
	c.WaitFor("hint: down and right")
	c.Send("f", tt.Home)
	c.holds(c.answer(), "Solved in 2 moves", "no one can do better")
	c.gives("(boards, solution)", "(1, none)")

	c.play("grid robots { R...L }")
	c.Send("  ")
	c.WaitFor("step 2")
	c.holds(c.WaitFor("collide").Text, "*")
	c.Send("u", tt.Escape)
	c.holds(c.answer(), "you played: step 1")
	c.gives("board.count", "2")
	c.Send(tt.Ctrl('d'))
	c.exitsWith(0)
}
