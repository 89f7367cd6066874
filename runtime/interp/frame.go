package interp

import (
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Frame returns what show would draw: the global board, its marks, and the tour
// of a solution that starts on it. The frame's Board is nil if there is none.
func (s *Session) Frame() scene.Frame { return scenario.FrameWithTour(s.module) }
