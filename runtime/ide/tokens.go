package ide

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
)

// token is a lang.Token with its text.
type token struct {
	lang.Token
	text string
}

func tokensOf(text string) []token {
	var tokens []token
	for _, t := range lang.Tokens(text) {
		tokens = append(tokens, token{t, text[t.Start:t.End]})
	}
	return tokens
}

// is reports whether the token is one of these words or marks, in any letter case.
func (t token) is(texts ...string) bool {
	return t.Class != lang.String && slices.Contains(texts, strings.ToLower(t.text)) // a piece of an f-string has no quotes
}

func (t token) isWord() bool {
	return t.Class == lang.Name || t.Class == lang.Keyword || t.Class == lang.MoveWord
}

func (t token) opens() bool  { return t.is("(", "[", "{") }
func (t token) closes() bool { return t.is(")", "]", "}") }
