package ide

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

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
	a := d.analysis
	list := slices.Clone(a.SyntaxErrors)
	for _, e := range a.Errors {
		if !d.inBrokenLine(e.Span) {
			list = append(list, e)
		}
	}
	for _, warning := range a.Warnings {
		if warning.Span.Source == d.Source {
			list = append(list, warning)
		}
	}
	origins := map[*diag.Diagnostic]diag.Span{}
	for i, e := range list {
		if e.Span.Source != d.Source {
			moved := *e
			if moved.Span = d.includeOf(e.Span.Source); e.Span.Source != nil {
				moved.Message = fmt.Sprintf("%v: %s", e.Span, e.Message)
			}
			list[i], origins[&moved] = &moved, e.Span
		}
	}
	resolve.Sort(list)
	problems := make([]Problem, len(list))
	for i, e := range list {
		problems[i] = Problem{*e, origins[e]}
	}
	return problems
}

// inBrokenLine reports whether a span starts on a line with a syntax error, whose tree is only a guess.
func (d *Document) inBrokenLine(span diag.Span) bool {
	return span.Source == d.Source && slices.ContainsFunc(d.analysis.SyntaxErrors, func(e *diag.Diagnostic) bool {
		line := lineOf(e.Span)
		return line.Start <= span.Start && span.Start <= line.End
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

// Fix is an edit that mends a problem.
type Fix struct {
	Title string
	Edit
}

// replacements are the hints that say what to write in place of a problem's
// span. In title and text, $1 is what the hint names and $span what stands there.
var replacements = []struct {
	hint        *regexp.Regexp
	title, text string
}{
	{regexp.MustCompile("(?m)^(?:or )?did you mean `?([^ `?]+)`?\\?"), "Change to $1", "$1"},
	{regexp.MustCompile("^write `([a-z ]+)`$"), "Change to $1", "$1"},
	{regexp.MustCompile("^write `not`,"), "Change to not", "not "},
	{regexp.MustCompile(`^write (==|!=|<=|>=|#)(?: to compare| in its place)?$`), "Change to $1", "$1"},
	{regexp.MustCompile(`^write (\w+|"[^"]*")$`), "Change to $1", "$1"},
	{regexp.MustCompile(`^type a plain (.)$`), "Change to $1", "$1"},
	{regexp.MustCompile(`is written in capitals, ([UDLR]+)`), "Change to $1", "$1"},
	{regexp.MustCompile(`^a new variable starts with let`), "Declare it with let", "let $span"},
	{regexp.MustCompile(`^a variable is made with let: `), "Change to let", "let"},
	{regexp.MustCompile(`^write fn `), "Change to fn", "fn"},
	{regexp.MustCompile(`^delete it`), "Delete it", ""},
}

// Fixes returns the edits that a problem's hint amounts to, if it is a plain
// replacement. Each has been tried, and leaves no problem in its place.
func (d *Document) Fixes(ctx context.Context, p Problem) (fixes []Fix) {
	if p.Origin.Source != nil {
		return nil
	}
	for _, r := range replacements {
		found := r.hint.FindStringSubmatch(p.Hint)
		if found == nil {
			continue
		}
		fill := strings.NewReplacer("$1", found[len(found)-1], "$span", p.Span.Text())
		fix := Fix{fill.Replace(r.title), Edit{p.Span, d.spaced(p.Span, fill.Replace(r.text))}}
		stays := func(q Problem) bool {
			return q.Span.Start >= p.Span.Start && q.Span.Start <= p.Span.Start+len(fix.Text)
		}
		if !slices.ContainsFunc(d.edited(ctx, fix.Edit).Problems(), stays) {
			fixes = append(fixes, fix)
		}
	}
	return fixes
}

// spaced returns the text for a span with a space on each side where it would run into a neighbouring word.
func (d *Document) spaced(span diag.Span, text string) string {
	touch := func(left, right string) bool {
		a, _ := utf8.DecodeLastRuneInString(left)
		b, _ := utf8.DecodeRuneInString(right)
		return inName(a) && inName(b)
	}
	if touch(d.Source.Text[:span.Start], text) {
		text = " " + text
	}
	if touch(text, d.Source.Text[span.End:]) {
		text += " "
	}
	return text
}
