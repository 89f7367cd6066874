package ide

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// Fix is an edit that mends a problem.
type Fix struct {
	Title string
	Edit
}

// Fixes returns those of a problem's fixes that work here, fitted to the code round them.
// Each has been tried, and leaves no problem in its place.
func (d *Document) Fixes(ctx context.Context, p Problem) (fixes []Fix) {
	for _, fix := range p.Fixes {
		if fix.Span.Source != d.Source {
			continue
		}
		text := fix.Text
		if d.isOperandCall(fix.Span) && hasOperator(text) {
			text = "(" + text + ")"
		}
		if edit := (Edit{fix.Span, d.spaced(fix.Span, text)}); d.mends(ctx, edit) {
			fixes = append(fixes, Fix{d.say(fix.Title), edit})
		}
	}
	return fixes
}

// mends reports whether the text that an edit writes is free of problems, and breaks no other line.
func (d *Document) mends(ctx context.Context, e Edit) bool {
	after := d.context.Analyze(ctx, &diag.Source{Name: d.Source.Name, Text: Apply(d.Source.Text, []Edit{e})})
	return len(after.analysis.SyntaxErrors) <= len(d.analysis.SyntaxErrors) && !slices.ContainsFunc(after.Problems(), func(p Problem) bool {
		return e.Span.Start <= p.Span.Start && p.Span.Start <= e.Span.Start+len(e.Text)
	})
}

// isOperandCall reports whether a span is a call to which an operator, a dot or an index applies directly.
func (d *Document) isOperandCall(span diag.Span) bool {
	path := d.path(span.Start)
	i := slices.IndexFunc(path, func(node ast.Node) bool { return ast.Is[*ast.Call](node) && node.Span() == span })
	if i < 1 {
		return false
	}
	switch parent := path[i-1].(type) {
	case *ast.Binary, *ast.Unary, *ast.Compare, *ast.Field:
		return true
	case *ast.Index, *ast.Slice:
		return parent.Span().Start == span.Start
	}
	return false
}

// hasOperator reports whether an expression has an operator outside all its brackets.
func hasOperator(code string) bool {
	depth := 0
	for _, t := range tokensOf(code) {
		switch {
		case t.opens():
			depth++
		case t.closes():
			depth--
		case depth == 0 && (t.Class == lang.Punctuation && !t.is(".") || t.is("in", "not")):
			return true
		}
	}
	return false
}

// spaced returns the text for a span with a space on each side where it would run into a neighbouring word.
func (d *Document) spaced(span diag.Span, code string) string {
	touch := func(left, right string) bool {
		a, _ := utf8.DecodeLastRuneInString(left)
		b, _ := utf8.DecodeRuneInString(right)
		return text.InName(a) && text.InName(b)
	}
	if touch(d.Source.Text[:span.Start], code) {
		code = " " + code
	}
	if touch(code, d.Source.Text[span.End:]) {
		code += " "
	}
	return code
}

// Edit replaces a stretch of a script.
type Edit struct {
	Span diag.Span
	Text string
}

// Apply returns a text after edits to it, which are in the order of their places and do not overlap.
func Apply(text string, edits []Edit) string {
	var out strings.Builder
	done := 0
	for _, e := range edits {
		out.WriteString(text[done:e.Span.Start])
		out.WriteString(e.Text)
		done = e.Span.End
	}
	return out.String() + text[done:]
}
