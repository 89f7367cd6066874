package terminal

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"time"
)

// Mode is how the terminal treats what is typed.
type Mode uint8

// The modes. In all of them a written "\n" starts a new line.
const (
	// Normal is how the terminal was found: it echoes, and hands over whole lines.
	Normal Mode = iota
	// Keys hands over each key, unechoed. Ctrl-C is still the interrupt signal,
	// and the caller must catch it, as with Interruptible.
	Keys
	// Raw is Keys in which Ctrl-C is a key too, and a paste comes as one key.
	Raw
)

const (
	pasteOn    = "\x1b[?2004h"
	pasteOff   = "\x1b[?2004l"
	hideCursor = "\x1b[?25l"
	showCursor = "\x1b[?25h"
)

// Enter switches to a mode, and returns the function that switches back. Calls
// nest. The terminal is also put right if a signal stops or ends the process.
// If standard input is no terminal, Enter does nothing.
func (t *Terminal) Enter(mode Mode) (leave func()) {
	if !t.inTTY {
		return func() {}
	}
	t.guard.Do(t.guardSignals)
	previous := t.setMode(mode)
	return func() { t.setMode(previous) }
}

func (t *Terminal) setMode(mode Mode) (previous Mode) {
	t.mu.Lock()
	defer t.mu.Unlock()
	previous, t.mode = t.mode, mode
	t.apply(mode)
	return previous
}

// apply puts the device in a mode. The caller holds t.mu. The device refuses
// only once it is gone, and then reading from it says so.
func (t *Terminal) apply(mode Mode) {
	if mode == t.applied {
		return
	}
	if t.applied == Normal {
		var err error
		if t.normal, err = getState(os.Stdin); err != nil {
			return
		}
	}
	_ = setState(os.Stdin, t.normal, mode)
	if t.CanRedraw() && mode == Raw {
		t.print(pasteOn)
	} else if t.CanRedraw() && t.applied == Raw {
		t.print(pasteOff)
	}
	t.applied = mode
}

// HideCursor hides the cursor until show is called.
func (t *Terminal) HideCursor() (show func()) {
	if !t.CanRedraw() {
		return func() {}
	}
	t.guard.Do(t.guardSignals)
	set := func(hidden bool, sequence string) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.hidden = hidden
		t.print(sequence)
	}
	set(true, hideCursor)
	return func() { set(false, showCursor) }
}

// release leaves the terminal as it was found. The caller holds t.mu.
func (t *Terminal) release() {
	t.apply(Normal)
	if t.hidden {
		t.print(showCursor)
	}
}

// earlyInterruptGrace is how long work may go on when Ctrl-C was typed before
// it began: long enough for a short statement, at which the key was not aimed.
const earlyInterruptGrace = 200 * time.Millisecond

// Interruptible returns a context that Ctrl-C cancels, even one that was typed
// a moment too early and so waits among the keys.
func (t *Terminal) Interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	if !t.readsKeys() || !strings.Contains(t.TypedAhead(), "\x03") {
		return ctx, stop
	}
	timer := time.AfterFunc(earlyInterruptGrace, stop)
	return ctx, func() {
		timer.Stop()
		stop()
	}
}

// readsKeys reports whether the terminal is in a mode that hands over single keys.
func (t *Terminal) readsKeys() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.mode != Normal
}
