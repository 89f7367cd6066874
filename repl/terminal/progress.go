package terminal

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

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
		t.drawProgress(stop, func() string { return progressLine(*latest.Load(), time.Since(start)) })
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
		widest = min(max(widest, len(text)), max(0, width-3))
		fmt.Fprintf(t.err, "\r%-*s", widest, text)
		select {
		case <-ticker.C:
		case <-stop:
			fmt.Fprintf(t.err, "\r%*s\r", widest+2, "")
			return
		}
	}
}

func progressLine(p world.Progress, elapsed time.Duration) string {
	var parts []string
	if p.Best > 0 {
		parts = append(parts, fmt.Sprintf("best so far %d", p.Best))
	}
	if p.Bound > 0 {
		parts = append(parts, fmt.Sprintf("lower bound %d", p.Bound))
	}
	parts = append(parts, fmt.Sprintf("%.1f s", elapsed.Seconds()))
	line := "solving: " + strings.Join(parts, ", ")
	if p.Stage != "" {
		line += " (" + p.Stage + ")"
	}
	return line
}
