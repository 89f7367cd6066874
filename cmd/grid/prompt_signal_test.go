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

func TestCtrlZ(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("there is no bash to control the job")
	}
	// Each time the job stops, the shell waits for a line.
	cmd := launch{args: []string{"-mc", "grid; echo first stop; read; fg; echo second stop; read; fg"}}.command(t, "bash")
	c := console{Terminal: tt.Start(t, cmd, 80, 40), t: t}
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

func TestCtrlZWithNoShellDoesNotHang(t *testing.T) {
	t.Parallel()
	c := launch{}.prompt(t)
	c.gives("1 +"+tt.Ctrl('z')+" 1", "2")
}
