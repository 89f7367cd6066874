package interp

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
)

// breakpoints is the statements of a debugged script, each with whether to stop at it.
type breakpoints struct {
	statements []diag.Span
	breaksAt   []bool
}

// add notes a statement, and returns its number.
func (b *breakpoints) add(place diag.Span) int {
	b.statements, b.breaksAt = append(b.statements, place), append(b.breaksAt, false)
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
func (b *breakpoints) SetBreakpoint(statement diag.Span, on bool) {
	for i, place := range b.statements {
		if place.Source == statement.Source && place.Start == statement.Start {
			b.breaksAt[i] = on
		}
	}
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
