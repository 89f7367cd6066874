package style

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Wrap breaks a line into rows of at most width columns, at spaces or beside wide characters where it can.
// Rows after the first start with indent spaces. Each row closes its own styles,
// so that it can be drawn without the others.
//
// The library's own wrapper also breaks at hyphens, which would cut a flag such
// as --max-steps in two, and it has no hanging indent.
func Wrap(line string, width, indent int) (rows []string) {
	indent = min(indent, max(0, width-2)) // a row must have room for one wide character
	for Width(line) > width {
		at, style := breakPoint(line, indent, width)
		row := strings.TrimRight(line[:at], " ")
		if style != "" {
			row += reset
		}
		rows = append(rows, row)
		line = strings.Repeat(" ", indent) + style + strings.TrimLeft(line[at:], " ")
	}
	return append(rows, line)
}

// breakPoint returns where to break a line that is too wide, and the escape sequence in force there.
func breakPoint(line string, indent, width int) (at int, styleThere string) {
	const item = 16 // columns; what follows two spaces is an item of a list, which stays whole if it is as short as this
	style, column, before, whole := "", 0, "", 0
	for i := 0; i < len(line); {
		piece, columns, size, _ := ansi.DecodeSequence(line[i:], ansi.NormalState, nil)
		canBreak := column > indent
		switch {
		case piece == reset:
			style = ""
		case ansi.HasCsiPrefix(piece):
			style = piece
		case canBreak && (piece == " " || column >= whole && breaksBetween(before, piece)):
			at, styleThere = i, style
		}
		if canBreak && piece == " " && before == " " {
			whole = column + item
		}
		if columns > 0 {
			before = piece
		}
		if column += columns; column > width && canBreak && columns > 0 {
			if at == 0 {
				return i, style
			}
			return at, styleThere
		}
		i += size
	}
	return len(line), style
}

// breaksBetween reports whether a row may end between two characters, as in Chinese, which has no spaces.
// A closing mark never starts a row, and an opening one never ends it.
func breaksBetween(before, after string) bool {
	first, _ := utf8.DecodeRuneInString(before)
	second, _ := utf8.DecodeRuneInString(after)
	isWide := func(r rune) bool { return r > unicode.MaxLatin1 && Width(string(r)) > 1 }
	return (isWide(first) || isWide(second)) && !unicode.In(first, unicode.Ps, unicode.Pi) && !unicode.In(second, unicode.Pe, unicode.Pf, unicode.Po)
}
