// Package event is the one stream by which the interpreter speaks to a front
// end. Like package interp, it is no part of the promised API.
package event

import (
	"context"
	"io"
	"iter"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Event is something that a running script has to show.
type Event interface{ event() }

// Handler takes a run's events in order. The run waits for it, and stops with
// its error. Calls never overlap, but Progress may come from any goroutine.
type Handler func(Event) error

type (
	// Output is text that the script printed. It need not end at the end of a line.
	Output struct{ Text string }

	// Frame is the picture of a show statement, or one frame of a trace.
	Frame struct {
		scene.Frame
		Site diag.Span // the statement; no place for a board that a prompt echoes
	}

	// Change is what a statement that shows nothing has done to the board, if Config.Follows asks for that.
	// Its frames are made as they are asked for, and only until the handler returns.
	Change struct {
		Site   diag.Span
		Length int64 // how many Frames there are
		Frames iter.Seq[scene.Frame]
		Last   scene.Frame
	}

	// Animation is the film of a watch statement. Its frames are made as they are
	// asked for, and only until the handler returns, which may skip any number of them.
	Animation struct {
		Context context.Context // the run's; once it is done, Last is not to be shown
		Frames  iter.Seq[scene.Frame]
		Last    scene.Frame // what stays in view afterwards
		Site    diag.Span
	}

	// Progress is how a solver's search stands. An empty one comes as the
	// search starts, and one that is Done as it ends.
	Progress struct {
		world.Progress
		Done bool
	}

	// Warning is a doubt about the script or its data, despite which the run goes on.
	Warning struct{ Diagnostic *diag.Diagnostic }
)

// A prompt adds these to the stream.
type (
	// Value is the value of an expression that was typed, as it prints inside a list.
	Value struct{ Text string }

	// Note is a line about what the prompt did, as against what the script gave.
	Note struct{ Text string }

	// Table is rows of equally many cells: under a title, words with their help;
	// without one, variables with their types and values.
	Table struct {
		Title string
		Rows  [][]string
	}
)

func (Value) event()     {}
func (Note) event()      {}
func (Table) event()     {}
func (Output) event()    {}
func (Frame) event()     {}
func (Change) event()    {}
func (Animation) event() {}
func (Progress) event()  {}
func (Warning) event()   {}

// Print returns the handler for a pipe or a file: it writes the output, and each
// frame as its caption and its bare picture. It passes over all other events.
func Print(w io.Writer) Handler {
	return func(e Event) (err error) {
		switch e := e.(type) {
		case Output:
			_, err = io.WriteString(w, e.Text)
		case Frame:
			_, err = io.WriteString(w, e.Plain())
		}
		return err
	}
}
