package advice

import (
	"slices"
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
	if d := m.here("gridlang has no operator %s", t.Text); strings.Trim(t.Text, "&|!=<>~-:.?") == "" && adviseMark(d, t.Text) {
		return d
	}
	name, size := text.DescribeFirst(t.Text)
	d := m.atStart(size, "%s cannot be used here", name)
	switch r, _ := utf8.DecodeRuneInString(t.Text); {
	case !utf8.ValidString(t.Text[:size]):
		return d.WithHint(text.SaveAsUTF8)
	case strings.ContainsRune(scan.LookalikeQuotes, r):
		return d.WithHint(`a string goes in straight quotes: "like this"`)
	case unicode.Is(unicode.Dash, r):
		return d.WithHint("type a plain %c", '-').WithReplacement("-")
	case !unicode.IsGraphic(r):
		return d.WithHint("delete it, or type the line again").WithReplacement("")
	case !adviseMark(d, string(r)):
		d.WithHint("outside strings and comments it has no meaning")
	}
	return d
}

// foreignMarks are the operators of other languages, and characters that have no meaning in code.
var foreignMarks = [...]struct {
	marks string // with spaces between them
	hint  msg.Text
	ours  string // what can simply take their place, if anything
}{
	{"&&", "write `and`", "and"},
	{"||", "write `or`", "or"},
	{"!", "write `not`, as in if not done { ... }", "not "},
	{"===", "write ==", "=="},
	{"!== <> ~=", "write !=", "!="},
	{"=<", "write <=", "<="},
	{"=>", "to compare write >=; a function is fn(x) { return x + 1 }", ""},
	{"->", "a field is read with a dot, and a function declares no type", ""},
	{":=", "write let x = 1 for a new variable, and x = 2 to change it", ""},
	{".. ...", "the numbers from a to b - 1 are range(a, b), and an empty block is { }", ""},
	{"?", "write a if condition else b", ""},
	{">>>", "leave out the prompt, and type only the code after it", ""},
	{"× · • ∗", "write * to multiply, and the letter x in a size: grid 5 x 7", ""},
	{"÷", "write / to divide", "/"},
	{"≤", "write <=", "<="},
	{"≥", "write >=", ">="},
	{"≠", "write !=", "!="},
	{"² ³", "write a power as x ** 2", ""},
	{"← → ↑ ↓", "the moves are U, D, L and R", ""},
	{"\\", "a line goes on by itself inside ( ) and [ ], and after an operator or a comma", ""},
	{"$ @", "a name is made of letters, digits and _", ""},
	{"…", "put the code that it stands for in its place", ""},
}

// adviseMark gives d the hint and the fix for one of the foreignMarks, and reports whether the mark is one.
func adviseMark(d *diag.Diagnostic, mark string) bool {
	for _, foreign := range foreignMarks {
		if listed(mark, foreign.marks) {
			if d.WithHint(foreign.hint); foreign.ours != "" {
				d.WithReplacement(foreign.ours)
			}
			return true
		}
	}
	return false
}

// ZeroByte reports the first zero byte in a script's code, or returns nil. Every
// other byte of UTF-16 is one, so any further error in such a file is only noise.
func ZeroByte(source *diag.Source, tokens []scan.Token) *diag.Diagnostic {
	i := slices.IndexFunc(tokens, func(t scan.Token) bool { return t.Kind == scan.Bad && t.Text == "\x00" })
	if i < 0 {
		return nil
	}
	name, _ := text.DescribeFirst(tokens[i].Text)
	span := diag.Span{Source: source, Start: tokens[i].Start, End: tokens[i].End}
	return diag.New(span, "%s cannot be used here", name).WithHint(text.SaveAsUTF8)
}

// BadByte explains the byte of another encoding with which a span in a string starts.
func BadByte(span diag.Span) *diag.Diagnostic {
	name, _ := text.DescribeFirst(span.Source.Text[span.Start:])
	return diag.New(span, "this string holds %s", name).WithHint(text.SaveAsUTF8)
}

// otherEncoding blames a string that is not UTF-8 for whatever follows it. In
// GBK, Big5 and Shift JIS a character may end in the byte of a backslash or a
// brace, which then seems to escape the closing quote, or to open a value.
func otherEncoding(m Mistake) *diag.Diagnostic {
	for i := m.Start; i <= m.At && i < m.End; i++ {
		t := m.token(i)
		if t.Kind == scan.Block && t.Match < m.At {
			i = t.Match
		}
		if t.Kind != scan.String && t.Kind != scan.FStringText && !t.UnclosedString() {
			continue
		}
		for offset, r := range t.Text {
			if _, size := utf8.DecodeRuneInString(t.Text[offset:]); r == utf8.RuneError && size == 1 {
				return BadByte(diag.Span{Source: m.Source, Start: t.Start + offset, End: t.Start + offset + 1})
			}
		}
	}
	return nil
}
