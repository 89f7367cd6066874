package diag

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Render draws an error as the grid command shows it, ending in a line end.
// It takes a Diagnostic, a List, any other error, or an errors.Join of them.
// Whatever the error holds, the drawing has no control characters but line
// ends and, if color is set, its own colour codes.
func Render(err error, color bool) string {
	p := painter{color: color}
	p.error(err)
	return p.out.String()
}

// The terminal's codes for each part of the drawing.
const (
	styleError   = "1;31"
	styleWarning = "1;33"
	styleHint    = "1;36"
	styleStrong  = "1"
	styleFaint   = "2"
)

type painter struct {
	out   strings.Builder
	color bool
}

func (p *painter) styled(style, s string) string {
	if !p.color {
		return s
	}
	return "\x1b[" + style + "m" + s + "\x1b[0m"
}

func (p *painter) error(err error) {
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
	p.diagnostic(&Diagnostic{Message: err.Error()})
}

func (p *painter) diagnostic(d *Diagnostic) {
	severity, style := "error:", styleError
	if d.Warning {
		severity, style = "warning:", styleWarning
	}
	first, more, _ := strings.Cut(d.Message, "\n")
	fmt.Fprintln(&p.out, p.styled(styleStrong, printable(d.Span.String())+":"),
		p.styled(style, severity), p.styled(styleStrong, printable(first)))
	p.lines("  ", "  ", more)
	if d.Span.Source != nil {
		p.source(d.Span, style)
	}
	p.lines("  ", "  ", d.Detail)
	p.lines("  "+p.styled(styleHint, "hint:")+" ", "        ", d.Hint)
	for _, line := range callLines(d.Calls) {
		fmt.Fprintln(&p.out, "  "+p.styled(styleFaint, printable(line)))
	}
}

// lines writes text with one prefix before its first line and another before the rest.
func (p *painter) lines(prefix, later, text string) {
	for line := range strings.Lines(text) {
		fmt.Fprintln(&p.out, strings.TrimRight(prefix+printable(strings.TrimSuffix(line, "\n")), " "))
		prefix = later
	}
}

func (p *painter) source(span Span, style string) {
	line, _ := span.Position()
	number := strconv.Itoa(line)
	shown, indent, marked := excerpt(span)
	fmt.Fprintln(&p.out, strings.TrimRight(p.styled(styleFaint, "  "+number+" |")+" "+shown, " "))
	fmt.Fprintln(&p.out, p.styled(styleFaint, "  "+strings.Repeat(" ", len(number))+" |"),
		strings.Repeat(" ", indent)+p.styled(style, strings.Repeat("^", marked)))
}

// callLines words the calls that led to an error. A run of one call takes one
// line, and of many lines only the innermost and outermost few are kept.
func callLines(calls []Call) []string {
	const inner, outer = 4, 2
	var starts []int // where each run starts
	for i := range calls {
		if i == 0 || calls[i] != calls[i-1] {
			starts = append(starts, i)
		}
	}
	runs := len(starts)
	starts = append(starts, len(calls))
	describe := func(from, to int) (lines []string) {
		for run := from; run < to; run++ {
			lines = append(lines, calls[starts[run]].describe(starts[run+1]-starts[run]))
		}
		return lines
	}
	if runs <= inner+outer+1 {
		return describe(0, runs)
	}
	gap := fmt.Sprintf("... %d more calls ...", starts[runs-outer]-starts[inner])
	return slices.Concat(describe(0, inner), []string{gap}, describe(runs-outer, runs))
}

func (c Call) describe(times int) string {
	line := "in " + c.Function
	if c.Function == "" {
		line = "in a function"
	}
	if c.Site.Source != nil {
		line += ", called at " + c.Site.String()
	}
	if times > 1 {
		line += fmt.Sprintf(" (%d times)", times)
	}
	return line
}
