package scenario

import (
	"errors"
	"fmt"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Step is the step statement, traced or watched or neither.
func Step(s *ast.Step) Action {
	return change("step", func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error) {
		count := args[0]
		if s.Count == nil {
			count = value.Int(1)
		}
		stepper, steps, err := worlds.ReadSteps(&m.Account, b, "step", count)
		if err != nil {
			return nil, err
		}
		end, err := stepper.After(&m.Account, steps)
		if err != nil || s.View == "" && !isRecording(m) {
			return end, err
		}
		next := func(b worlds.Board, _, number int64) (scene.Frame, error) {
			frame, err := b.(worlds.Stepper).Step(&m.Account)
			return numbered(frame, fmt.Sprintf("step %d", number)), err
		}
		return film{start: b, end: end, length: steps, next: next}.play(m, s.View)
	})
}

// Apply is the apply statement, traced or watched or neither. Move words come as one string.
func Apply(s *ast.Apply) Action {
	return change("apply", func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error) {
		mover, moves, err := worlds.ReadMoves(&m.Account, b, "apply moves", args[0])
		if err != nil {
			return nil, err
		}
		end, err := mover.Apply(&m.Account, moves)
		if err != nil {
			return nil, atWord(s.Words, mover, err)
		}
		if s.View == "" && !isRecording(m) {
			return end, nil
		}
		next := func(b worlds.Board, i, number int64) (scene.Frame, error) {
			frame, err := b.(worlds.Mover).Move(&m.Account, moves[i])
			return numbered(frame, fmt.Sprintf("move %d (%v)", number, moves[i])), err
		}
		return film{start: mover, end: end, length: int64(len(moves)), next: next}.play(m, s.View)
	})
}

// atWord points the error of an illegal move at that move, if it was written as a word.
func atWord(words []ast.Word, mover worlds.Mover, err error) error {
	illegal, ok := errors.AsType[*world.MoveError](err)
	if !ok || len(words) == 0 {
		return err
	}
	if mover.Diagonals() {
		return fault.At(words[illegal.Index].Span(), err)
	}
	index := illegal.Index
	for index >= len(words[0].Text) {
		index, words = index-len(words[0].Text), words[1:]
	}
	letter := words[0].Span()
	letter.Start += index
	letter.End = letter.Start + 1
	return fault.At(letter, err)
}

func numbered(frame scene.Frame, label string) scene.Frame {
	if frame.Caption != "" {
		label += ": " + frame.Caption
	}
	frame.Caption = label
	return frame
}
