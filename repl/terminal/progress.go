package terminal

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/world"
)

// StatusLine is a line on standard error that is drawn over itself, if that is a terminal. It
// uses only the carriage return and spaces, which a dumb terminal has too.
type StatusLine struct{ widest int }

// Show replaces the line's text.
func (l *StatusLine) Show(text string) {
	if Is(os.Stderr) {
		width, _ := sizeOf(os.Stderr)
		room := max(0, width-3) // the last columns stay free for the "^C" that the terminal may echo
		text = style.Fit(text, room)
		l.widest = min(max(l.widest, style.Width(text)), room)
		fmt.Fprint(os.Stderr, "\r", style.Pad(text, l.widest))
	}
}

// Erase takes the line away.
func (l *StatusLine) Erase() {
	if l.widest > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", l.widest+len("^C"), "")
	}
}

// KeepDrawing calls draw after a delay, and then ten times a second. Stop waits for a call that is under way.
func KeepDrawing(delay time.Duration, draw func()) (stop func()) {
	done := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for ; ; delay = 100 * time.Millisecond {
			select {
			case <-done:
				return
			case <-time.After(delay):
				draw()
			}
		}
	})
	return sync.OnceFunc(func() {
		close(done)
		drawing.Wait()
	})
}

// showProgress shows a solver's progress from half a second on. It returns what takes each report, up to the one that is Done.
func (t *Terminal) showProgress() func(event.Progress) {
	var status StatusLine
	var latest atomic.Pointer[world.Progress]
	latest.Store(new(world.Progress))
	start := time.Now()
	stop := KeepDrawing(500*time.Millisecond, func() { status.Show(progressLine(*latest.Load(), time.Since(start)).In(t.ErrorLanguage)) })
	return func(e event.Progress) {
		if latest.Store(&e.Progress); e.Done {
			stop()
			status.Erase()
		}
	}
}

func progressLine(p world.Progress, elapsed time.Duration) msg.Message {
	var parts []msg.Message
	if p.Best > 0 {
		parts = append(parts, msg.New("best so far %d", p.Best))
	}
	if p.Bound > 0 {
		parts = append(parts, msg.New("lower bound %d", p.Bound))
	}
	parts = append(parts, msg.New("%.1f s", elapsed.Seconds()))
	if p.Doing.IsZero() {
		return msg.New("solving: %s", msg.Join(", ", parts...))
	}
	return msg.New("solving: %s (%s)", msg.Join(", ", parts...), p.Doing)
}
