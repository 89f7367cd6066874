// Package shutdown tidies up before a signal ends the process.
//
// Several parts of the command have something to put right, such as the
// terminal's mode or a half-written file. If each caught the signal itself, the
// quickest would end the process under the others. So there is one handler,
// which runs every cleanup and then lets the signal have its usual effect.
package shutdown

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
)

var (
	start   sync.Once
	signals = make(chan os.Signal, 1)

	mu       sync.Mutex // guards what follows
	cleanups []func()
	graceful context.CancelFunc // if not nil, the next signal calls this instead
)

// On makes each of the signals run the cleanups before it ends the process. A
// signal that the process was told to ignore, as under nohup, stays ignored.
func On(fatal ...os.Signal) {
	start.Do(func() { go handle() })
	for _, s := range fatal {
		if !signal.Ignored(s) {
			signal.Notify(signals, s)
		}
	}
}

// Register adds a cleanup. Cleanups run in the order in which they were added,
// while the rest of the process is still running.
func Register(cleanup func()) {
	mu.Lock()
	defer mu.Unlock()
	cleanups = append(cleanups, cleanup)
}

// Graceful returns a context that the next of On's signals cancels, for work that
// ends by itself once it is told to. A further signal ends the process as usual.
func Graceful(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	mu.Lock()
	defer mu.Unlock()
	graceful = cancel
	return ctx, func() {
		mu.Lock()
		defer mu.Unlock()
		graceful = nil
		cancel()
	}
}

func handle() {
	for s := range signals {
		mu.Lock()
		cancel, due := graceful, cleanups
		graceful = nil
		mu.Unlock()
		if cancel != nil {
			cancel()
			continue
		}
		for _, cleanup := range due {
			cleanup()
		}
		die(s.(syscall.Signal))
		return
	}
}

// die ends the process by the signal itself, so that its parent sees the cause.
// Where that cannot be done, it exits with the status that a shell would report.
func die(s syscall.Signal) {
	signal.Reset(s)
	self, err := os.FindProcess(os.Getpid())
	// Left to Go, SIGQUIT would print every goroutine's stack.
	if err != nil || s == syscall.SIGQUIT || self.Signal(s) != nil {
		os.Exit(128 + int(s))
	}
}
