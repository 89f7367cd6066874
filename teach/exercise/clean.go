package exercise

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
)

// What one text may take. A submission chooses its own messages and output, and
// must not be able to bury a report under them.
const (
	maxLines    = 40
	maxLineSize = 400 // in characters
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

// CleanLines is Clean for a message of several lines, of which it keeps the first
// and the last few if there are many. The result has no last line end.
func CleanLines(m msg.Message) msg.Message {
	if m.IsZero() {
		return m
	}
	return msg.Layout(func(language msg.Language) string { return cleanLines(m.In(language), language) })
}

func cleanLines(s string, language msg.Language) string {
	lines := strings.Split(strings.TrimRight(s, "\n"), "\n")
	if extra := len(lines) - maxLines; extra > 1 {
		gap := msg.Plural(extra, "... %d more line ...", "... %d more lines ...", extra).In(language)
		lines = slices.Concat(lines[:maxLines/2], []string{gap}, lines[len(lines)-maxLines/2:])
	}
	for i, line := range lines {
		if start := fmt.Sprintf("%.*s", maxLineSize, line); start != line {
			line = start + "..."
		}
		lines[i] = Clean(strings.ReplaceAll(line, "\t", "    "))
	}
	return strings.Join(lines, "\n")
}

// Indent puts two spaces before each line that is not empty, and ends the last.
func Indent(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.TrimRight("  "+strings.TrimSuffix(line, "\n"), " ") + "\n")
	}
	return out.String()
}
