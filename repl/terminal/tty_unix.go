//go:build unix

package terminal

import (
	"errors"
	"os"
	"os/signal"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gridlang/gridlang/internal/shutdown"
)

type ttyState = unix.Termios

// EnableEscapes makes a terminal act on escape sequences such as colours, and reports whether it does.
// Only a Windows console has to be asked.
func EnableEscapes(*os.File) bool { return true }

func getState(file *os.File) (ttyState, error) {
	state, err := unix.IoctlGetTermios(int(file.Fd()), getTermios)
	if err != nil {
		return ttyState{}, err
	}
	return *state, nil
}

// setState puts a terminal whose normal state is state in a mode.
func setState(file *os.File, state ttyState, mode Mode) error {
	if mode != Normal {
		state.Lflag &^= unix.ECHO | unix.ECHONL | unix.ICANON | unix.IEXTEN
		state.Iflag &^= unix.ICRNL | unix.INLCR | unix.IGNCR | unix.ISTRIP | unix.IXON
		state.Cc[unix.VMIN], state.Cc[unix.VTIME] = 1, 0
	}
	if mode == Raw {
		state.Lflag &^= unix.ISIG
	}
	return unix.IoctlSetTermios(int(file.Fd()), setTermios, &state)
}

// readKeys returns what is typed within a time, which may be nothing.
func readKeys(file *os.File, wait time.Duration) ([]byte, error) {
	data := make([]byte, 4096)
	n, err := readPlain(file, data, wait)
	return data[:n], err
}

// readPlain reads what comes within a time, which may be nothing.
func readPlain(file *os.File, p []byte, wait time.Duration) (int, error) {
	// This is select, since macOS cannot poll a terminal.
	fd := int(file.Fd())
	var ready unix.FdSet
	ready.Set(fd)
	timeout := unix.NsecToTimeval(wait.Nanoseconds())
	n, err := unix.Select(fd+1, &ready, nil, nil, &timeout)
	if n == 0 || errors.Is(err, unix.EINTR) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	return file.Read(p)
}

// guardSignals puts the terminal right before a signal stops or ends the
// process. It lasts as long as the process, since Go cannot give a stop signal
// its usual effect back once it has been caught.
func (t *Terminal) guardSignals() {
	shutdown.Register(func() {
		if !t.stopped.Load() {
			t.mu.Lock() // and kept, so that no mode is entered before the process ends
			t.release()
		}
	})
	shutdown.On(unix.SIGTERM, unix.SIGHUP, unix.SIGQUIT)
	if signal.Ignored(unix.SIGTSTP) {
		return
	}
	stops := make(chan os.Signal, 4)
	signal.Notify(stops, unix.SIGTSTP)
	go func() {
		for range stops {
			go t.stop(os.Getpid())
		}
	}()
}

// inBackground reports whether another job has the terminal.
func inBackground(file *os.File) bool {
	foreground, err := unix.IoctlGetInt(int(file.Fd()), unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0)
	return err == nil && foreground != group
}

// suspend does what Ctrl-Z does in the normal mode: it stops the whole job.
func (t *Terminal) suspend() { t.stop(0) }

// stop stops a process, or with 0 this process's group, and returns when it goes on.
func (t *Terminal) stop(pid int) {
	leader, _ := unix.Getsid(0)
	if group, _ := unix.Getpgid(0); group == leader {
		return // no shell is there to bring the job back
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)

	t.release()
	t.stopped.Store(true)
	if unix.Kill(pid, unix.SIGSTOP) == nil {
		<-continued
	}
	// After the shell's bg or kill the terminal is still not ours, and no signal says when it is.
	for t.mode != Normal && inBackground(os.Stdin) {
		time.Sleep(lookInterval)
	}
	t.stopped.Store(false)
	t.apply(t.mode)
	if t.hidden {
		t.print(hideCursor)
	}
	t.resumed.Store(true)
}
