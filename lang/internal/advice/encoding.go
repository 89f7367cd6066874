package advice

import (
	"slices"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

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
