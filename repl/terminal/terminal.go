// Package terminal is the process's terminal: its keys, its modes, its size,
// and what the grid command draws on it.
//
// Keys are read only while someone waits for one, and those not yet used stay
// in one queue, so no reader steals input from the next.
package terminal

import (
	"os"
	"sync"
	"sync/atomic"

	"golang.org/x/term"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
)

// The size assumed for a terminal that reports none.
const (
	defaultWidth  = 80
	defaultHeight = 24
)

// Terminal is standard input, output and error, whether or not they are
// terminals. One goroutine at a time may read from it and draw on it.
type Terminal struct {
	// Language is that of standard output, and ErrorLanguage that of standard error. They are set before anything is drawn.
	Language, ErrorLanguage msg.Language
	ErrorPainter            style.Painter // for standard error

	inTTY, outTTY, errTTY bool
	color                 bool
	escapes               bool // the terminal understands escape sequences

	input input

	mu      sync.Mutex // guards the rest, which signals change too
	mode    Mode
	applied Mode      // differs from mode while the process is stopped
	normal  ttyState  // how the terminal was found
	hidden  bool      // the cursor is hidden
	guard   sync.Once // starts the watch for signals

	stopped atomic.Bool // Ctrl-Z has released the terminal, and holds mu
	resumed atomic.Bool // the process was stopped, and no one has been told
}

// New returns the process's terminal. Color says whether to use colour on standard output.
func New(color bool) *Terminal {
	t := &Terminal{inTTY: Is(os.Stdin), outTTY: Is(os.Stdout), errTTY: Is(os.Stderr), color: color}
	t.escapes = os.Getenv("TERM") != "dumb" &&
		(!t.outTTY || EnableEscapes(os.Stdout)) && (!t.errTTY || EnableEscapes(os.Stderr))
	return t
}

// Is reports whether a file is a terminal.
func Is(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Say puts a sentence into the terminal's language.
func (t *Terminal) Say(text msg.Text, args ...any) string {
	return msg.New(text, args...).In(t.Language)
}

// Color reports whether standard output is to be in colour.
func (t *Terminal) Color() bool { return t.color }

// Paint returns text in a style, or as it is if colour is off.
func (t *Terminal) Paint(s style.Style, text string) string {
	return style.Painter(t.color).Paint(s, text)
}

// HasKeys reports whether standard input is a terminal.
func (t *Terminal) HasKeys() bool { return t.inTTY }

// CanRedraw reports whether standard output is a terminal whose cursor can be moved.
func (t *Terminal) CanRedraw() bool { return t.outTTY && t.escapes }

// Size returns the window's columns and rows, or 80 and 24 if it has no size.
func (t *Terminal) Size() (width, height int) { return sizeOf(os.Stdout) }

func sizeOf(file *os.File) (width, height int) {
	width, height, err := term.GetSize(int(file.Fd()))
	if err != nil || width <= 0 || height <= 0 {
		return defaultWidth, defaultHeight
	}
	return width, height
}

// Write writes to standard output.
func (t *Terminal) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

// print writes what only steers the terminal, where a failure leaves nothing to do.
func (t *Terminal) print(s string) { _, _ = os.Stdout.WriteString(s) }
