package advice

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// badToken explains what the scanner could make nothing of.
func badToken(m Mistake) *diag.Diagnostic {
	t := m.unexpected()
	if t.Kind != scan.Bad {
		return nil
	}
	switch {
	case t.UnclosedString():
		return m.unclosedString()
	case t.UnclosedPicture():
		return m.atStart(1, "this picture is never closed").WithHint("add } after its last row")
	case strings.HasPrefix(t.Text, "//"), strings.HasPrefix(t.Text, "/*"):
		return m.foreignComment(m.At)
	case isAny(t, ")", "]", "}"):
		return m.strayCloser()
	case t.Text == "++" || t.Text == "--":
		return m.increment()
	}
	if hint, ours := foreignOperator(t.Text); hint != "" {
		return replacing(m.here("gridlang has no operator %s", t.Text).WithHint(hint), ours)
	}
	name, size := text.DescribeFirst(t.Text)
	d := m.atStart(size, "%s cannot be used here", name)
	const fullWidth = '！' - '!' // how far the wide forms of East Asian keyboards lie from ASCII
	switch r, _ := utf8.DecodeRuneInString(t.Text); {
	case !utf8.ValidString(t.Text[:size]):
		return d.WithHint(text.SaveAsUTF8)
	case strings.ContainsRune(scan.LookalikeQuotes, r):
		return d.WithHint(`a string goes in straight quotes: "like this"`)
	case '！' <= r && r <= '～':
		return d.WithHint("type a plain %c", r-fullWidth).WithReplacement(string(r - fullWidth))
	case unicode.Is(unicode.Dash, r):
		return d.WithHint("type a plain %c", '-').WithReplacement("-")
	case !unicode.IsGraphic(r):
		return d.WithHint("delete it, or type the line again").WithReplacement("")
	default:
		hint, ours := symbol(r)
		return replacing(d.WithHint(hint), ours)
	}
}

// replacing gives d the fix of writing code in its place, unless that is empty.
func replacing(d *diag.Diagnostic, code string) *diag.Diagnostic {
	if code == "" {
		return d
	}
	return d.WithReplacement(code)
}

// symbol returns the hint for a character that has no meaning in code, and what can simply take its place, if anything.
func symbol(r rune) (hint msg.Text, ours string) {
	switch r {
	case '×', '·', '•', '∗':
		return "write * to multiply, and the letter x in a size: grid 5 x 7", ""
	case '÷':
		return "write / to divide", "/"
	case '≤':
		return "write <=", "<="
	case '≥':
		return "write >=", ">="
	case '≠':
		return "write !=", "!="
	case '²', '³':
		return "write a power as x ** 2", ""
	case '←', '→', '↑', '↓':
		return "the moves are U, D, L and R", ""
	case '\\':
		return "a line goes on by itself inside ( ) and [ ], and after an operator or a comma", ""
	case '$', '@':
		return "a name is made of letters, digits and _", ""
	case '…':
		return "put the code that it stands for in its place", ""
	}
	return "outside strings and comments it has no meaning", ""
}
