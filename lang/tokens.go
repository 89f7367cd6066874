package lang

import (
	"strings"

	"github.com/gridlang/gridlang/lang/internal/scan"
)

// Token is a stretch of a script, in bytes, that takes one colour.
// Like the syntax tree, Token and its classes are free to change in any release.
type Token struct {
	Start, End int
	Class      Class
}

// Class is what a Token is.
type Class uint8

const (
	Punctuation Class = iota // also the operators that are not words
	Keyword                  // a reserved word, a kind, a thing, or a word such as at where it is the language's
	Name                     // also a field
	Number
	String // closed or not; an f-string is split round the code in it
	MoveWord
	Picture // with its braces; closed or not
	Comment
	Invalid // no part of the language
)

// Tokens splits text for colouring and completion, leaving out only white
// space. The text may be wrong or half typed. Past a script's limits, it gives
// the tokens up to there.
func Tokens(text string) []Token {
	var tokens []Token
	end := 0
	for _, t := range scan.Scan(text).Tokens {
		if t.Start == t.End && t.Kind != scan.EOF {
			continue
		}
		for line := range strings.Lines(text[end:max(end, t.Start)]) {
			if hash := strings.IndexByte(line, '#'); hash >= 0 {
				tokens = append(tokens, Token{end + hash, end + len(strings.TrimSuffix(line, "\n")), Comment})
			}
			end += len(line)
		}
		if end = t.End; t.Kind != scan.EOF {
			tokens = append(tokens, Token{t.Start, t.End, classOf(t)})
		}
	}
	return tokens
}

func classOf(t scan.Token) Class {
	switch t.Kind {
	case scan.Name:
		return Name
	case scan.Number:
		return Number
	case scan.String, scan.FStringStart, scan.FStringText, scan.FStringEnd:
		return String
	case scan.Move:
		return MoveWord
	case scan.Picture:
		return Picture
	case scan.Bad:
		switch {
		case t.UnclosedString():
			return String
		case t.UnclosedPicture():
			return Picture
		}
		return Invalid
	}
	if t.Kind == scan.Word || t.Reserved() {
		return Keyword
	}
	return Punctuation
}
