package terminal

import (
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// Style is a way to draw text: the parameters of an SGR escape sequence.
type Style string

// The styles use the terminal's own palette, to suit light and dark backgrounds alike.
const (
	Plain      Style = ""
	Bold       Style = "1"
	Dim        Style = "2"
	Underlined Style = "4"
	Inverse    Style = "7"
	Red        Style = "31"
	Green      Style = "32"
	Yellow     Style = "33"
	Magenta    Style = "35"
	Cyan       Style = "36"
)

// Paint returns text in a style, or as it is if colour is off.
func (t *Terminal) Paint(style Style, text string) string {
	if !t.color || style == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Width returns how many columns a line takes, not counting its styles.
func Width(line string) int {
	var plain strings.Builder
	for line != "" {
		before, style, _ := strings.Cut(line, "\x1b[")
		plain.WriteString(before)
		_, line, _ = strings.Cut(style, "m")
	}
	return runewidth.StringWidth(plain.String())
}

// Fit makes plain text one line of at most width columns.
func Fit(text string, width int) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	return runewidth.Truncate(text, max(width, 0), "..."[:min(3, max(width, 0))])
}
