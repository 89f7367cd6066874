package world

import "fmt"

// PictureError says what is wrong with a board's picture, and where.
type PictureError struct {
	Start, End int    // the bytes of the picture's text that are at fault
	Message    string // the cause, in plain words
	Hint       string // how to mend it; may be empty
}

func (e *PictureError) Error() string { return e.Message }

// MoveError reports the first illegal move of a sequence.
type MoveError struct {
	Index  int    // the move's place in the sequence, counted from 0
	Move   Dir    // the move itself
	Reason string // why it is illegal, such as "the blank is on the bottom row"
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d (%v) is not possible: %s", e.Index+1, e.Move, e.Reason)
}

// UnsolvableError is a solver's proof that a board has no solution.
type UnsolvableError struct {
	Reason string // such as "walls cut off the nut at (0, 2)"
}

func (e *UnsolvableError) Error() string { return "no solution: " + e.Reason }
