package terminal

import (
	"context"
	"errors"
	"iter"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// speeds are the frames a second that an animation can run at.
var speeds = [...]int{1, 2, 4, 8, 15, 30, 60, 120, 250}

const firstSpeed = 2 // an index of speeds

// Watch animates frames in place, until they end or the viewer stops it, and
// then shows last. Where it cannot animate, it only shows last.
func (t *Terminal) Watch(ctx context.Context, frames iter.Seq[scene.Frame], last scene.Frame) error {
	if !t.CanRedraw() {
		return t.Show(last)
	}
	defer t.HideCursor()()
	keys := t.inTTY && !inBackground(os.Stdin)
	if keys {
		defer t.Enter(Keys)()
		defer t.setAside()()
	}
	a := animation{t: t, region: t.NewRegion(), keys: keys, speed: firstSpeed}
	for frame := range frames {
		if a.remember(frame); !a.play(ctx) {
			break
		}
	}
	if err := ctx.Err(); err != nil {
		a.region.Close("")
		return err
	}
	a.region.Close(t.Picture(last))
	return nil
}

type animation struct {
	t      *Terminal
	region *Region
	keys   bool // the keyboard can be read
	speed  int  // an index of speeds
	paused bool

	history []scene.Frame // the latest frames, to step back through
	bytes   int           // at most how much memory they hold
	back    int           // how many of them come after the one in view
	corner  *world.Cell   // where the viewer has panned to; nil while the view follows the action
}

// remember adds a frame to the history, and drops the oldest ones if that holds too much.
func (a *animation) remember(frame scene.Frame) {
	const mostBytes = 128 << 20
	size := func(f scene.Frame) int {
		return 1000 + f.Board.Rows()*f.Board.Cols() + scene.CellBytes*(len(f.Marked)+len(f.Crashes))
	}
	a.history, a.bytes = append(a.history, frame), a.bytes+size(frame)
	for a.bytes > mostBytes && len(a.history) > 2 {
		a.bytes -= size(a.history[0])
		a.history[0], a.history = scene.Frame{}, a.history[1:]
	}
}

func (a *animation) frame() scene.Frame { return a.history[len(a.history)-1-a.back] }

// play shows frames of the history until one is due that it does not have yet. It reports whether to go on.
func (a *animation) play(ctx context.Context) bool {
	for a.hold(ctx) {
		if a.back == 0 {
			return true
		}
		a.back--
	}
	return false
}

// hold shows a frame and obeys the keys until the next is due. It reports whether to go on.
func (a *animation) hold(ctx context.Context) bool {
	since := time.Now()
	for ctx.Err() == nil {
		a.draw()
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
		case Left, 'b', 'B', ',':
			a.paused, a.back = true, min(a.back+1, len(a.history)-1)
		case Up, '+', '=':
			a.speed = min(a.speed+1, len(speeds)-1)
		case Down, '-', '_':
			a.speed = max(a.speed-1, 0)
		case 'w', 'W', 'k':
			a.pan(world.Up)
		case 's', 'S', 'j':
			a.pan(world.Down)
		case 'a', 'A', 'h':
			a.pan(world.Left)
		case 'd', 'D', 'l':
			a.pan(world.Right)
		case 'f', 'F':
			a.corner = nil
		case Escape, 'q', 'Q':
			return false
		case Resumed:
			a.region.Restart()
		}
	}
	return false
}

// pan moves the view by a third of its size, and keeps it there.
func (a *animation) pan(dir world.Dir) {
	view, way := render.ViewportOf(a.frame(), a.window()), world.Cell{}.Next(dir)
	a.corner = &world.Cell{Row: view.Corner.Row + way.Row*max(1, view.Rows/3), Col: view.Corner.Col + way.Col*max(1, view.Cols/3)}
}

func (a *animation) window() render.TextStyle {
	window := a.t.window(promptRows)
	window.Corner = a.corner
	return window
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

func (a *animation) draw() {
	window := a.window()
	rows := textRows(a.frame(), window)
	if a.keys {
		rows = append(rows, a.t.Paint(style.Dim, style.Fit(a.status(window), window.Width)))
	}
	a.region.Draw(rows)
}

// status says which keys do what.
func (a *animation) status(window render.TextStyle) string {
	say := a.t.Say
	parts := []string{say("%d/s", speeds[a.speed]), say("space: pause"), say("n: next"), say("+ -: speed"), say("q: skip to the end")}
	if a.paused {
		parts = []string{say("paused"), say("space: go on"), say("n: next"), say("b: back"), say("q: skip to the end")}
	}
	frame := a.frame()
	if view := render.ViewportOf(frame, window); view.Rows < frame.Board.Rows() || view.Cols < frame.Board.Cols() {
		parts = append(parts[:len(parts)-1], say("w a s d: pan"), say("q: end"))
		if a.corner != nil {
			parts = slices.Insert(parts, len(parts)-1, say("f: follow"))
		}
	}
	return strings.Join(parts, "   ")
}
