//go:build unix

package termtest

import (
	"os"
	"os/exec"
	"syscall"
)

// attach makes tty the controlling terminal of cmd, and each of its streams that is not yet set.
func attach(cmd *exec.Cmd, tty *os.File) {
	controlling := 0
	if cmd.Stderr == nil {
		cmd.Stderr, controlling = tty, 2
	}
	if cmd.Stdout == nil {
		cmd.Stdout, controlling = tty, 1
	}
	if cmd.Stdin == nil {
		cmd.Stdin, controlling = tty, 0
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: controlling}
}
