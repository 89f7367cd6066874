package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	tt "github.com/gridlang/gridlang/internal/termtest"
)

const altEnter = tt.Escape + tt.Enter

func TestPromptEditsALine(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	for _, test := range []struct {
		keys, want string
		col        int
	}{
		{tt.Delete + "\x00a", "a", 1},
		{"bc" + tt.Home + "a" + tt.End + "d", "abcd", 4},
		{"bc\x1b[7~a\x1b[8~d\x1bOHx", "xabcd", 1},
		{"abc" + tt.Left + tt.Left + tt.Delete + tt.Ctrl('d') + "z", "az", 2},
		{"one two" + tt.Ctrl('w') + tt.Ctrl('a') + tt.Ctrl('y'), "twoone", 3},
		{"one two\x1bb" + tt.Left + tt.Ctrl('w'), " two", 0},
		{"let число = 1\x1bb\x1b[1;5D\x1bd", "let  = 1", 4},
		{"ab cd\x1bb" + tt.Ctrl('k') + tt.Ctrl('u') + "x" + tt.Ctrl('y') + "y", "xab y", 5},
		{"a" + tt.Ctrl('t') + "b" + tt.Ctrl('t'), "ba", 2},
		{"one two" + tt.Ctrl('u') + "\x1f\x1f!", "one !", 5},
		{"日本語" + tt.Left + tt.Left + "x", "日x本語", 3},
		{"a😀b" + tt.Left + tt.Backspace + "🥜", "a🥜b", 3},
		{"e\u0301" + tt.Backspace + "\x1b[15~\x1b[[Aq", "q", 1},
	} {
		c.clear()
		c.Send(test.keys)
		c.shows("grid> " + test.want)
		c.cursorAt(0, len("grid> ")+test.col)
		c.Send(tt.Ctrl('c'))
	}
}

func TestPromptFoldsALongLine(t *testing.T) {
	t.Parallel()
	c := launch{width: 12, height: 10}.prompt(t)
	c.clear()
	c.Send(`"abcde`)
	c.cursorAt(1, 0)
	c.Send(tt.Backspace, `😀😀"`)
	c.shows(`grid> "abcd`, `😀😀"`)
	c.Send(tt.Home, tt.Right, tt.Delete)
	c.shows(`grid> "bcd😀`, `😀"`)
	c.Resize(40, 10)
	c.shows(`grid> "bcd😀😀"`)
	c.cursorAt(0, 7)
}

func TestPromptOnATerminalWithNoSize(t *testing.T) {
	t.Parallel()
	c := console{Terminal: tt.Start(t, launch{}.command(t, "grid"), 0, 0), t: t}
	c.WaitForEnd("grid>")
	c.Send("scat", tt.Tab)
	c.WaitForEnd("grid> scatter")
	c.Send(tt.Left, tt.Left, "x")
	c.WaitForEnd("grid> scattexr")
}

func TestPromptEditsSeveralLines(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.clear()
	for i, line := range []struct {
		text   string
		indent int
	}{{"fn f(n) {", 2}, {"if n > 0 {", 4}, {"return n +", 4}, {"1", 4}, {"}", 2}} {
		c.Send(line.text, tt.Enter)
		c.cursorAt(i+1, len("  ... ")+line.indent)
	}
	c.Send("}", tt.Enter)
	typed := []string{"grid> fn f(n) {", "  ...   if n > 0 {", "  ...     return n +", "  ...     1", "  ...   }", "  ... }"}
	c.shows(append(typed, "grid>")...)

	c.clear()
	c.Send(tt.Up)
	c.shows(typed...)
	c.Send(tt.Up, tt.Up, tt.End, "0", tt.Enter)
	c.cursorAt(4, 10)
	c.Send("print(n)", altEnter)
	c.answer()
	c.gives("f(1)", "11")

	c.gives("\"\"\"a\n b\"\"\"", `"a\n b"`)
	c.clear()
	c.Send("if true {", tt.Enter, tt.Enter)
	c.WaitFor("not finished")
	c.Send(altEnter)
	c.holds(c.answer(), "error:")
	c.says("grid nuts\n", "error:")
}

