//go:build unix

package stress

import (
	"os/exec"
	"syscall"
)

// startProcessGroup starts a command in a process group of its own, and returns the
// function that ends every process in it. Cancelling the command does so too.
func startProcessGroup(cmd *exec.Cmd) (end func(), err error) {
	kill := func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.SysProcAttr, cmd.Cancel = &syscall.SysProcAttr{Setpgid: true}, kill
	return func() { _ = kill() }, cmd.Start() // the group is usually gone already
}
