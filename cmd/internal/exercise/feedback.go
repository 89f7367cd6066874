package exercise

import (
	"errors"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

// What one piece of feedback may take.
const (
	maxErrors    = 5
	boardColumns = 76
	boardRows    = 24
)

// Summary returns the cause of an error as one clean line.
func Summary(err error) string {
	message := err.Error()
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		message = d.Message
	}
	message, _, _ = strings.Cut(message, "\n")
	return CleanLines(message)
}

// Explain tells a learner what is wrong, in whole lines that are safe to show.
// It points into the exercise file only where the test has no words of its own.
func (e *Exercise) Explain(err error, painter style.Painter) string {
	var list diag.List
	if !errors.As(err, &list) {
		d, ok := errors.AsType[*diag.Diagnostic](err)
		if !ok {
			return CleanLines(err.Error()) + "\n"
		}
		list = diag.List{d}
	}
	var out strings.Builder
	for _, original := range list[:min(len(list), maxErrors)] {
		d := *original
		d.Message, d.Detail, d.Hint = CleanLines(d.Message), CleanLines(d.Detail), CleanLines(d.Hint)
		d.Calls = slices.DeleteFunc(slices.Clone(d.Calls), func(c diag.Call) bool { return c.Site.Source == e.file.Source })
		if d.Span.Source != nil && !e.hasOwnWords(d.Span) {
			out.WriteString(diag.Render(&d, bool(painter)))
			continue
		}
		out.WriteString(d.Message + "\n" + Indent(d.Detail))
		if d.Hint != "" {
			out.WriteString(Indent("hint: " + d.Hint))
		}
	}
	return out.String()
}

// hasOwnWords reports whether a span lies in a call of fail, or an expect with a message, of the exercise's.
func (e *Exercise) hasOwnWords(span diag.Span) (found bool) {
	for _, stmt := range e.file.Stmts {
		ast.Walk(stmt, func(node ast.Node) bool {
			around := node.Span()
			if around.Source != span.Source || span.Start < around.Start || span.End > around.End {
				return false
			}
			switch node := node.(type) {
			case *ast.Expect:
				found = found || node.Message != nil
			case *ast.Call:
				found = found || node.X.Span().Text() == "fail"
			}
			return true
		})
	}
	return found
}

// FailureDetails returns the board on which a test failed and what it printed,
// in whole lines that are safe to show.
func FailureDetails(test interp.TestResult, painter style.Painter) string {
	var out strings.Builder
	if test.Board != nil {
		look := render.TextStyle{Color: bool(painter), Width: boardColumns, Height: boardRows}
		out.WriteString("on this board:\n" + Indent(render.Text(scene.Frame{Board: test.Board}, look)))
	}
	if test.Output != "" {
		out.WriteString("printed during the test:\n" + Indent(CleanLines(test.Output)))
	}
	return out.String()
}
