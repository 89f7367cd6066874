package ide

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Problem is an error or a warning. Its Span always lies in the document.
type Problem struct {
	diag.Diagnostic
	// Origin is its true place if that is in an included file; Span is then the include. Otherwise it is zero.
	Origin diag.Span
}

// Problems returns the document's errors and warnings, in the order of their places.
// Those of the parts that parse stay while another part is half typed.
func (d *Document) Problems() []Problem {
	found := slices.DeleteFunc(slices.Concat(d.analysis.Errors, d.warnings()), func(e *diag.Diagnostic) bool {
		return d.inBrokenCode(e.Span) || e.Warning && e.Span.Source != d.Source
	})
	var problems []Problem
	for _, e := range slices.Concat(d.analysis.SyntaxErrors, found) {
		p := Problem{Diagnostic: *e}
		if e.Span.Source != d.Source {
			if p.Span, p.Origin = d.includeOf(e.Span.Source), e.Span; e.Span.Source != nil {
				words := e.Words()
				words.Message = msg.Join(": ", msg.Verbatim(e.Span.String()), words.Message)
				p.Reword(words)
			}
		}
		problems = append(problems, p)
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return a.Span.Start - b.Span.Start })
	return problems
}

// warnings returns those of the analysis. That looks for none after a syntax
// error, but in an editor they should not come and go as another line is typed.
func (d *Document) warnings() diag.List {
	a := d.analysis
	if len(a.SyntaxErrors) == 0 {
		return a.Warnings
	}
	list := slices.Concat(a.Warnings, resolve.Lint(a.File, a.Names))
	starter, model := d.exerciseScripts()
	for _, script := range []*ast.Block{starter, model} {
		if script != nil {
			list = append(list, resolve.Lint(script, a.Names)...)
		}
	}
	return list
}

// inBrokenCode reports whether a span starts where the tree is only a guess, so that what
// is found there would mislead: on a line with a syntax error, or in the lines indented under it.
// Those count only if the line opens no block, as after Python's "for x in xs:".
func (d *Document) inBrokenCode(span diag.Span) bool {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	return span.Source == d.Source && slices.ContainsFunc(d.analysis.SyntaxErrors, func(e *diag.Diagnostic) bool {
		broken := lineOf(e.Span)
		if span.Start <= broken.End || strings.Contains(broken.Text(), "{") {
			return broken.Start <= span.Start && span.Start <= broken.End
		}
		for line := range strings.Lines(d.Source.Text[broken.End:lineOf(span).End]) {
			if strings.TrimSpace(line) != "" && indent(line) <= indent(broken.Text()) {
				return false
			}
		}
		return true
	})
}

// includeOf returns the file's name in the document's include that leads to
// a source, however indirectly. If none does, it is the document's start.
func (d *Document) includeOf(source *diag.Source) diag.Span {
	for include, included := range d.analysis.Includes {
		if included == source && include.Source == d.Source {
			return include.File.Span()
		} else if included == source {
			return d.includeOf(include.Source)
		}
	}
	return d.span(0, 0)
}