func TestPromptScrollsATallInput(t *testing.T) {
	t.Parallel()
	c := launch{width: 70, height: 5}.prompt(t)
	c.Paste("sum([1,\n2,\n3,\n4,\n5,\n6,\n7])")
	c.shows("  ... 3,", "  ... 4,", "  ... 5,", "  ... 6,", "  ... 7])")
	c.Send(strings.Repeat(tt.Up, 6), tt.End, "100,")
	c.WaitFor("grid> sum([1,100,\n  ... 2,")
	c.Send(altEnter)
	c.WaitForEnd("  ... 7])\n128\ngrid>")
}

func TestPromptTakesAPaste(t *testing.T) {
	t.Parallel()
	const script = "grid nuts {\n\tL.#\n\t#..\n}\n\nlet p =\t[board.count,\n\t\"a\tb\"]\n" +
		"if p\t{\n\tprint(len(p[1]))\n}\nelse {\n\tprint(0)\n}\np[0] + 40\n:undo\n\"end\"\n"
	for name, paste := range map[string]func(console){
		"marked":             func(c console) { c.Paste(script) },
		"unmarked":           func(c console) { c.Send(strings.ReplaceAll(script, "\n", "\r")) },
		"unmarked with CRLF": func(c console) { c.Send(strings.ReplaceAll(script, "\n", "\r\n")) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := launch{width: 80, height: 50}.prompt(t)
			c.clear()
			paste(c)
			c.WaitForEnd("\n\"end\"\ngrid>")
			got := c.answer()
			c.holds(got, "0 | L  .  # |", "\n3\n42\nundid")
			if strings.Contains(got, "error") || strings.Count(c.Screen().Text, "grid nuts {\n") != 1 {
				t.Errorf("the screen is\n%s", c.Screen().Text)
			}
		})
	}
}

func TestPromptRunsAPasteAsOneInput(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	for _, test := range [][2]string{
		{"print(twice(1))\nfn twice(n) { return 2 * n }\ntwice(2)\ntwice(3)\n", "2\n4\n6"},
		{"grid> twice(\n  ... 4)\n8\ngrid> 9\n", "8\n9"},
		{"let lost = 1\nlost\nlost // 0\n", "1\n<prompt>:3:"},
	} {
		c.clear()
		c.Paste(test[0])
		c.holds(c.answer(), test[1])
	}
	c.says("lost", "error:")

	c.clear()
	written := len(c.Output())
	c.Send(`len("`, strings.Repeat("x", 1000), `")`, tt.Enter)
	c.holds(c.answer(), "1000")
	if written = len(c.Output()) - written; written > 20_000 {
		t.Errorf("1000 pasted characters wrote %d bytes", written)
	}
}

func TestPromptCompletes(t *testing.T) {
	t.Parallel()
	c := launch{files: map[string]string{"boards/first one.txt": "", "boards/\x1b[2J": ""}}.prompt(t)
	c.run("let answer = 42; grid puzzle 3")
	c.clear()
	for _, step := range [][2]string{
		{"pla", "grid> place"}, {"la", "grid> place larry"}, {"", "grid> place larry at"},
		{"(ans", "(answer"}, {", board.bl", "board.blank"}, {".r", "blank.row"},
		{`); load nuts "bo`, `"boards/`}, {"", `"boards/first one.txt"`},
	} {
		c.Send(step[0], tt.Tab)
		c.WaitForEnd(step[1])
	}
	c.Send(tt.Ctrl('c'))

	c.clear()
	c.Send("place ", tt.Tab)
	c.shows("grid> place", "robot  nut    wall   larry")
	c.Send(tt.Tab, tt.Right)
	c.WaitFor("grid> place nut\n")
	c.Send(tt.Escape)
	c.shows("grid> place")
	c.Send(tt.Tab, tt.Tab)
	c.WaitFor("grid> place robot\n")
	c.Send(tt.Enter, "U")
	c.shows("grid> place robot U")
}

