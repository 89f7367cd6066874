package terminal

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// showProgress shows a solver's progress on standard error, if that is a terminal,
// from half a second on. Done takes the line away again.
func (t *Terminal) showProgress() (report func(world.Progress), done func()) {
	if !t.errTTY {
		return func(world.Progress) {}, func() {}
	}
	var latest atomic.Pointer[world.Progress]
	latest.Store(new(world.Progress))
	stop, stopped := make(chan struct{}), make(chan struct{})
	start := time.Now()
	timer := time.AfterFunc(progressDelay, func() {
		defer close(stopped)
		t.drawProgress(stop, func() string { return progressLine(*latest.Load(), time.Since(start)).In(t.ErrorLanguage) })
	})
	report = func(p world.Progress) { latest.Store(&p) }
	return report, sync.OnceFunc(func() {
		close(stop)
		if !timer.Stop() {
			<-stopped
		}
	})
}

// drawProgress keeps a line up to date until stop is closed. It uses only the
// carriage return and spaces, which a dumb terminal has too.
func (t *Terminal) drawProgress(stop <-chan struct{}, line func() string) {
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	widest := 0
	for {
		width, _ := sizeOf(t.err)
		// The last columns stay free for the "^C" that the terminal may echo.
		text := style.Fit(line(), width-3)
		widest = min(max(widest, style.Width(text)), max(0, width-3))
		fmt.Fprint(t.err, "\r", style.Pad(text, widest))
		select {
		case <-ticker.C:
		case <-stop:
			fmt.Fprintf(t.err, "\r%*s\r", widest+2, "")
			return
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
