package session

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/gridlang/gridlang/internal/safefile"
)

// Disk is the machine's own files.
type Disk struct{}

// Open implements Files.
func (Disk) Open(name string) (io.ReadCloser, error) { return os.Open(name) }

// Write implements Files.
func (Disk) Write(name string, fill func(io.Writer) error) error {
	return safefile.Write(name, 0o666, fill)
}

// ContextReader is a Config.Stdin whose wait for input can be given up without
// losing what is typed next.
type ContextReader interface {
	ReadContext(ctx context.Context, p []byte) (int, error)
}

// TimeLimit is the context's cause when --timeout has run out.
type TimeLimit time.Duration

func (l TimeLimit) Error() string {
	return fmt.Sprintf("the time limit of %v (--timeout) ran out", time.Duration(l))
}

// Unwrap returns context.DeadlineExceeded.
func (TimeLimit) Unwrap() error { return context.DeadlineExceeded }

// WithTimeout applies --timeout, so that errors can name it. A limit of 0 is none.
func WithTimeout(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, limit, TimeLimit(limit))
}

// Stopwatch returns a Config.Clock that starts now.
func Stopwatch() func() time.Duration {
	start := time.Now()
	return func() time.Duration { return time.Since(start) }
}