func TestPromptCompletesChoicesWiderThanTheWindow(t *testing.T) {
	t.Parallel()
	c := launch{width: 16, height: 12}.prompt(t)
	c.run("let a_name_far_too_long_1 = 1; let a_name_far_too_long_2 = 2")
	c.clear()
	c.Send("a_", tt.Tab, tt.Tab)
	c.WaitFor("long_1\n")
	c.Send(tt.Down, tt.Enter, tt.Enter)
	c.WaitForEnd("\n2\ngrid>")
}

func TestPromptHistory(t *testing.T) {
	t.Parallel()
	first := launch{}.prompt(t)
	second := launch{dir: first.dir}.prompt(t)
	first.run("let alpha = [1,\n2]")
	second.run("let beta = 2")
	first.run("7 * 6", "7 * 6")
	info, err := os.Stat(filepath.Join(first.dir, ".local/state/gridlang/history"))
	if err != nil || info.Mode().Perm() != 0o600 {
		t.Fatalf("the history is not private: %v, %v", info, err)
	}

	c := launch{dir: first.dir}.prompt(t)
	c.clear()
	c.Send(tt.Up, tt.Up)
	c.shows("grid> let beta = 2")
	c.Send(tt.Down, tt.Down, "let", tt.Up, tt.Up)
	c.shows("grid> let alpha = [1,", "  ... 2]")
	c.Send(tt.Down, tt.Down)
	c.shows("grid> let")

	c.Send(tt.Ctrl('r'), "LET")
	c.shows("grid> let beta = 2", "search: LET")
	c.Send(tt.Ctrl('r'))
	c.shows("grid> let alpha = [1,", "  ... 2]", "search: LET")
	c.Send("x")
	c.WaitForEnd("search (no match): LETx")
	c.Send(tt.Ctrl('g'))
	c.shows("grid> let")
	c.Send(tt.Ctrl('r'), "alp", tt.Enter)
	c.answer()
	c.gives("alpha", "[1, 2]")
}

func TestPromptWorksWithoutItsHistory(t *testing.T) {
	t.Parallel()
	c := launch{files: map[string]string{".local": "no folder"}}.prompt(t)
	c.holds(c.Screen().Text, "warning: history will not be kept")
	c.gives("1 + 1", "2")
	c.Send(tt.Up)
	c.WaitForEnd("2\ngrid> 1 + 1")
}

func TestPromptSurvivesAnyKeys(t *testing.T) {
	t.Parallel()
	keys := []string{
		"s", "t", "p", " ", "1", "{", "}", "(", ")", `"`, ".", "#", "日", "\u0301", "😀", "\u200d", "\xff",
		tt.Enter, tt.Tab, tt.Tab, tt.Backspace, tt.Delete, tt.Up, tt.Down, tt.Left, tt.Right, tt.Home, tt.End,
		altEnter, "\x1b[Z", "\x1b[5~", "\x1b[6~", "\x1bb", "\x1bf", "\x1bd", "\x1b\x7f", "\x1b<", "\x1b>", "\x1f",
		"\x1b[200~a\t{\r\x07b\x1b[201~", "\x1b[200~[\r\x1b[201~", "\x1b[200~\x1b[201~",
	}
	for _, letter := range []byte("gklorstuwy") {
		keys = append(keys, tt.Ctrl(letter))
	}
	random := rand.New(rand.NewPCG(3, 4))
	c := launch{color: true}.prompt(t)
	for round := range 100 {
		c.Resize(1+random.IntN(30), 1+random.IntN(8))
		written := len(c.Output())
		for range 40 {
			c.Send(keys[random.IntN(len(keys))])
		}
		c.Wait("an answer to the keys", func(tt.Screen) bool { return len(c.Output()) > written })
		// Ctrl-C is left out: it would be a signal, and drop the keys, whenever an input is running.
		c.Send(tt.Ctrl('g'), altEnter, fmt.Sprintf("%d + 1000000", round+1), altEnter)
		answer := strconv.Itoa(round + 1000001)
		c.Wait(answer, func(tt.Screen) bool { return strings.Contains(c.Output()[written:], answer) })
	}
}
