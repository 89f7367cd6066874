package render

import (
	"context"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/scene"
)

// maxFilmCells bounds the time and the size of an animation, which looks at
// every cell of every frame. It allows 10,000 frames of 200 x 200.
const maxFilmCells = 400_000_000

// drawable returns the frames that an animation draws.
func drawable(frames []scene.Frame) ([]scene.Frame, error) {
	if len(frames) == 0 {
		return nil, msg.Error("there is no frame to record")
	}
	return Thinned(frames, maxFilmCells), nil
}

// Thinned returns all the frames if they have at most so many cells together,
// and else evenly spaced ones and the last, whose captions say so.
func Thinned(frames []scene.Frame, maxCells int64) []scene.Frame {
	var cells int64
	for _, f := range frames {
		cells += int64(max(f.Board.Rows()*f.Board.Cols(), len(f.Route), f.Marks.TrailCells()))
	}
	stride := int((cells + maxCells - 1) / maxCells)
	if stride <= 1 {
		return frames
	}
	var kept []scene.Frame
	for i, f := range frames {
		if i%stride == 0 || i == len(frames)-1 {
			f.Caption = msg.Join(" ", f.Caption, msg.New("(1 frame in %d is shown)", stride))
			kept = append(kept, f)
		}
	}
	return kept
}

// frameTime is how long each frame stays: a short film is slow enough to follow, and a long one hurries.
func frameTime(frames int) time.Duration {
	return min(600*time.Millisecond, max(40*time.Millisecond, 30*time.Second/time.Duration(frames)))
}

// WithProgress returns a context in which the writer of an animation tells, before each frame, how many it has drawn.
func WithProgress(ctx context.Context, report func(done, total int)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

type progressKey struct{}

func reportProgress(ctx context.Context, done, total int) {
	if report, ok := ctx.Value(progressKey{}).(func(done, total int)); ok {
		report(done, total)
	}
}
