package advice

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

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
		return m.atStart(1, "this picture is never closed", "add } after its last row")
	case strings.HasPrefix(t.Text, "//"), strings.HasPrefix(t.Text, "/*"):
		return m.foreignComment(m.At)
	case isAny(t, ")", "]", "}"):
		return m.strayCloser()
	case t.Text == "++" || t.Text == "--":
		return m.increment()
	}
	if hint := foreignOperator(t.Text); hint != "" {
		return m.here("gridlang has no operator "+t.Text, hint)
	}
	name, size := text.DescribeFirst(t.Text)
	return m.atStart(size, name+" cannot be used here", characterHint(t.Text[:size]))
}

func characterHint(character string) string {
	r, _ := utf8.DecodeRuneInString(character)
	const fullWidth = '！' - '!' // how far the wide forms of East Asian keyboards lie from ASCII
	switch {
	case !utf8.ValidString(character):
		return text.SaveAsUTF8
	case strings.ContainsRune(scan.LookalikeQuotes, r):
		return `a string goes in straight quotes: "like this"`
	case '！' <= r && r <= '～':
		return fmt.Sprintf("type a plain %c", r-fullWidth)
	case unicode.Is(unicode.Dash, r):
		return "type a plain -"
	case !unicode.IsGraphic(r):
		return "delete it, or type the line again"
	}
	switch r {
	case '×', '·', '•', '∗':
		return "write * to multiply, and the letter x in a size: grid 5 x 7"
	case '÷':
		return "write / to divide"
	case '≤':
		return "write <="
	case '≥':
		return "write >="
	case '≠':
		return "write !="
	case '²', '³':
		return "write a power as x ** 2"
	case '←', '→', '↑', '↓':
		return "the moves are U, D, L and R"
	case '\\':
		return "a line goes on by itself inside ( ) and [ ], and after an operator or a comma"
	case '$', '@':
		return "a name is made of letters, digits and _"
	case '…':
		return "put the code that it stands for in its place"
	}
	return "outside strings and comments it has no meaning"
}
