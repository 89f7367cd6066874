package interp

import (
	"context"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// breakpoints is the statements of a debugged script, each with whether to stop at it.
type breakpoints struct {
	statements []diag.Span
	breaksAt   []bool
	conditions []ast.Expr // nil where it stops every time
}

// add notes a statement, and returns its number.
func (b *breakpoints) add(place diag.Span) int {
	b.statements, b.breaksAt, b.conditions = append(b.statements, place), append(b.breaksAt, false), append(b.conditions, nil)
	return len(b.statements) - 1
}

// StatementAt returns the first statement that starts on a line of a source or below it.
// The source is the script's or an included file's, as a pause gives it. Ok is false if there is none.
func (b *breakpoints) StatementAt(source *diag.Source, line int) (first diag.Span, ok bool) {
	start := 0
	for text := range strings.Lines(source.Text) {
		if line--; line <= 0 {
			break
		}
		start += len(text)
	}
	for _, place := range b.statements {
		if place.Source == source && place.Start >= start && (!ok || place.Start < first.Start) {
			first, ok = place, true
		}
	}
	return first, ok
}

// SetBreakpoint makes the run stop before a statement, or no longer. It stops at each turn of a loop.
func (b *breakpoints) SetBreakpoint(statement diag.Span, on bool) { b.set(statement, on, nil) }

// SetBreakpointIf makes the run stop before a statement whenever a condition counts as true there.
// That is worked out as Debugger.Eval does. If it fails, the run stops too, with a warning.
func (b *breakpoints) SetBreakpointIf(statement diag.Span, condition ast.Expr) {
	b.set(statement, true, condition)
}

func (b *breakpoints) set(statement diag.Span, on bool, condition ast.Expr) {
	for i, place := range b.statements {
		if place.Source == statement.Source && place.Start == statement.Start {
			b.breaksAt[i], b.conditions[i] = on, condition
		}
	}
}

// Condition returns that of the breakpoint at a statement, or nil if it has none.
func (b *breakpoints) Condition(statement diag.Span) ast.Expr {
	if i := slices.Index(b.statements, statement); i >= 0 {
		return b.conditions[i]
	}
	return nil
}

// Breakpoints returns the statements at which the run stops.
func (b *breakpoints) Breakpoints() []diag.Span {
	var all []diag.Span
	for i, place := range b.statements {
		if b.breaksAt[i] && !slices.Contains(all, place) {
			all = append(all, place)
		}
	}
	return all
}

// AtBreakpoint reports whether the run stands before a statement at which it is to stop.
func (d *Debugger) AtBreakpoint(ctx context.Context) bool {
	r := d.run
	if r.over || !d.breaksAt[r.statement] {
		return false
	}
	if d.conditions[r.statement] == nil {
		return true
	}
	holds, err := d.peek(ctx, d.conditions[r.statement], d.session.limits)
	if err != nil && ctx.Err() == nil {
		line, _ := d.statements[r.statement].Position()
		warning := diag.From(err).WithDetail(msg.New("the run has stopped at line %d, since its breakpoint's condition has no value there", line))
		warning.Warning = true
		_ = d.session.host.Emit(event.Warning{Diagnostic: warning}) // the pause that follows meets the same failure
	}
	return err != nil || holds.Truth()
}
