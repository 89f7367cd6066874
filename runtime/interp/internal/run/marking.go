package run

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Marking is the part of a run that serves tests and exercises.
type Marking struct {
	Test *Test // nil unless a test block is running
	Walk *Walk // while a submission is marked: its latest run, or else the test's own moves
	loan loan
}

// Test is what a running test block has reported.
type Test struct {
	Share    float64 // of its worth that it earns unless it fails
	Measures []Measure
	// Evidence is the board on which the estimate of the latest search was wrong, if it was. A failure shows it.
	Evidence scene.Frame
	// Attempt runs the submission afresh and returns its moves. It is nil where there is no submission.
	Attempt func(r *Run) (value.Value, error)
}

// Measure is a figure that a test reports.
type Measure struct {
	Name           string
	Value          float64
	HigherIsBetter bool
}

// Walk follows a board through its apply and step statements.
type Walk struct {
	Module *value.Module // whose board it follows
	// Strict makes it an error to change the board in any other way. Otherwise the walk then starts anew.
	Strict     bool
	Start, End value.Value
	Moves      value.List  // from Start to End
	Refused    value.Value // the move that could not be made on End; Unset if there is none
}

// NewWalk returns a walk that starts on a module's board.
func NewWalk(module *value.Module, strict bool) *Walk {
	w := &Walk{Module: module, Strict: strict}
	w.restart()
	return w
}

func (w *Walk) restart() {
	board := w.Module.Globals[value.BoardSlot]
	w.Start, w.End, w.Moves.Items, w.Refused = board, board, nil, value.Unset()
}

// IsEmpty reports whether no move has been made or tried.
func (w *Walk) IsEmpty() bool { return len(w.Moves.Items) == 0 && w.Refused.IsUnset() }

// Unbroken reports whether the board is still where the walk left it.
func (w *Walk) Unbroken() bool { return w.Module.Globals[value.BoardSlot] == w.End }

// Walking reports whether the running code's board is being followed. What a rule does to it is undone, and so is not.
func (r *Run) Walking() bool { return r.Walk != nil && r.Walk.Module == r.Module && !r.InRule }

const walkHint msg.Text = "your program is tried on boards that it does not choose, and may change them only by apply moves and step"

// ErrBoardAssigned is the error for an assignment that took the board off a strict walk.
func ErrBoardAssigned() error {
	return fault.New("board was given a new value, which this exercise does not allow").WithHint(walkHint)
}

// MayEditBoard refuses a statement other than apply and step that is about to change the board of a strict walk.
func (r *Run) MayEditBoard(statement string) error {
	if r.Walking() && r.Walk.Strict {
		return fault.New("%s cannot be used here, since it changes the board", statement).WithHint(walkHint)
	}
	return nil
}

// Advance notes that moves, or steps if there are none, lead from the global
// board to end. Call it while Walking, and before end becomes the global board.
func (r *Run) Advance(end value.Value, moves []value.Value) error {
	// A walk that is not strict serves only to draw a failure. It is not paid for, so it is kept short.
	const longestUnpaid = 10_000
	w := r.Walk
	if !w.Unbroken() {
		if w.Strict {
			return ErrBoardAssigned()
		}
		w.restart()
	}
	w.End = end
	switch {
	case w.Strict:
		return w.Moves.Append(&r.Account, moves...)
	case len(w.Moves.Items)+len(moves) > longestUnpaid:
		w.Start, w.Moves.Items = end, nil
	default:
		w.Moves.Items = append(w.Moves.Items, moves...)
	}
	return nil
}
