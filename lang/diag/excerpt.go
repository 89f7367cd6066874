package diag

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
)

// A line longer than windowSize characters is shown in part, with at least
// leadSize of them before the marker.
const (
	windowSize = 100
	leadSize   = 40
)

// excerpt returns the line on which span starts, fit to print, with the
// number of terminal columns before the span and under it.
func excerpt(span Span) (line string, indent, marked int) {
	source := span.Source.Text
	start, end := text.LineAt(source, span.Start)
	before, rest := source[start:span.Start], source[span.Start:end]

	lead := lastRunes(before, max(leadSize, windowSize-utf8.RuneCountInString(rest)))
	tail := fmt.Sprintf("%.*s", windowSize-utf8.RuneCountInString(lead), rest)
	if len(lead) < len(before) {
		lead = "..." + lead
	}
	lead = printable(lead)
	line = lead + printable(tail)
	if len(tail) < len(rest) {
		line += "..."
	}
	under := tail[:max(0, min(span.End-span.Start, len(tail)))]
	return line, style.Width(lead), max(1, style.Width(printable(under)))
}

func lastRunes(s string, n int) string {
	start := len(s)
	for ; n > 0 && start > 0; n-- {
		_, size := utf8.DecodeLastRuneInString(s[:start])
		start -= size
	}
	return s[start:]
}

// printable replaces whatever would move a terminal's cursor, or give it orders.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		case text.IsSpace(r):
			return ' '
		}
		return r
	}, strings.ReplaceAll(s, "\t", "    "))
}
