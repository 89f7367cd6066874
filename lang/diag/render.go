package diag

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
)

// Render draws an error as the grid command shows it, ending in a line end.
// It takes a Diagnostic, a List, any other error, or an errors.Join of them.
// Whatever the error holds, the drawing has no control characters but line
// ends and, if color is set, its own colour codes.
func Render(err error, color bool) string { return RenderIn(msg.English, err, color) }

// RenderIn is Render in a reader's language. It may change.
func RenderIn(language msg.Language, err error, color bool) string {
	return RenderTo(style.Window{Painter: style.Painter(color)}, language, err)
}

// RenderTo is RenderIn that cuts a line of source to a window, so that the marker stays under its place. It may change.
func RenderTo(window style.Window, language msg.Language, err error) string {
	p := printer{Window: window, language: language}
	p.error(err)
	return p.out.String()
}

// The style of each part of the drawing.
var (
	styleError   = style.Bold.With(style.Red)
	styleWarning = style.Bold.With(style.Yellow)
	styleHint    = style.Bold.With(style.Cyan)
)

// printer draws errors one after another.
type printer struct {
	style.Window
	language msg.Language
	out      strings.Builder
}

func (p *printer) error(err error) {
	_, holdsDiagnostic := errors.AsType[*Diagnostic](err)
	switch e := err.(type) { //nolint:errorlint // the layers are taken off one at a time
	case nil:
		return
	case *Diagnostic:
		p.diagnostic(e)
		return
	case interface{ Unwrap() []error }:
		// An error from fmt.Errorf with two %w has parts too, but also words of its own.
		if holdsDiagnostic || err.Error() == fmt.Sprint(errors.Join(e.Unwrap()...)) {
			for _, part := range e.Unwrap() {
				p.error(part)
			}
			return
		}
	case interface{ Unwrap() error }:
		if holdsDiagnostic {
			p.error(e.Unwrap())
			return
		}
	}
	p.diagnostic(Saying(Span{}, msg.Of(err)))
}

func (p *printer) diagnostic(d *Diagnostic) {
	severity, accent := msg.New("error:"), styleError
	if d.Warning {
		severity, accent = msg.New("warning:"), styleWarning
	}
	words := d.Words()
	first, more, _ := strings.Cut(words.Message.In(p.language), "\n")
	fmt.Fprintln(&p.out, p.Paint(style.Bold, printable(d.Span.String())+":"), p.label(accent, severity)+p.Paint(style.Bold, printable(first)))
	p.lines("  ", "  ", more)
	if d.Span.Source != nil {
		p.source(d.Span, accent)
	}
	p.lines("  ", "  ", words.Detail.In(p.language))
	label := "  " + p.label(styleHint, msg.New("hint:"))
	p.lines(label, strings.Repeat(" ", style.Width(label)), words.Hint.In(p.language))
	for _, line := range d.CallLines(Call.describe) {
		fmt.Fprintln(&p.out, "  "+p.Paint(style.Dim, printable(line.In(p.language))))
	}
}

// label returns a word that heads a line, with the space after it.
func (p *printer) label(look style.Style, word msg.Message) string {
	return p.Paint(look, word.In(p.language)) + msg.SpaceAfter(word.In(p.language))
}

// lines writes text with one prefix before its first line and another before the rest.
func (p *printer) lines(prefix, later, text string) {
	for line := range strings.Lines(text) {
		fmt.Fprintln(&p.out, strings.TrimRight(prefix+printable(strings.TrimSuffix(line, "\n")), " "))
		prefix = later
	}
}

func (p *printer) source(span Span, accent style.Style) {
	line, _ := span.Position()
	number := strconv.Itoa(line)
	shown, indent, marked := excerpt(span, longestExcerpt)
	for size := longestExcerpt; p.Width > 0 && size > shortestExcerpt && style.Width("  "+number+" | "+shown) >= p.Width; size-- {
		shown, indent, marked = excerpt(span, size)
	}
	fmt.Fprintln(&p.out, strings.TrimRight(p.Paint(style.Dim, "  "+number+" |")+" "+shown, " "))
	fmt.Fprintln(&p.out, p.Paint(style.Dim, "  "+strings.Repeat(" ", len(number))+" |"),
		strings.Repeat(" ", indent)+p.Paint(accent, strings.Repeat("^", marked)))
}

// CallLines words the calls that led to the error, each as describe does. A run of one call takes
// one line, and of many lines only the innermost and outermost few are kept. It may change.
func (d *Diagnostic) CallLines(describe func(Call) msg.Message) []msg.Message {
	const inner, outer = 4, 2
	var runs []Call // each stands for itself and its Omitted
	for _, call := range d.Calls {
		if last := len(runs) - 1; last >= 0 && runs[last].Function == call.Function && runs[last].Site == call.Site {
			runs[last].Omitted += 1 + call.Omitted
		} else {
			runs = append(runs, call)
		}
	}
	var lines []msg.Message
	skipped := 0
	for i, run := range runs {
		switch times := 1 + run.Omitted; {
		case len(runs) > inner+outer+1 && inner <= i && i < len(runs)-outer:
			skipped += times
		case times > 1:
			lines = append(lines, msg.Plural(times, "%s (%d time)", "%s (%d times)", describe(run), times))
		default:
			lines = append(lines, describe(run))
		}
	}
	if skipped > 0 {
		return slices.Insert(lines, inner, msg.Plural(skipped, "... %d more call ...", "... %d more calls ...", skipped))
	}
	return lines
}

func (c Call) describe() msg.Message {
	switch named, placed := c.Function != "", c.Site.Source != nil; {
	case named && placed:
		return msg.New("in %s, called at %v", c.Function, c.Site)
	case named:
		return msg.New("in %s", c.Function)
	case placed:
		return msg.New("in a function, called at %v", c.Site)
	}
	return msg.New("in a function")
}
