// Package style colours, measures, cuts and wraps text for a terminal.
//
// Widths are in columns, and leave escape sequences out. They do not depend on
// the locale: a character of ambiguous width, such as é or °, takes one column.
package style

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// Style is a way to draw text: the parameters of an SGR escape sequence.
type Style string

// The colours are the terminal's own, to suit light and dark backgrounds alike.
const (
	Plain      Style = ""
	Bold       Style = "1"
	Dim        Style = "2"
	Underlined Style = "4"
	Inverse    Style = "7"
	Red        Style = "31"
	Green      Style = "32"
	Yellow     Style = "33"
	Blue       Style = "34"
	Magenta    Style = "35"
	Cyan       Style = "36"
)

// With returns the style that is both s and other.
func (s Style) With(other Style) Style {
	if s == Plain || other == Plain {
		return s + other
	}
	return s + ";" + other
}

const reset = "\x1b[0m"

// Painter draws text in a style if it is true, and leaves it plain if it is false.
type Painter bool

// Paint returns text in a style.
func (on Painter) Paint(s Style, text string) string {
	if !on || s == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + reset
}

// Window is where text is drawn. The zero Window is plain, with lines of any length.
type Window struct {
	Painter
	Width int
}

// Width returns how many columns a line takes.
func Width(line string) int { return ansi.StringWidth(line) }

// Truncate cuts a line to at most width columns, ending it in dots if anything is lost.
func Truncate(line string, width int) string {
	width = max(width, 0)
	return ansi.Truncate(line, width, "..."[:min(3, width)])
}

// Fit is Truncate for plain text of any origin: its control characters become spaces.
func Fit(text string, width int) string {
	return Truncate(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text), width)
}

// Pad fills a line with spaces up to width columns.
func Pad(line string, width int) string {
	return line + strings.Repeat(" ", max(0, width-Width(line)))
}

// Beside returns the lines of two columns side by side. The right one starts after so many columns.
func Beside(left, right []string, column int) []string {
	rows := make([]string, max(len(left), len(right)))
	copy(rows, left)
	for i, row := range right {
		rows[i] = Pad(rows[i], column) + row
	}
	return rows
}
