package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	tt "github.com/gridlang/gridlang/internal/termtest"
)

const endlessWatch = "grid robots { R.... }; watch step 1000000000"

func TestWatchKeys(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.clear()
	c.Send(endlessWatch, tt.Enter)
	c.WaitFor("4/s")
	c.Send("++-")
	c.WaitFor("8/s")
	c.Send(" ")
	step := 0
	if found := regexp.MustCompile(`\nstep (\d+)`).FindStringSubmatch(c.WaitFor("paused").Text); found != nil {
		step, _ = strconv.Atoi(found[1])
	}
	c.Send("n", tt.Right)
	c.holds(c.WaitFor(fmt.Sprintf("\nstep %d", step+2)).Text, "paused")
	c.Send(" ")
	c.WaitFor("8/s")
	c.Send("q", "6 * 7", tt.Enter)
	got := c.WaitForEnd("42\ngrid>").Text
	if strings.Count(got, "0 |") != 1 || strings.Contains(got, "pause") || !strings.Contains(got, "0 | L  .") {
		t.Errorf("the last frame does not stand alone:\n%s", got)
	}
	if strings.Count(c.Output(), "\x1b[2J") != 1 || strings.Count(c.Output(), "0  1  2") != 2 {
		t.Error("the animation cleared the screen, or drew again what had not changed")
	}
}

func TestWatchLeavesWhatWasTypedAhead(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.Send("grid robots { R.. }; watch step 2\r", `"q n" + " "`, tt.Enter)
	c.WaitForEnd("\"q n \"\ngrid>")
}

func TestWatchInAScript(t *testing.T) {
	t.Parallel()
	c := launch{args: []string{"-e", endlessWatch + `; print("got", input()); input()`}}.start(t)
	c.WaitFor("4/s")
	c.Send("q")
	c.WaitForEnd("-+")
	c.Send("first", tt.Enter)
	c.WaitFor("got first")
	c.Send(tt.Ctrl('c'))
	c.exitsWith(exitInterrupted)

	c = launch{args: []string{"-e", endlessWatch}}.start(t)
	c.WaitFor("4/s")
	c.Send(tt.Ctrl('c'))
	c.exitsWith(exitInterrupted)
}

func TestWatchWithoutKeys(t *testing.T) {
	t.Parallel()
	cmd := launch{args: []string{"-e", "grid robots { R.. }; watch step 2; print(input())"}}.command(t, "grid")
	cmd.Stdin = strings.NewReader("q piped\n")
	c := console{Terminal: tt.Start(t, cmd, 80, 24), t: t}
	c.exitsWith(0)
	c.holds(c.Output(), "step 1", "step 2", "q piped")
}

func TestAPausedWatchStepsBack(t *testing.T) {
	t.Parallel()
	c := launch{args: []string{"-e", endlessWatch}}.start(t)
	c.WaitFor("step 1")
	c.Send(" ")
	c.WaitFor("b: back")
	c.Send(strings.Repeat("b", 200))
	c.WaitFor("start")
	c.Send("nnn", tt.Left)
	c.holds(c.WaitFor("step 2").Text, "paused")
	c.Send("q")
	c.exitsWith(0)
}

func TestALargeWatchedBoardCanBePanned(t *testing.T) {
	t.Parallel()
	c := launch{args: []string{"-e", "grid 200; place robot R at (0, 0); watch step 1000000000"}}.start(t)
	c.WaitFor("w a s d: pan")
	c.Send(" ", strings.Repeat("sd", 60))
	c.WaitFor("-199 and columns 164-199 of")
	c.Send("f")
	c.WaitFor("(rows 0-")
	c.Send("q")
	c.exitsWith(0)
}

func TestATracesCaptionHeadsItsFrame(t *testing.T) {
	t.Parallel()
	c := launch{args: []string{"-e", "grid robots { R. }; trace step"}}.start(t)
	c.holds(c.WaitFor("| .  R |").Text, "+\n\nstep 1\n    0  1\n")
	c.exitsWith(0)
}
