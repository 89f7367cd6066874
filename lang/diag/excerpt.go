package diag

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
)

// How many characters of a line are shown.
const longestExcerpt, shortestExcerpt = 100, 10

// excerpt returns the line on which span starts, fit to print, with the
// number of terminal columns before the span and under it. Of a line longer
// than size characters it gives a part, at least two fifths of it before the span.
func excerpt(span Span, size int) (line string, indent, marked int) {
	source := span.Source.Text
	start, end := text.LineAt(source, span.Start)
	before, rest := source[start:span.Start], source[span.Start:end]

	lead := lastRunes(before, max(size*2/5, size-utf8.RuneCountInString(rest)))
	tail := fmt.Sprintf("%.*s", size-utf8.RuneCountInString(lead), rest)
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
