package interp

import (
	"context"
	"io"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
)

// ScriptLimit is the size of the largest script.
var ScriptLimit = safefile.Limit{Bytes: 64 << 20, For: "a script"}

// DefaultMaxMemory is how much a script's values may take unless Config says otherwise.
const DefaultMaxMemory = 2 << 30

// Config is all that a script can reach of the world outside. The zero value is a closed box.
type Config struct {
	// Stdin is for input() and read(); nil is empty. If it also has a method
	// ReadContext(ctx, p), an interrupted wait for it loses nothing that is typed next.
	Stdin  io.Reader
	Events event.Handler // nil drops them
	// Animates says that Events can play an event.Animation. Otherwise watch gives only its last frame.
	Animates bool
	// Follows asks for an event.Change whenever a statement changes the board, for a timeline of the run.
	Follows   bool
	Files     safefile.Files       // nil refuses every file
	Clock     func() time.Duration // nil makes clock() count work, the same on every machine
	Seed      int64
	MaxSteps  int64 // counted work for each run, input or test; 0 is no limit
	MaxMemory int64 // in bytes; 0 is DefaultMaxMemory
	// Language is that of the sentences which a run writes into its output or its files.
	Language msg.Language
	// EnglishFiles keeps the captions of pictures and films in English, whatever the Language.
	EnglishFiles bool
	// KeepsAttempts asks marking for the Attempts of each visible test that fails.
	KeepsAttempts bool
	// MemoryName is how an error names that limit, as in "the limit of 256 MiB"; if empty, it names --max-memory.
	MemoryName msg.Text
}

func (c Config) host() *host.Host {
	return host.New(host.Config{
		Stdin: c.Stdin, Events: c.Events, Animates: c.Animates, Follows: c.Follows, Files: c.Files, Clock: c.Clock,
		Language: c.Language, FileLanguage: c.FileLanguage(),
	})
}

// FileLanguage returns the language of the files that a run writes.
func (c Config) FileLanguage() msg.Language {
	if c.EnglishFiles {
		return msg.English
	}
	return c.Language
}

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
