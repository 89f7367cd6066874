package scenario

import (
	"cmp"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Step is the step statement, traced or watched or neither.
func Step(s *ast.Step) run.Action {
	return change("step", func(r *run.Run, b worlds.Board, args []value.Value) (worlds.Board, error) {
		count := args[0]
		if s.Count == nil {
			count = value.Int(1)
		}
		start, steps, err := worlds.ReadSteps[worlds.Stepper](&r.Account, b, "step", count)
		if err != nil {
			return nil, err
		}
		end, err := start.After(r, steps)
		if err == nil && (s.View != "" || isRecording(r)) {
			end, err = film{start: b, end: end, length: steps, rewind: func() turn { return stepping(r, start) }}.play(r, s.View)
		}
		if err == nil && r.Walking() {
			err = r.Advance(value.Of(end), nil)
		}
		return end, err
	})
}

func stepping(r *run.Run, b worlds.Stepper) turn {
	return func(number int64) (_ worlds.Board, frame scene.Frame, err error) {
		b, frame, err = b.Step(r)
		return b, StepFrame(frame, number), err
	}
}

// Repeat is a repeat loop round a statement.
type Repeat struct {
	Site diag.Span
	Turn int32 // the register that holds the number of its turn, counted from 0
}

// Apply is the apply statement, traced or watched or neither. Move words come
// as one string. The loops are those round it, the innermost first.
func Apply(s *ast.Apply, loops []Repeat) run.Action {
	return change("apply", func(r *run.Run, b worlds.Board, args []value.Value) (worlds.Board, error) {
		start, moves, err := worlds.ReadMoves(r, b, "apply moves", args[0])
		if err != nil {
			return nil, err
		}
		end, err := start.Apply(r, moves)
		err = worlds.ExplainCounts(args[0], err)
		if index, _, isIllegal := worlds.IllegalMove(err); isIllegal {
			return nil, cmp.Or(walkUpTo(r, start, moves, index), inTurn(r, loops, fault.At(placeOfMove(s.Words, moves, index), err)))
		}
		if err == nil && (s.View != "" || isRecording(r)) {
			rewind := func() turn { return moving(r, start, moves) }
			end, err = film{start: start, end: end, length: int64(moves.Len()), rewind: rewind}.play(r, s.View)
		}
		if err == nil && r.Walking() {
			err = r.Advance(value.Of(end), moves.Values())
		}
		return end, err
	})
}

func moving(r *run.Run, b worlds.Mover, moves worlds.Moves) turn {
	made := 0
	return func(number int64) (_ worlds.Board, frame scene.Frame, err error) {
		move := moves.Slice(made, made+1)
		made++
		b, frame, err = b.Move(r, move)
		return b, MoveFrame(frame, number, move), err
	}
}

// walkUpTo takes a walk that is being followed as far as an illegal move.
func walkUpTo(r *run.Run, start worlds.Mover, moves worlds.Moves, illegal int) error {
	if !r.Walking() {
		return nil
	}
	made := moves.Slice(0, illegal)
	end, err := start.Apply(r, made)
	if err == nil {
		err = r.Advance(value.Of(end), made.Values())
	}
	r.Walk.Refused = moves.At(illegal)
	return err
}

// placeOfMove returns the letters of a move that was written as a word, or as
// a part of one. If the moves are no words, it returns no place.
func placeOfMove(words []ast.Word, moves worlds.Moves, index int) diag.Span {
	if len(words) == 0 {
		return diag.Span{}
	}
	offset := 0
	for i := range index {
		if offset += len(moves.Text(i)); offset == len(words[0].Text) {
			offset, words = 0, words[1:]
		}
	}
	letters := words[0].Span()
	letters.Start += offset
	letters.End = letters.Start + len(moves.Text(index))
	return letters
}

// inTurn adds to an error in which turn of the loops round it the statement ran.
func inTurn(r *run.Run, loops []Repeat, d *diag.Diagnostic) error {
	words := d.Words()
	for _, loop := range loops {
		turn := r.Register(loop.Turn).Int() + 1
		when := msg.New("in turn %d of the repeat", turn)
		if line, _ := loop.Site.Position(); len(loops) > 1 {
			when = msg.New("in turn %d of the repeat on line %d", turn, line)
		}
		words.Message = msg.Join(", ", words.Message, when)
	}
	return d.Reword(words)
}

// StepFrame returns the frame of a step with the step's number in its caption.
func StepFrame(frame scene.Frame, number int64) scene.Frame {
	return numbered(frame, msg.New("step %d", number))
}

// MoveFrame returns the frame of a move with the move and its number in its caption.
func MoveFrame(frame scene.Frame, number int64, move worlds.Moves) scene.Frame {
	return numbered(frame, msg.New("move %d %s", number, move.Bracketed(0)))
}

func numbered(frame scene.Frame, label msg.Message) scene.Frame {
	frame.Caption = msg.Join(": ", label, frame.Caption)
	return frame
}
