package advice

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// otherKeyboard explains a sign or a digit that another script's keyboard types in place of a plain one.
// Such signs seldom come alone, so one fix mends the statement, and another the rest of the script too.
func otherKeyboard(m Mistake) *diag.Diagnostic {
	t := m.unexpected()
	first, size := utf8.DecodeRuneInString(t.Text)
	if t.Kind == scan.Number || plainForm(t) == t.Text { // BadNumber explains a number
		return nil
	}
	name, _ := text.DescribeFirst(t.Text)
	d := m.atStart(size, "%s cannot be used here", name).WithHint("type a plain %c", text.PlainSign(first))
	if strings.ContainsRune(scan.LookalikeQuotes, first) {
		d.WithHint(`a string goes in straight quotes: "like this"`)
	}
	span, code := inPlainForms(m.Source, m.Tokens[m.Start:m.End])
	d.WithChange(span, code)
	if all, code := inPlainForms(m.Source, m.Tokens[m.Start:]); all != span {
		d.WithFix(diag.Fix{Title: msg.New("Make all such signs plain"), Span: all, Text: code})
	}
	return d
}

// inPlainForms returns the stretch that holds all the tokens that have a plain form, and its text with those forms.
func inPlainForms(source *diag.Source, tokens []scan.Token) (diag.Span, string) {
	var code strings.Builder
	var span diag.Span
	for _, t := range tokens {
		if plain := plainForm(t); plain != t.Text {
			span = cmp.Or(span, diag.Span{Source: source, Start: t.Start, End: t.Start})
			code.WriteString(source.Text[span.End:t.Start] + plain)
			span.End = t.End
		}
	}
	return span, code.String()
}

// plainForm returns a token as a plain keyboard types it. A string in other quotes keeps its text.
func plainForm(t scan.Token) string {
	first, size := utf8.DecodeRuneInString(t.Text)
	last, lastSize := utf8.DecodeLastRuneInString(t.Text)
	switch {
	case t.Kind == scan.Name && strings.Trim(t.Text, "ＵＤＬＲ") == "", t.Kind == scan.Number,
		t.Kind == scan.Bad && size == len(t.Text) && first != utf8.RuneError:
		return strings.Map(text.PlainSign, t.Text)
	case t.Kind == scan.Bad && strings.ContainsRune(scan.LookalikeQuotes, first) && strings.ContainsRune(scan.LookalikeQuotes+`"`, last):
		return `"` + t.Text[size:len(t.Text)-lastSize] + `"`
	}
	return t.Text
}
