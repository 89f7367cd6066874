package interp

import (
	"context"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
)

// ScriptLimit is the size of the largest script.
var ScriptLimit = safefile.Limit{Bytes: 64 << 20, For: "a script"}

// DefaultMaxMemory is how much a script's values may take unless Config says otherwise.
const DefaultMaxMemory = 2 << 30

// Config is all that a script can reach of the world outside, and its limits. The zero value is a closed box.
type Config = host.Config

// timeLimit is the context's cause when --timeout has run out.
type timeLimit time.Duration

func (l timeLimit) Error() string { return l.Say().String() }

func (l timeLimit) Say() msg.Message {
	return msg.New("the time limit of %v (--timeout) ran out", time.Duration(l))
}

func (timeLimit) Unwrap() error { return context.DeadlineExceeded }

// WithTimeout applies --timeout, so that errors can name it. A limit of 0 is none.
func WithTimeout(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, limit, timeLimit(limit))
}

// Stopwatch returns a Config.Clock that starts now.
func Stopwatch() func() time.Duration {
	start := time.Now()
	return func() time.Duration { return time.Since(start) }
}
