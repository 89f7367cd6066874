package console

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// typedSource makes a script of what was typed. File names in it are relative to the working folder.
func typedSource(text string) *diag.Source { return diag.NewSource("<prompt>", []byte(text)) }

// eval runs what was typed, all of it or none, and returns how long the running took.
func (c *Console) eval(ctx context.Context, text string) (took time.Duration, err error) {
	file, err := lang.Parse(typedSource(text))
	if err != nil {
		return 0, err
	}
	next, changes := c.now, !c.now.ReadOnly(file.Stmts)
	if changes {
		next = next.copy()
	}
	ctx, stop := c.running(ctx)
	defer stop()
	for _, piece := range piecesOf(file, c.now.Defines) {
		before, start := next.Frame(), time.Now()
		value, err := next.Eval(ctx, piece.statements)
		if took += time.Since(start); err != nil {
			return took, c.takeBack(next, err)
		}
		c.remember(&next, piece.text)
		if err := c.showOutcome(next, before, !piece.newBoard, value); err != nil {
			return took, err
		}
	}
	if changes {
		c.advance(text, next)
	} else {
		c.now = next
	}
	return took, nil
}

// Open runs a script in a console that is new. What ran before an error stays, to be looked into.
func (c *Console) Open(ctx context.Context, script *diag.Source) error {
	err := c.runScript(ctx, &c.now, script)
	c.opened(err == nil)
	return err
}

// opened notes whether the console's first script has run to its end.
func (c *Console) opened(hasEnded bool) {
	c.now.inputs[0].failed = !hasEnded
	if !hasEnded && !differ(c.fresh, c.now.Session) {
		c.now = state{Session: c.fresh.Clone()} // it left nothing
	}
}

func (c *Console) runScript(ctx context.Context, s *state, script *diag.Source) error {
	ctx, stop := c.running(ctx)
	defer stop()
	before := s.Frame()
	err := s.Run(ctx, script)
	c.remember(s, diag.Span{Source: script, End: len(script.Text)})
	if err != nil {
		return err
	}
	return c.showOutcome(*s, before, false, nil)
}

// running returns the context that one input runs in.
func (c *Console) running(ctx context.Context) (context.Context, context.CancelFunc) {
	c.keyboard.answers, c.shown = nil, scene.Frame{}
	return interp.WithTimeout(ctx, c.Timeout)
}

// remember adds text that has run to a state's inputs, with the lines that it read from the keyboard.
func (c *Console) remember(s *state, text diag.Span) {
	in := input{text: text, answers: c.keyboard.answers}
	for _, v := range s.Globals() {
		in.globals = append(in.globals, v.Name)
	}
	s.add(in)
	c.keyboard.answers = nil
}

// takeBack returns the error of an input that got as far as the state left.
func (c *Console) takeBack(left state, err error) error {
	if errors.Is(err, context.Canceled) || left.Session == c.now.Session || !differ(c.now.Session, left.Session) {
		return err
	}
	return Undone{err, c.say("this input is undone; everything is as it was before it")}
}

// differ reports whether a user could tell two states apart by their variables or their marks.
func differ(a, b *interp.Session) bool {
	same := func(x, y interp.Variable) bool { return x.Name == y.Name && x.Text == y.Text && x.Board == y.Board }
	return a.Frame().Marks != b.Frame().Marks || !slices.EqualFunc(a.Globals(), b.Globals(), same)
}

// showOutcome shows the board if it or its marks are not as before, and it has not just
// been drawn, with its changes if they are to be marked, and then the value, which may be nil.
func (c *Console) showOutcome(s state, before scene.Frame, mark bool, value *interp.Value) error {
	defer func() { c.shown = scene.Frame{} }()
	if now := s.Frame(); (now.Board != before.Board || now.Marks != before.Marks) && !looksTheSame(c.shown, now) {
		if !mark {
			before.Board = nil
		}
		if err := c.showBoard(s.Session, before.Board); err != nil || value != nil && value.Board != nil && value.Board == now.Board {
			return err
		}
	}
	if value == nil {
		return nil
	}
	return c.showValue(value)
}

func (c *Console) showValue(value *interp.Value) error {
	if value.Board != nil {
		return c.emit(event.Frame{Frame: scene.Frame{Board: value.Board}})
	}
	return c.emit(event.Value{Text: value.Text})
}

// showBoard shows the global board with its marks, if there is one, and brackets where it differs from before, which may be nil.
func (c *Console) showBoard(s *interp.Session, before scene.Board) error {
	frame := s.Frame()
	if frame.Board == nil {
		return nil
	}
	_, height := c.front.Size()
	frame.Marked = changedCells(before, frame.Board, height)
	return c.emit(event.Frame{Frame: frame})
}

// looksTheSame reports whether a frame that was drawn, which may have no board, stands for the other too.
func looksTheSame(drawn, now scene.Frame) bool {
	a, b := drawn.Board, now.Board
	return drawn.Marks == now.Marks && (a == b || a != nil && b != nil && a.Kind() == b.Kind() && a.String() == b.String())
}

// sameWorld reports whether one board may have come from the other by changes to its cells.
func sameWorld(a, b scene.Board) bool {
	const undecided = "empty"
	return a.Rows() == b.Rows() && a.Cols() == b.Cols() && (a.Kind() == b.Kind() || a.Kind() == undecided || b.Kind() == undecided)
}

// changedCells returns where two boards of one size and world differ. It looks
// no further than so many rows from the first change, since no more can be shown.
func changedCells(before, after scene.Board, rows int) []world.Cell {
	if before == nil || !sameWorld(before, after) {
		return nil
	}
	// On a large board, pictures are far quicker to compare than cells.
	old, now := strings.Split(before.String(), "\n"), strings.Split(after.String(), "\n")
	var changed []world.Cell
	for row := 0; row < after.Rows() && (changed == nil || row < changed[0].Row+rows); row++ {
		if old[row] == now[row] {
			continue
		}
		for col := range after.Cols() {
			if cell := (world.Cell{Row: row, Col: col}); before.At(cell) != after.At(cell) {
				changed = append(changed, cell)
			}
		}
	}
	return changed
}
