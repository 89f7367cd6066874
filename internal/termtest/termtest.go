// Package termtest runs a program on a pseudo-terminal, and lets a test type at
// it and wait for what a terminal would show. Nothing in it waits by the clock,
// except to give up.
package termtest

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// patience is how long a wait lasts before the test fails. It is long for the sake of a loaded machine.
const patience = 90 * time.Second

// Keys, as a terminal sends them.
const (
	Enter     = "\r"
	Tab       = "\t"
	Escape    = "\x1b"
	Backspace = "\x7f"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	Home      = "\x1b[1~"
	End       = "\x1b[4~"
	Delete    = "\x1b[3~"
)

// Ctrl returns what Ctrl and a letter send.
func Ctrl(letter byte) string { return string(rune(letter & 0x1f)) }

// Terminal is a running program and its screen.
type Terminal struct {
	t      testing.TB
	cmd    *exec.Cmd
	pty    *os.File
	normal *term.State   // the terminal's modes before the program began
	ended  chan struct{} // closed once the program has ended and all its output is read

	mu      sync.Mutex
	screen  *vt.Emulator
	output  strings.Builder
	changed chan struct{} // closed and replaced at each change of the screen
}

// Start runs cmd on a terminal of a size; 0 by 0 is one that reports no size.
// Standard streams that cmd already has stay as they are. The program gets
// TERM=xterm-256color and no NO_COLOR unless cmd.Env is set, and is killed when
// the test ends. Where there are no pseudo-terminals, the test is skipped.
func Start(t testing.TB, cmd *exec.Cmd, width, height int) *Terminal {
	t.Helper()
	master, tty, err := pty.Open()
	if errors.Is(err, pty.ErrUnsupported) {
		t.Skip("this system has no pseudo-terminals")
	}
	s := &Terminal{t: t, cmd: cmd, pty: master, ended: make(chan struct{}), changed: make(chan struct{})}
	s.check(err)
	s.screen = vt.NewEmulator(80, 24)
	if width > 0 {
		s.Resize(width, height)
	}
	s.normal, err = term.GetState(int(tty.Fd()))
	s.check(err)
	if cmd.Env == nil {
		cmd.Env = Env()
	}
	attach(cmd, tty)
	s.check(cmd.Start())
	s.check(tty.Close())

	// The emulator blocks until its answers to the program's queries are read.
	go func() { _, _ = io.Copy(io.Discard, s.screen) }()
	go s.follow()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it has often ended by now
		select {
		case <-s.ended:
		case <-time.After(patience):
			t.Error("something still holds the terminal")
		}
		s.check(master.Close())
		s.check(s.screen.InputPipe().(io.Closer).Close())
	})
	return s
}

// Env returns the environment of a colour terminal in English, followed by settings such as "TERM=dumb".
func Env(settings ...string) []string {
	// The race detector otherwise sleeps for a second at every exit.
	env := append(os.Environ(), "TERM=xterm-256color", "NO_COLOR=", "LC_ALL=C.UTF-8", "GORACE=atexit_sleep_ms=0")
	return append(env, settings...)
}

func (s *Terminal) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// follow draws the program's output until it ends.
func (s *Terminal) follow() {
	defer close(s.ended)
	data := make([]byte, 1<<16)
	for {
		n, err := s.pty.Read(data)
		s.mu.Lock()
		s.output.Write(data[:n])
		_, _ = s.screen.Write(data[:n]) // it fails only once closed
		close(s.changed)
		s.changed = make(chan struct{})
		s.mu.Unlock()
		if err != nil {
			_ = s.cmd.Wait() // ExitCode tells how it went
			return
		}
	}
}

// Send types keys, all at once.
func (s *Terminal) Send(keys ...string) {
	s.t.Helper()
	_, err := s.pty.WriteString(strings.Join(keys, ""))
	s.check(err)
}

// Paste sends text as a terminal with bracketed paste does.
func (s *Terminal) Paste(text string) {
	s.t.Helper()
	s.Send("\x1b[200~", strings.ReplaceAll(text, "\n", "\r"), "\x1b[201~")
}

// Resize changes the window's size.
func (s *Terminal) Resize(width, height int) {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.screen.Resize(width, height)
	s.check(pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

// Signal sends the program a signal.
func (s *Terminal) Signal(signal os.Signal) {
	s.t.Helper()
	s.check(s.cmd.Process.Signal(signal))
}

// Screen is what the window shows at one moment.
type Screen struct {
	Text     string // its rows, without spaces at their ends or empty rows at the foot
	Styled   string // the same with the escape sequences of its colours
	Row, Col int    // the cursor, from 0
}

// Screen returns what the window shows now.
func (s *Terminal) Screen() Screen {
	s.mu.Lock()
	defer s.mu.Unlock()
	rows := strings.Split(s.screen.String(), "\n")
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " \r")
	}
	cursor := s.screen.CursorPosition()
	text := strings.TrimRight(strings.Join(rows, "\n"), "\n")
	return Screen{Text: text, Styled: s.screen.Render(), Row: cursor.Y, Col: cursor.X}
}

// Output returns every byte that the program has written so far.
func (s *Terminal) Output() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.String()
}

// Wait waits until the screen satisfies ok, and returns that screen. What names it for a failure.
func (s *Terminal) Wait(what string, ok func(Screen) bool) Screen {
	s.t.Helper()
	timeout := time.After(patience)
	for ended := false; ; {
		s.mu.Lock()
		changed := s.changed
		s.mu.Unlock()
		screen := s.Screen()
		if ok(screen) {
			return screen
		}
		if ended {
			s.t.Fatalf("the program ended without showing %s; the screen is\n%s", what, screen.Text)
		}
		select {
		case <-changed:
		case <-s.ended:
			ended = true
		case <-timeout:
			s.t.Fatalf("gave up waiting for %s; the cursor is at (%d, %d) and the screen is\n%s",
				what, screen.Row, screen.Col, screen.Text)
		}
	}
}

// WaitFor waits until the screen holds text, which may span rows.
func (s *Terminal) WaitFor(text string) Screen {
	s.t.Helper()
	return s.Wait("\n"+text+"\n", func(screen Screen) bool { return strings.Contains(screen.Text, text) })
}

// WaitForEnd waits until text is the last thing on the screen.
func (s *Terminal) WaitForEnd(text string) Screen {
	s.t.Helper()
	return s.Wait("at its end\n"+text+"\n", func(screen Screen) bool { return strings.HasSuffix(screen.Text, text) })
}

// ExitCode waits for the program to end and returns its exit status, or -1 if a
// signal ended it. The test fails unless the terminal was left as it was found.
func (s *Terminal) ExitCode() int {
	s.t.Helper()
	select {
	case <-s.ended:
	case <-time.After(patience):
		s.t.Fatalf("the program did not end; the screen is\n%s", s.Screen().Text)
	}
	if !s.IsNormal() {
		s.t.Errorf("the terminal was not restored; the screen is\n%s", s.Screen().Text)
	}
	return s.cmd.ProcessState.ExitCode()
}

// IsNormal reports whether the terminal is as it was at the start: the same
// modes, the cursor shown, and bracketed paste off.
func (s *Terminal) IsNormal() bool {
	s.t.Helper()
	state, err := term.GetState(int(s.pty.Fd()))
	s.check(err)
	s.mu.Lock()
	defer s.mu.Unlock()
	output := s.output.String()
	pasteOn := strings.LastIndex(output, "\x1b[?2004h") > strings.LastIndex(output, "\x1b[?2004l")
	return *state == *s.normal && !s.screen.CursorHidden() && !pasteOn
}
