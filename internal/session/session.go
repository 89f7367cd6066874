// Package session is the contract between the interpreter and the command's own
// front ends: the REPL, the grader and the course. It offers more than the
// public API of package runtime, and is free to change.
package session

import (
	"context"
	"io"
	"iter"
	"time"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// MaxScriptSize is the most bytes that a script may have.
const MaxScriptSize = 64 << 20

// DefaultMaxMemory is how much a script's values may take unless Config says otherwise.
const DefaultMaxMemory = 2 << 30

// Config is all that a script can reach of the world outside. The zero value is a closed box.
type Config struct {
	Stdin     io.Reader            // nil is empty
	Stdout    io.Writer            // nil drops the output
	Files     Files                // nil refuses every file
	Display   Display              // nil writes bare pictures to Stdout
	Clock     func() time.Duration // nil makes clock() count work, the same on every machine
	Seed      int64
	MaxSteps  int64 // counted work for each run, input or test; 0 is no limit
	MaxMemory int64 // in bytes; 0 is DefaultMaxMemory
}

// Files reads and writes the files that a script names.
type Files interface {
	Open(name string) (io.ReadCloser, error)
	// Write stores what fill writes, whole or not at all.
	Write(name string, fill func(io.Writer) error) error
}

// Display is a terminal.
type Display interface {
	// Show draws the frame of a show statement, or one frame of a trace.
	Show(scene.Frame) error
	// Watch animates frames, and may stop early. It then shows last, the frame
	// that the statement ends on, unless ctx is done.
	Watch(ctx context.Context, frames iter.Seq[scene.Frame], last scene.Frame) error
	// Searching is called as a solver starts. The solver calls report with its
	// progress, and done when it ends.
	Searching() (report func(world.Progress), done func())
}

// Session is an interpreter's state: its globals and its random numbers.
// It is not safe for concurrent use; separate sessions that are not clones are.
//
// A script's fault comes back as a *diag.Diagnostic or a diag.List. After an
// interruption, errors.Is finds the context's error in it.
type Session interface {
	// Check reports all that can be known to be wrong without running.
	Check(*diag.Source) error
	// Run runs a script, without its tests. What ran before an error stays done.
	Run(context.Context, *diag.Source) error
	// Eval is Run for the prompt. It returns the value of a last statement that
	// is an expression, or nil if there is none or the value is none.
	Eval(context.Context, *diag.Source) (*Value, error)
	// Clone returns a deep copy of the state, in which lists that were one list still are.
	Clone() Session
	// Size returns roughly how many bytes the state's values take.
	Size() int64
	// Globals lists the variables that have a value, by name. Their Text is cut to a short line.
	Globals() []Variable
	// Board returns the global board, or nil if it holds none.
	Board() scene.Board

	// Test runs a script's top level, then each of its tests. The error is that of
	// the top level or, along with the results so far, the interruption of the last of them.
	Test(context.Context, *ast.File) ([]TestResult, error)
	// Mark runs an exercise's tests on a submission, under the exercise's budget and forbid.
	// If the submission cannot run, every test fails with that same Err. The error
	// is an interruption, or a fault of the exercise itself.
	Mark(ctx context.Context, exercise, submission *ast.File) ([]TestResult, error)
}

// Value is a script's value, for showing.
type Value struct {
	Type   string      // as type() names it
	Text   string      // as it prints inside a list, so a string has its quotes; cut if huge
	Board  scene.Board // if it is a board
	Fields []string    // what may follow it after a dot
}

// Variable is a global and its value.
type Variable struct {
	Name string
	Value
}

// TestResult is how one test block went.
type TestResult struct {
	Name   string
	Worth  int64
	Hidden bool
	Err    error       // nil if it passed
	Output string      // what it printed, cut after a few kilobytes
	Board  scene.Board // the test's board when it failed; may be nil
	Steps  int64       // the counted work that it took
}
