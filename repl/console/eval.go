package console

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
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
