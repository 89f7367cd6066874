package interp

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// This file works out expressions at a pause, so that the run does not notice.

// Eval is Session.Eval for an expression among the variables of the pause. It works on a copy
// of them, and has no input and no files, so it does not disturb the run whatever it does.
func (d *Debugger) Eval(ctx context.Context, e ast.Expr) (*Value, error) {
	s, restore := d.atPause(d.session.config.Events)
	defer restore()
	v, err := s.Clone().Eval(ctx, alone(e))
	return v, withoutLet(err)
}

// withoutLet takes from an error the advice to declare a name, which cannot be followed at a pause.
func withoutLet(err error) error {
	list, _ := errors.AsType[diag.List](err)
	for _, d := range list {
		if d.Code == resolve.UnknownName && d.Fixes == nil {
			d.WithHint("only the variables that are listed at this pause can be named")
		}
	}
	return err
}

// peek is Eval for an expression that is worked out again and again, and so shows nothing.
func (d *Debugger) peek(ctx context.Context, e ast.Expr, limits value.Limits) (value.Value, error) {
	s, restore := d.atPause(nil)
	defer restore()
	s.limits = limits
	script := alone(e)
	// A condition is met at each turn of a loop, where copying a large state would take for ever.
	// But a grid, load or solve may bring in a world, or fill an estimate's cache.
	if !s.ReadOnly(script.Stmts) || slices.ContainsFunc(slices.Collect(ast.All[ast.Node](e)), compile.SetsGlobal) {
		s = s.Clone()
	}
	v, err := s.evaluate(ctx, script)
	return v, withoutLet(err)
}

// alone returns the script that gives an expression's value. Without the brackets, grid, load and solve would be statements.
func alone(e ast.Expr) *ast.File {
	at := ast.At(e.Span())
	return &ast.File{Source: at.Source, Stmts: []ast.Stmt{&ast.ExprStmt{At: at, X: &ast.Paren{At: at, X: e}}}}
}

// atPause returns a session with the run's own values, in which the locals are further
// globals, so that a copy shares what they share. It lasts until restore is called.
func (d *Debugger) atPause(events event.Handler) (_ *Session, restore func()) {
	s := *d.session
	s.config.Stdin, s.config.Files, s.config.Animates, s.config.Follows, s.config.Events = nil, nil, false, false, events
	s.host = host.New(s.config)
	module, before := d.run.module, *d.run.module
	module.Globals, s.globals = slices.Clip(module.Globals), maps.Clone(s.globals)
	for _, local := range d.locals() {
		if slot, hidden := s.globals[local.Name]; hidden { // the resolver counts the slots by their names
			s.globals[" "+local.Name] = slot
		}
		s.globals[local.Name], module.Globals = len(module.Globals), append(module.Globals, local.Value)
	}
	return &s, func() { *module = before }
}

// display is an expression that is shown at every pause, with what it last gave.
type display struct {
	event.Display
	expression ast.Expr
	digest     uint64
}

// SetDisplays chooses the expressions whose values each pause gives, and returns them for this one.
// Each is worked out as Eval does, but prints nothing, and may take only a moment's work.
func (d *Debugger) SetDisplays(expressions []ast.Expr) (shown []event.Display) {
	before := d.displays
	d.displays = nil
	for _, e := range expressions {
		if i := slices.IndexFunc(before, func(old display) bool { return old.Expression == e.Span().Text() }); i >= 0 {
			d.displays = append(d.displays, before[i])
		} else {
			d.displays = append(d.displays, d.display(e))
		}
		shown = append(shown, d.displays[len(d.displays)-1].Display)
	}
	return shown
}

// refreshDisplays works the displays out for a new pause.
func (d *Debugger) refreshDisplays() (shown []event.Display) {
	for i, old := range d.displays {
		now := d.display(old.expression)
		now.Changed = now.digest != old.digest
		d.displays[i], shown = now, append(shown, now.Display)
	}
	return shown
}

func (d *Debugger) display(e ast.Expr) display {
	// Its own limit ends it, since the pause may be the very answer to Ctrl-C.
	limits := d.session.limits
	limits.Steps, limits.StepsName = 5_000_000, msg.New("the work that a display may take")
	shown := display{Display: event.Display{Expression: e.Span().Text()}, expression: e}
	if v, err := d.peek(context.Background(), e, limits); err != nil {
		shown.Failed, shown.Text = true, diag.From(err).Words().Message.In(d.session.config.Language)
	} else {
		shown.Text, shown.digest = brief(v), digest(v)
	}
	return shown
}
