package world

import "github.com/gridlang/gridlang/internal/msg"

// The fields of these errors are English. Their constructors and their Say
// methods carry the same words for any language; those are not promised, and may change.

// PictureError says what is wrong with a board's picture, and where.
type PictureError struct {
	Start, End int    // the bytes of the picture's text that are at fault
	Message    string // the cause, in plain words
	Hint       string // how to mend it; may be empty

	message, hint msg.Message
}

// NewPictureError returns the error for the bytes from start up to end. It may change.
func NewPictureError(start, end int, message, hint msg.Message) *PictureError {
	return &PictureError{start, end, message.String(), hint.String(), message, hint}
}

func (e *PictureError) Error() string { return e.Message }

// Say returns the Message. It may change.
func (e *PictureError) Say() msg.Message { return wordsOf(e.Message, e.message) }

// SayHint returns the Hint. It may change.
func (e *PictureError) SayHint() msg.Message { return wordsOf(e.Hint, e.hint) }

// MoveError reports the first illegal move of a sequence.
type MoveError struct {
	Index  int    // the move's place in the sequence, counted from 0
	Move   Dir    // the move itself
	Reason string // why it is illegal, such as "the blank is on the bottom row"

	reason msg.Message
}

// NewMoveError returns the error for the move at an index. It may change.
func NewMoveError(index int, move Dir, reason msg.Message) *MoveError {
	return &MoveError{index, move, reason.String(), reason}
}

func (e *MoveError) Error() string { return e.Say().String() }

// Say returns what Error does. It may change.
func (e *MoveError) Say() msg.Message {
	return msg.New("move %d (%v) is not possible: %s", e.Index+1, e.Move, e.SayReason())
}

// SayReason returns the Reason. It may change.
func (e *MoveError) SayReason() msg.Message { return wordsOf(e.Reason, e.reason) }

// UnsolvableError is a solver's proof that a board has no solution.
type UnsolvableError struct {
	Reason string // such as "walls cut off the nut at (0, 2)"

	reason msg.Message
}

// NewUnsolvableError returns the proof that has this reason. It may change.
func NewUnsolvableError(reason msg.Message) *UnsolvableError {
	return &UnsolvableError{reason.String(), reason}
}

func (e *UnsolvableError) Error() string { return e.Say().String() }

// Say returns what Error does. It may change.
func (e *UnsolvableError) Say() msg.Message { return msg.New("no solution: %s", e.SayReason()) }

// SayReason returns the Reason. It may change.
func (e *UnsolvableError) SayReason() msg.Message { return wordsOf(e.Reason, e.reason) }

// wordsOf returns the message that a field was made from or, if a program has set the field itself, that as it stands.
func wordsOf(field string, message msg.Message) msg.Message {
	if message.IsZero() {
		return msg.Verbatim(field)
	}
	return message
}
