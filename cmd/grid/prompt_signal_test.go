//go:build unix

package main

import (
	"os/exec"
	"syscall"
	"testing"

	tt "github.com/gridlang/gridlang/internal/termtest"
)

func TestSignalsRestoreTheTerminal(t *testing.T) {
	t.Parallel()
	for signal, status := range map[syscall.Signal]int{syscall.SIGTERM: -1, syscall.SIGHUP: -1, syscall.SIGQUIT: 131} {
		c := launch{}.prompt(t)
		if c.IsNormal() {
			t.Fatal("the prompt has not changed the terminal's modes")
		}
		c.Signal(signal)
		c.exitsWith(status)

		c = launch{args: []string{"-e", endlessWatch}}.start(t)
		c.WaitFor("4/s")
		c.Signal(signal)
		c.exitsWith(status)
	}
}

// underBash runs a command line with job control.
func underBash(t *testing.T, commands string) console {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("there is no bash to control the job")
	}
	cmd := launch{args: []string{"-mc", commands}}.command(t, "bash")
	return console{Terminal: tt.Start(t, cmd, 80, 40), t: t}
}

func TestCtrlZ(t *testing.T) {
	t.Parallel()
	// Each time the job stops, the shell waits for a line.
	c := underBash(t, "grid; echo first stop; read; fg; echo second stop; read; fg")
	stopAndResume := func(stop string) {
		c.Send(tt.Ctrl('z'))
		c.WaitFor(stop)
		if !c.IsNormal() {
			t.Fatalf("the terminal was not restored at the %s", stop)
		}
		c.Send(tt.Enter)
	}
	c.WaitForEnd("grid>")
	c.Send(endlessWatch)
	c.WaitForEnd(endlessWatch)
	stopAndResume("first stop")
	c.WaitForEnd(endlessWatch)
	c.Send(tt.Enter)
	c.WaitFor("4/s")
	stopAndResume("second stop")
	c.WaitForEnd("skip to the end")
	c.Send("q")
	c.WaitForEnd("\ngrid>")
	c.Send(tt.Ctrl('d'))
	c.exitsWith(0)
}

func TestAStoppedPromptCanBeKilled(t *testing.T) {
	t.Parallel()
	c := underBash(t, `grid; kill %1; while kill -0 %1 2>/dev/null; do read -t 0.05; jobs >/dev/null; done; exit 7`)
	c.WaitForEnd("grid>")
	c.Send(tt.Ctrl('z'))
	c.exitsWith(7)
}

func TestWatchInTheBackgroundLeavesTheKeysAlone(t *testing.T) {
	t.Parallel()
	c := underBash(t, `grid -e 'grid robots { R.. }; watch step 2' & wait $!`)
	c.exitsWith(0)
	c.holds(c.Output(), "step 2")
}

func TestCtrlZWithNoShellDoesNotHang(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.gives("1 +"+tt.Ctrl('z')+" 1", "2")
}
