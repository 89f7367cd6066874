// Package advice says in a beginner's words why a statement does not parse.
package advice

import (
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// SaveAsUTF8 is the hint for bytes of another encoding.
const SaveAsUTF8 = "save the file again, with UTF-8 as its encoding"

// Mistake is a statement that does not match the grammar.
type Mistake struct {
	Source     *diag.Source
	Tokens     []scan.Token
	Start, End int
	At         int
	InHeader   bool
}

// Explain words the mistake.
func (m Mistake) Explain() *diag.Diagnostic {
	t := m.Tokens[m.At]
	span := diag.Span{Source: m.Source, Start: t.Start, End: t.End}
	if t.Kind == scan.Missing {
		return Unclosed(m.Source, m.Tokens, t.Match)
	}
	if m.At == m.End {
		return &diag.Diagnostic{Span: span, Message: "this statement ends too soon"}
	}
	return &diag.Diagnostic{Span: span, Message: Quote(span) + " does not belong here"}
}

// Unclosed reports the bracket at index open.
func Unclosed(source *diag.Source, tokens []scan.Token, open int) *diag.Diagnostic {
	t := tokens[open]
	return &diag.Diagnostic{Span: diag.Span{Source: source, Start: t.Start, End: t.End}, Message: "this " + t.Text + " is never closed"}
}

// Quote returns source text for a message.
func Quote(span diag.Span) string { return span.Text()[:min(40, span.End-span.Start)] }

// BadNumber explains a malformed number.
func BadNumber(typed string) (message, hint string) { return typed + " is not a number", "" }

// BadEscape explains a malformed escape.
func BadEscape(string) (message, hint string) { return "this is no escape", "" }

// MoveAsName explains a move word used as a name.
func MoveAsName(word string) (message, hint string) {
	return word + " is a move, so it cannot be a name", ""
}

// ReservedAsName explains a reserved word used as a name.
func ReservedAsName(word string) (message, hint string) {
	return word + " is a word of the language, so it cannot be a name", ""
}
