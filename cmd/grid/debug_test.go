package main

import (
	"testing"

	tt "github.com/gridlang/gridlang/internal/termtest"
)

const walker = `grid nuts { L.# }
let steps = 0
fn go(way) {
  apply moves way
  steps += 1
}
print("who is there?")
let name = input()
repeat 3 { go(R) }
`

func TestDebuggerIsDrivenByKeys(t *testing.T) {
	t.Parallel()
	c := launch{args: []string{"debug", "a.grid"}, files: map[string]string{"a.grid": walker}}.start(t)
	c.WaitFor("1=> grid nuts")
	c.Send("s", "next", tt.Enter) // a key, and a command typed out
	c.holds(c.WaitFor("7=> print").Text, "0 | L  .  # |", "* steps  0")
	c.Send("c")
	c.holds(c.WaitForEnd("\n?").Text, "who is there?")
	c.Send("Ana", tt.Enter)
	c.holds(c.WaitFor("failed").Text, "4=>", "is not possible", "in go, line 4", "at the top level, line 9")
	c.Send("u", tt.Left, "u", "u")
	c.holds(c.WaitFor("5=>   steps += 1").Text, "0 | H  .  L |", "* steps  1")
	c.Send("p", "name * 2", tt.Enter)
	c.WaitFor(`"AnaAna"`)
	c.Send(tt.Up, " ")
	c.holds(c.WaitFor("a breakpoint is set at line 4").Text, "*4")
	c.Send("continue")
	c.WaitFor("breakpoint before statement")
	c.Send("back", tt.Enter)
	c.WaitFor("9=> repeat")
	c.Send("q")
	c.exitsWith(0)
	c.shows("who is there?")
}

func TestCtrlCPausesTheDebugger(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.run("let n = 0")
	c.clear()
	c.Send(`:debug print("run" + "ning"); while true { n += 1 }`, tt.Enter)
	c.WaitFor("before statement 1")
	c.Send("c")
	c.WaitFor("\nrunning\n")
	c.Send(tt.Ctrl('c'))
	c.WaitFor("interrupted before statement")
	c.Send("q")
	c.holds(c.answer(), "everything is as it was before")
	c.gives("n", "0")

	c.run("fn twice(k) {\nreturn 2 * k\n}")
	c.clear()
	c.Send(":debug n = twice(21)", tt.Enter)
	c.WaitFor("before statement 1")
	c.Send("s")
	c.holds(c.WaitFor("2=>").Text, "return 2 * k", "* k  21")
	c.Send("c")
	c.WaitFor("ended after 2 statements")
	c.Send("q")
	c.answer()
	c.gives("n", "42")
	c.says(":undo", "undid: n = twice(21)")
}
