// Package runtime runs gridlang scripts inside a Go program.
//
// A script reaches only what its Options give it, so the zero Options is a
// closed box. Its faults come back as a *diag.Diagnostic or a diag.List, which
// diag.Render draws as the grid command does.
//
// The packages below this one are the three kernels, which need no script.
package runtime

import (
	"context"
	"io"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// Options say what a script can reach, and what it may use.
type Options struct {
	Stdin  io.Reader // for input() and read(); nil is empty
	Stdout io.Writer // nil drops what the script prints

	// AllowFiles lets the script read and write the machine's files, relative to its name.
	AllowFiles bool

	// Seed starts the random numbers.
	Seed int64

	// MaxSteps limits the counted work of each Run; 0 is no limit. With a limit,
	// a run is the same on every machine: a solver's seconds, and those of
	// clock(), stand for counted work.
	MaxSteps int64

	// MaxMemory limits, roughly, the bytes that the script's values take; 0 is 2 GiB.
	MaxMemory int64
}

// Interpreter keeps a script's globals from one Run to the next. It is not
// safe for concurrent use, but separate Interpreters are independent.
type Interpreter struct{ session *interp.Session }

// New returns an interpreter in which nothing has run.
func New(options Options) *Interpreter {
	config := interp.Config{
		Stdin: options.Stdin,
		Seed:  options.Seed, MaxSteps: max(options.MaxSteps, 0), MaxMemory: options.MaxMemory,
	}
	if options.Stdout != nil {
		config.Events = event.Print(options.Stdout)
	}
	if options.AllowFiles {
		config.Files = safefile.Disk{}
	}
	if config.MaxSteps == 0 {
		config.Clock = interp.Stopwatch()
	}
	return &Interpreter{interp.New(config)}
}

// Run runs a script, without its test blocks, until it ends or ctx does. Errors
// show name as the script's file. What ran before an error stays done.
func (in *Interpreter) Run(ctx context.Context, name, script string) error {
	return in.session.Run(ctx, diag.NewSource(name, []byte(script)))
}

// Check reports what can be known to be wrong with a script without running it.
func (in *Interpreter) Check(name, script string) error {
	return in.session.Check(diag.NewSource(name, []byte(script)))
}

// Global returns the value of a global variable as print shows it. For a board
// that is its picture, which its kernel's Parse reads.
func (in *Interpreter) Global(ctx context.Context, name string) (string, error) {
	return in.session.Text(ctx, name)
}
