package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tt "github.com/gridlang/gridlang/internal/termtest"
)

// console is grid on a pseudo-terminal, in a folder that is also its home.
type console struct {
	*tt.Terminal
	t   *testing.T
	dir string
}

// launch says how to start a console. The zero value is `grid` in a new folder, 80 by 24, without colour.
type launch struct {
	args, env     []string
	dir           string
	files         map[string]string
	width, height int
	color         bool
}

func (l launch) command(t *testing.T, program string) *exec.Cmd {
	t.Helper()
	if l.dir == "" {
		l.dir = t.TempDir()
	}
	for name, text := range l.files {
		name = filepath.Join(l.dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	env := []string{"HOME=" + l.dir, "XDG_STATE_HOME="}
	if !l.color {
		env = append(env, "NO_COLOR=1")
	}
	cmd := exec.Command(program, l.args...)
	cmd.Dir, cmd.Env = l.dir, tt.Env(slices.Concat(env, l.env)...)
	return cmd
}

func (l launch) start(t *testing.T) console {
	t.Helper()
	if l.width == 0 {
		l.width, l.height = 80, 24
	}
	cmd := l.command(t, "grid")
	return console{tt.Start(t, cmd, l.width, l.height), t, cmd.Dir}
}

// prompt starts the REPL and waits for its first prompt.
func (l launch) prompt(t *testing.T) console {
	t.Helper()
	c := l.start(t)
	c.WaitForEnd("grid>")
	return c
}

// clear empties the window, which must show an empty prompt or be about to.
func (c console) clear() {
	c.t.Helper()
	c.Send(tt.Ctrl('l'))
	c.shows("grid>")
}

// shows waits until the window holds exactly these rows.
func (c console) shows(rows ...string) {
	c.t.Helper()
	want := strings.Join(rows, "\n")
	c.Wait("exactly\n"+want+"\n", func(s tt.Screen) bool { return s.Text == want })
}

func (c console) cursorAt(row, col int) {
	c.t.Helper()
	c.Wait("the cursor in its place", func(s tt.Screen) bool { return s.Row == row && s.Col == col })
}

// answer waits for the next prompt, and returns the rows that are no input.
func (c console) answer() string {
	c.t.Helper()
	rows := strings.Split(c.WaitForEnd("\ngrid>").Text, "\n")
	return strings.Join(slices.DeleteFunc(rows, func(row string) bool {
		return strings.HasPrefix(row, "grid>") || strings.HasPrefix(row, "  ...")
	}), "\n")
}

// run types each input in an empty window, and returns the answer to the last.
func (c console) run(inputs ...string) (answer string) {
	c.t.Helper()
	for _, input := range inputs {
		c.clear()
		c.Send(strings.ReplaceAll(input, "\n", tt.Enter), tt.Enter)
		answer = c.answer()
	}
	return answer
}

// gives checks the whole answer to an input.
func (c console) gives(input string, rows ...string) {
	c.t.Helper()
	if got, want := c.run(input), strings.Join(rows, "\n"); got != want {
		c.t.Fatalf("%s gives\n%s\nwant\n%s", input, got, want)
	}
}

// says checks that the answer to an input holds each of some texts.
func (c console) says(input string, texts ...string) {
	c.t.Helper()
	c.holds(c.run(input), texts...)
}

func (c console) holds(got string, texts ...string) {
	c.t.Helper()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			c.t.Fatalf("no %q in\n%s", text, got)
		}
	}
}

// exitsWith waits for the end of the program, which must leave the terminal as it found it.
func (c console) exitsWith(status int) {
	c.t.Helper()
	if got := c.ExitCode(); got != status {
		c.t.Fatalf("exit status %d, want %d; the screen is\n%s", got, status, c.Screen().Text)
	}
}

func (c console) file(name string) string {
	c.t.Helper()
	data, err := os.ReadFile(filepath.Join(c.dir, name))
	if err != nil {
		c.t.Fatal(err)
	}
	return string(data)
}

func TestPromptWelcomesAndEchoes(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	welcome := strings.Split(c.Screen().Text, "\n")
	if len(welcome) != 4 {
		t.Fatalf("the welcome is not three lines: %q", welcome)
	}
	// What it says to type must work.
	for input := range strings.SplitSeq(strings.TrimPrefix(welcome[1], "Type"), "then") {
		c.says(input, "0  1  2")
	}
	c.gives("6 * 7", "42")
	c.gives(`"a" + "b"`, `"ab"`)
	c.gives("let x = 1")
	c.gives(`print("hi")`, "hi")
	c.Send(tt.Ctrl('d'))
	c.exitsWith(0)
}

func TestPromptShowsWhatChanged(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.run("grid 1 x 3")
	c.gives("grid robots { R.. }",
		"    0  1  2",
		"  +---------+",
		"0 | R  .  . |",
		"  +---------+")
	c.says("step", "0 |[.][R] . |")
	c.says("board", "0 | .  R  . |")
	c.gives("let before = board")
	for _, input := range []string{"step; show", "watch step 1", "step; board"} {
		if got := c.run(input); strings.Count(got, "0 |") != 1 {
			t.Errorf("%s does not show the board once:\n%s", input, got)
		}
	}
	c.says("grid 300 x 400", "of 300 x 400")
	c.holds(c.Screen().Text, "grid> grid 300 x 400")
	c.says("place wall at (250, 350)", "[X]")
	if strings.Contains(c.Output(), "\x1b[0m") {
		t.Error("there is colour despite NO_COLOR")
	}
}

