package ide

import (
	"slices"
	"strings"
	"unicode"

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

func inName(r rune) bool {
	return r == '_' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

// Indent returns how deep a line that follows before is indented: the number of lines
// that have left a bracket or a picture open. Inside a string, where spaces would matter, it is not ok.
func Indent(before string) (depth int, ok bool) {
	var open []int // for each open bracket, where its line starts
	lineOf := func(t token) int { return strings.LastIndexByte(before[:t.Start], '\n') + 1 }
	for _, t := range tokensOf(before) {
		switch {
		case t.opens(), t.Class == lang.Picture && !strings.HasSuffix(t.text, "}"):
			open = append(open, lineOf(t))
		case t.closes() && len(open) > 0:
			open = open[:len(open)-1]
		case t.Class == lang.String && t.End == len(before):
			return 0, false
		}
	}
	return len(slices.Compact(open)), true
}
