package interp

import (
	"context"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Frame returns what show would draw: the global board, its marks, and the tour
// of a solution that starts on it. The frame's Board is nil if there is none.
func (s *Session) Frame() scene.Frame {
	return drawnIn(s.module, scenario.FrameWithTour(s.module)).In(s.config.Language)
}

// drawnIn is worlds.Drawn for a frame that is wanted between runs, or after one has failed. The rule works
// on a copy of the module that no debugger stops in. If it fails, the caption says so, over the board as it is.
func drawnIn(module *value.Module, frame scene.Frame) scene.Frame {
	if !worlds.NeedsDrawing(frame.Board) {
		return frame
	}
	aside := New(Config{MaxSteps: defaultBudget})
	aside.module = recompiled(module, nil)
	err := aside.request(context.Background(), func(r *run.Run) (err error) {
		frame, err = worlds.Drawn(r, frame)
		return err
	})
	if err != nil {
		frame.Caption = msg.Join("; ", frame.Caption, msg.New("drawn_as failed: %s", diag.From(err).Words().Message))
	}
	return frame
}