func TestPromptColours(t *testing.T) {
	t.Parallel()
	c := launch{color: true}.prompt(t)
	c.Send(`let s = "text" # why`)
	c.holds(c.WaitFor("# why").Styled, "35;22mlet", "\x1b[32m\"text\"", "\x1b[2m# why")
	c.Send(tt.Enter)
	c.run("grid robots { R.. }")
	c.holds(c.Screen().Styled, "1mR")

	c.clear()
	c.Send("let")
	c.shows(`grid> let s = "text" # why`)
	c.cursorAt(0, 9)
	c.Send(tt.Right)
	c.cursorAt(0, 26)
}

func TestPromptKeepsTheStateAfterAnError(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.run("let xs = [1]", "grid robots { R.. }")
	c.says("push(xs, 2); step; 1 // 0", "<prompt>:1:", "error:", "zero")
	c.gives("(xs, board.robots)", `([1], [(0, 0, "R")])`)
	c.says("stpe 2", "error:", "step")
}

func TestPromptCtrlC(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.run("let n = 5")
	c.clear()
	c.Send("n = 6", tt.Ctrl('c'))
	c.shows("grid> n = 6^C", "grid>")
	c.Send(tt.Ctrl('c'))
	c.WaitForEnd("Ctrl-D\ngrid>")

	c.clear()
	c.Send(`print("run" + "ning"); while true { n += 1 }`, tt.Enter)
	c.WaitFor("running")
	c.Send(tt.Ctrl('c'))
	c.holds(c.answer(), "stopped by Ctrl-C")
	c.gives("n", "5")

	c.clear()
	c.Send("while true { n += 1 }", tt.Enter, tt.Ctrl('c')) // before the loop has begun
	c.holds(c.answer(), "stopped by Ctrl-C")
	c.gives("n", "5")
}

// hardPuzzle keeps the solver busy for minutes.
const hardPuzzle = "grid puzzle { 0 15 8 3 / 12 11 7 4 / 14 10 6 5 / 9 13 2 1 }"

func TestSolverShowsProgressAndStops(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.run(hardPuzzle)
	c.clear()
	c.Send("solve within 1000", tt.Enter)
	c.holds(c.WaitFor("best so far").Text, "solving:", "lower bound")
	c.Send(tt.Ctrl('c'))
	if got := c.answer(); strings.Contains(got, "solving") || !strings.HasPrefix(got, "the best so far: ") {
		t.Errorf("the progress line did not give way to the best so far:\n%s", got)
	}
	c.holds(c.answer(), "stopped by Ctrl-C")
	c.gives("(board.blank, solution)", "((0, 0), none)")
}

func TestPromptTimeoutIsForEachInput(t *testing.T) {
	t.Parallel()
	c := launch{args: []string{"--timeout", "300ms"}}.prompt(t)
	c.says("while true { }", "time limit")
	c.gives(":vars", "there are no variables yet; make one with: let x = 1")
	c.says("while true { }", "time limit")
}

func TestPromptInput(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.clear()
	c.Send("let a = input()", tt.Enter)
	c.WaitForEnd("\n?")
	c.Send("Anx", tt.Backspace, "a ", tt.Enter)
	c.answer()
	c.gives("a", `"Ana "`)
	c.gives("[input(), input()]\n1\n2", "? 1", "? 2", `["1", "2"]`)

	for _, key := range []string{tt.Ctrl('c'), tt.Ctrl('d')} {
		c.clear()
		c.Send("a = input()", tt.Enter)
		c.WaitForEnd("\n?")
		c.Send(key)
		c.answer()
	}
	c.gives("[a]", "[none]")
	c.gives("input()\nstill", "? still", `"still"`)
}

func TestPromptOnADumbTerminal(t *testing.T) {
	t.Parallel()
	c := launch{env: []string{"TERM=dumb"}, color: true}.prompt(t)
	c.Send("grid robots {", tt.Enter)
	c.WaitForEnd("  ...")
	c.Send("R.. }", tt.Enter)
	c.WaitForEnd("0 | R  .  . |\n  +---------+\ngrid>")
	c.Send("dropped")
	c.WaitForEnd("dropped")
	c.Send(tt.Ctrl('c'))
	c.WaitForEnd("\ngrid>")
	c.Send("watch step 2", tt.Enter)
	c.WaitFor("0 | .  .  R |")
	c.WaitForEnd("\ngrid>")
	c.Send(tt.Ctrl('d'))
	c.exitsWith(0)
	if strings.Contains(c.Output(), "\x1b") {
		t.Errorf("a dumb terminal got an escape sequence: %q", c.Output())
	}
}

func TestPromptWithoutATerminal(t *testing.T) {
	t.Parallel()
	cmd := launch{args: []string{"-i", "a.grid"}, files: map[string]string{"a.grid": "let x = 2"}}.command(t, "grid")
	cmd.Stdin = strings.NewReader("if x > 1 {\r\n\tprint(input())\r\n}\r\nline\r\nx\t* 3")
	if out, err := cmd.CombinedOutput(); err != nil || string(out) != "line\n6\n" {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestPromptKeepsTheWindowTidy(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	if got := c.run("list(range(5000))"); strings.Count(got, "\n") > 9 || !strings.Contains(got, "only the start") {
		t.Errorf("a long value shows as\n%s", got)
	}
	c.Send("clear", tt.Enter)
	c.shows("grid>")
	c.says("let n = 1; 1 // 0", "division by zero", "this input is undone")
}
