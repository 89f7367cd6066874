package exercise

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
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
		if d.Span.Source != nil && !e.hasMessage(d.Span) {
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

// hasMessage reports whether a span lies in a call of fail, or an expect with a message, of the exercise's.
func (e *Exercise) hasMessage(span diag.Span) (found bool) {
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

// Shortfall says in one line why a test did not pass.
func Shortfall(test interp.TestResult) string {
	if test.Err != nil {
		return Summary(test.Err)
	}
	return fmt.Sprintf("earns %v of %s", Points(test), text.Count(test.Worth, "point"))
}

// ExplainTest tells a learner all about a test that did not pass, in whole lines that are safe to show.
func (e *Exercise) ExplainTest(test interp.TestResult, painter style.Painter) string {
	if test.Err == nil {
		return Shortfall(test) + "\n" + FailureDetails(test, painter)
	}
	return e.Explain(test.Err, painter) + FailureDetails(test, painter)
}

// ExplainFault tells a learner why a submission could not run, and where on the given board it stopped.
func (e *Exercise) ExplainFault(result Result, painter style.Painter) string {
	return e.Explain(result.Fault, painter) + onBoard(result.Frame, painter)
}

// FailureDetails returns the board on which a test failed and what it printed,
// in whole lines that are safe to show.
func FailureDetails(test interp.TestResult, painter style.Painter) string {
	details := onBoard(test.Frame, painter)
	if test.Output != "" {
		details += "printed during the test:\n" + Indent(CleanLines(test.Output))
	}
	return details
}

func onBoard(frame scene.Frame, painter style.Painter) string {
	if frame.Board == nil {
		return ""
	}
	return "on this board:\n" + Indent(Draw(frame, painter))
}

// Draw returns a frame as text of a size that suits a report.
func Draw(frame scene.Frame, painter style.Painter) string {
	frame.Caption = msg.Verbatim(CleanLines(frame.CaptionText()))
	return render.Text(frame, render.TextStyle{Color: bool(painter), Width: boardColumns, Height: boardRows})
}

// Figures words a test's measures, as in "moves: 12, turns: 3".
func Figures(measures []interp.Measure) string {
	var parts []string
	for _, measure := range measures {
		parts = append(parts, Clean(measure.Name)+": "+FormatFigure(measure.Value))
	}
	return strings.Join(parts, ", ")
}

// FormatFigure writes a measure's value so that both a person and a spreadsheet can read it.
func FormatFigure(value float64) string {
	if value == math.Trunc(value) && math.Abs(value) < 1e18 {
		return strconv.FormatInt(int64(value), 10)
	}
	return strconv.FormatFloat(value, 'g', 10, 64)
}

// Tick returns the sign for a test that passed, earned a part of its worth, or earned nothing.
func Tick(passed bool, points Score, painter style.Painter) string {
	switch {
	case passed:
		return painter.Paint(style.Green, "✓")
	case points > 0:
		return painter.Paint(style.Yellow, "~")
	}
	return painter.Paint(style.Red, "✗")
}

// Verdict returns a test's line in a learner's list: its sign, its name, and its figures unless it is hidden.
func Verdict(test interp.TestResult, painter style.Painter) string {
	line := Tick(test.Passed(), Points(test), painter) + " " + Clean(test.Name)
	switch {
	case test.Hidden && !test.Passed() && Points(test) > 0:
		line += painter.Paint(style.Dim, " (hidden; "+Shortfall(test)+")")
	case test.Hidden:
		line += painter.Paint(style.Dim, " (hidden)")
	case len(test.Measures) > 0:
		line += painter.Paint(style.Dim, " ("+Figures(test.Measures)+")")
	}
	return line
}
