package exercise

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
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
func Summary(err error) msg.Message {
	return msg.Layout(func(language msg.Language) string {
		first, _, _ := strings.Cut(diag.From(err).Words().Message.In(language), "\n")
		return cleanLines(first, language)
	})
}

// Diagnose returns what a learner is told of an error, made safe to show.
// It points into the exercise file only where the test has no words of its own.
func (e *Exercise) Diagnose(err error) (told diag.List) {
	list := diag.All(err)
	for _, original := range list[:min(len(list), maxErrors)] {
		d, words := *original, original.Words()
		d.Calls = slices.DeleteFunc(slices.Clone(d.Calls), func(c diag.Call) bool { return c.Site.Source == e.file.Source })
		if e.hasMessage(d.Span) {
			d.Span, d.Calls = diag.Span{}, nil
		}
		told = append(told, d.Reword(diag.Words{Message: CleanLines(words.Message), Detail: CleanLines(words.Detail), Hint: CleanLines(words.Hint)}))
	}
	return told
}

// Explain is Diagnose in whole lines.
func (e *Exercise) Explain(err error, window style.Window) msg.Message {
	return msg.Layout(func(language msg.Language) string {
		var out strings.Builder
		for _, d := range e.Diagnose(err) {
			if d.Span.Source != nil {
				out.WriteString(diag.RenderTo(window, language, d))
				continue
			}
			words := d.Words()
			out.WriteString(words.Message.In(language) + "\n" + Indent(words.Detail.In(language)))
			if !words.Hint.IsZero() {
				out.WriteString(Indent(msg.New("hint: %s", words.Hint).In(language)))
			}
		}
		return out.String()
	})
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
func Shortfall(test interp.TestResult) msg.Message {
	if test.Err != nil {
		return Summary(test.Err)
	}
	return msg.Plural(test.Worth, "earns %v of %d point", "earns %v of %d points", Points(test), test.Worth)
}

// ExplainTest tells a learner all about a test that did not pass, in whole lines that are safe to show.
func (e *Exercise) ExplainTest(test interp.TestResult, window style.Window) msg.Message {
	why := msg.Join("", Shortfall(test), msg.Verbatim("\n"))
	if test.Err != nil {
		why = e.Explain(test.Err, window)
	}
	return msg.Join("", why, FailureDetails(test, window.Painter))
}

// ExplainFault tells a learner why a submission could not run, and where on the given board it stopped.
func (e *Exercise) ExplainFault(result Result, window style.Window) msg.Message {
	return msg.Join("", e.Explain(result.Fault, window), headed("on this board:", Draw(result.Frame, window.Painter)))
}

// FailureDetails returns the board on which a test failed and what it printed,
// in whole lines that are safe to show.
func FailureDetails(test interp.TestResult, painter style.Painter) msg.Message {
	return msg.Join("", headed("on this board:", Draw(test.Frame, painter)), Printed(test))
}

// Printed returns what a test printed, if anything, in whole lines that are safe to show.
func Printed(test interp.TestResult) msg.Message {
	return headed("printed during the test:", CleanLines(msg.Verbatim(test.Output)))
}

// headed returns a heading with a body indented below it, or nothing without a body.
func headed(heading msg.Text, body msg.Message) msg.Message {
	if body.IsZero() {
		return body
	}
	return msg.Layout(func(language msg.Language) string {
		return msg.New(heading).In(language) + "\n" + Indent(body.In(language))
	})
}

// Draw returns a frame as text of a size that suits a report, or nothing if it has no board.
func Draw(frame scene.Frame, painter style.Painter) msg.Message {
	if frame.Board == nil {
		return msg.Message{}
	}
	frame.Caption = CleanLines(frame.Caption)
	return msg.Layout(func(language msg.Language) string {
		return render.Text(frame.In(language), render.TextStyle{Color: bool(painter), Width: boardColumns, Height: boardRows})
	})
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
func Verdict(test interp.TestResult, painter style.Painter) msg.Message {
	var aside msg.Message
	switch {
	case test.Hidden && !test.Passed() && Points(test) > 0:
		aside = msg.New("(hidden; %s)", Shortfall(test))
	case test.Hidden:
		aside = msg.New("(hidden)")
	case len(test.Measures) > 0:
		aside = msg.Verbatim("(" + Figures(test.Measures) + ")")
	}
	return msg.Layout(func(language msg.Language) string {
		line := Tick(test.Passed(), Points(test), painter) + " " + Clean(test.Name)
		if !aside.IsZero() {
			line += painter.Paint(style.Dim, " "+aside.In(language))
		}
		return line
	})
}
