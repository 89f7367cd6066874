package terminal

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
)

// speeds are the frames a second that an animation can run at.
var speeds = [...]int{1, 2, 4, 8, 15, 30, 60, 120, 250}

const firstSpeed = 2 // in speeds

// Watch animates frames in place, until they end or the viewer stops it, and
// then shows last. Where it cannot animate, it only shows last.
func (t *Terminal) Watch(ctx context.Context, frames iter.Seq[scene.Frame], last scene.Frame) error {
	if !t.CanRedraw() {
		if !t.outTTY {
			last = scene.Frame{Board: last.Board}
		}
		return t.Show(last)
	}
	defer t.HideCursor()()
	keys := t.inTTY && !inBackground(t.in)
	if keys {
		defer t.Enter(Keys)()
		defer t.setAside()()
	}
	a := animation{t: t, region: t.NewRegion(), keys: keys, speed: firstSpeed}
	for frame := range frames {
		if !a.hold(ctx, frame) {
			break
		}
	}
	if err := ctx.Err(); err != nil {
		a.region.Close("")
		return err
	}
	t.shown = last.Board
	a.region.Close(t.Picture(last))
	return nil
}

type animation struct {
	t      *Terminal
	region *Region
	keys   bool // there are keys to heed
	speed  int  // in speeds
	paused bool
}

// hold shows a frame until the next is due, and reports whether to go on.
func (a *animation) hold(ctx context.Context, frame scene.Frame) bool {
	since := time.Now()
	for ctx.Err() == nil {
		a.draw(frame)
		key, err := a.waitForKey(ctx, since.Add(time.Second/time.Duration(speeds[a.speed])))
		if err != nil {
			return errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil
		}
		switch key.Code {
		case ' ', 'p', 'P':
			a.paused = !a.paused
		case Right, 'n', 'N', '.':
			a.paused = true
			return true
		case Up, '+', '=':
			a.speed = min(a.speed+1, len(speeds)-1)
		case Down, '-', '_':
			a.speed = max(a.speed-1, 0)
		case Escape, 'q', 'Q':
			return false
		case Resumed:
			a.region.Restart()
		}
	}
	return false
}

// waitForKey gives up with context.DeadlineExceeded when the next frame is due.
func (a *animation) waitForKey(ctx context.Context, due time.Time) (Key, error) {
	if !a.paused {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, due)
		defer cancel()
	}
	if a.keys {
		return a.t.ReadKey(ctx)
	}
	<-ctx.Done()
	return Key{}, ctx.Err()
}

func (a *animation) draw(frame scene.Frame) {
	rows := a.t.Rows(frame, promptRows)
	if a.keys {
		status := fmt.Sprintf("%d/s   space: pause   n: next   + -: speed   q: skip to the end", speeds[a.speed])
		if a.paused {
			status = "paused   space: go on   n: next   q: skip to the end"
		}
		width, _ := a.t.Size()
		rows = append(rows, a.t.Paint(style.Dim, style.Fit(status, width)))
	}
	a.region.Draw(rows)
}
