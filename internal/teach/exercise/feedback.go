package exercise

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/render"
	"github.com/gridlang/gridlang/internal/scene"
	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// What one piece of feedback may take. A submission chooses its own messages
// and output, and must not be able to bury a report under them.
const (
	maxLines     = 40
	maxLineSize  = 400 // in characters
	maxErrors    = 5
	boardColumns = 76
	boardRows    = 24
)

// Clean makes text one line that is safe to show anywhere. A control character,
// a character that reorders text, or a byte that is not UTF-8 is spelt out.
func Clean(s string) string {
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == utf8.RuneError && size == 1, r < utf8.RuneSelf && unicode.IsControl(r):
			fmt.Fprintf(&out, `\x%02x`, s[0])
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control, unicode.Noncharacter_Code_Point):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
		s = s[size:]
	}
	return out.String()
}

// CleanLines is Clean for text of several lines, of which it keeps the first
// and the last few if there are many. The result has no last line end.
func CleanLines(s string) string {
	lines := strings.Split(strings.TrimRight(s, "\n"), "\n")
	if extra := len(lines) - maxLines; extra > 1 {
		gap := fmt.Sprintf("... %d more lines ...", extra)
		lines = slices.Concat(lines[:maxLines/2], []string{gap}, lines[len(lines)-maxLines/2:])
	}
	for i, line := range lines {
		lines[i] = Clean(strings.ReplaceAll(shorten(line), "\t", "    "))
	}
	return strings.Join(lines, "\n")
}

func shorten(line string) string {
	count := 0
	for i := range line {
		if count++; count > maxLineSize {
			return line[:i] + "..."
		}
	}
	return line
}

// Indent puts two spaces before each line that is not empty, and ends the last.
func Indent(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.TrimRight("  "+strings.TrimSuffix(line, "\n"), " ") + "\n")
	}
	return out.String()
}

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
func (e *Exercise) Explain(err error, color bool) string {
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
			out.WriteString(diag.Render(&d, color))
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
		inspect(stmt, func(node ast.Node) bool {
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

// Circumstances returns the board on which a test failed and what it printed,
// in whole lines that are safe to show.
func Circumstances(test session.TestResult, color bool) string {
	var out strings.Builder
	if test.Board != nil {
		style := render.TextStyle{Color: color, Width: boardColumns, Height: boardRows}
		out.WriteString("on this board:\n" + Indent(render.Text(scene.Frame{Board: test.Board}, style)))
	}
	if test.Output != "" {
		out.WriteString("printed during the test:\n" + Indent(CleanLines(test.Output)))
	}
	return out.String()
}
