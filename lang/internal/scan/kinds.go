package scan

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
)

// This file finds the names that stand for a kind of board or for a thing on one.

// worldWord returns the role that one of the KindWords or ThingWords has here, if
// any, and whether an operand could follow it.
func (s *scanner) worldWord(word string) (role Role, wantsOperand bool) {
	switch last := s.last(); {
	case (last.Is("grid") || last.Is("load")) && slices.Contains(KindWords, word):
		return BoardKind, true
	case last.Is("solve") && slices.Contains(SolvableWords, word):
		return BoardKind, false
	case last.Is("place") && ThingWords[word] == FacingThing:
		return DirectedThing, true
	case (last.Is("place") || s.afterCount() && word != singleThing) && ThingWords[word] != "":
		return Thing, false
	}
	return 0, false
}

// positionalWord is worldWord for any other name, which has a role by its
// position alone. A kind after grid is found one token later, by promoteToKind.
func (s *scanner) positionalWord(word string) (role Role, wantsOperand bool) {
	switch last := s.last(); {
	case last.Is("load"):
		return BoardKind, true
	case last.Is("solve") && !slices.Contains(KindWords, word):
		return BoardKind, false
	case last.Is("place") && word != "at":
		if next, _ := nextWord(s.rest()[len(word):]); next == "at" {
			return Thing, false
		}
		return DirectedThing, true
	case s.afterCount() && ThingWords[word] == "":
		return Thing, false
	}
	return 0, false
}

// afterCount reports whether the scan has just passed the count of a scatter.
func (s *scanner) afterCount() bool { return !s.wantsOperand && s.head() == "scatter" }

// promoteToKind makes the name after grid a kind, if the token that comes next
// cannot go on from a variable. Where it can, as in grid plain (2), the name
// stays a name, and the parser gives the resolver both readings.
func (s *scanner) promoteToKind() {
	if name := s.last(); name.Kind == Name && s.back(2).Is("grid") && lower(name.Text) != "from" && s.startsBoard() {
		t := &s.Tokens[len(s.Tokens)-1]
		t.Kind, t.Role, s.wantsOperand = Word, BoardKind, true
	}
}

// startsBoard reports whether the next token starts a size, a picture or from, and can be nothing else.
func (s *scanner) startsBoard() bool {
	word, after := nextWord(s.rest())
	switch c := s.rest()[0]; {
	case c == '{':
		return s.wantsPicture()
	case word == "":
		return isDigit(c) || strings.IndexByte(`"'~`, c) >= 0
	case isReserved(word):
		return word == "grid" || word == "load" || word == "solve"
	case s.afterCount():
		return false
	case startsSizeX(word):
		return s.top().openSizes == 1 && s.isVariableX(word, after)
	}
	keyword, _ := s.contextualKeyword(word)
	return !keyword
}

// isVariableX reports whether a word such as x or x1, given the text after it,
// cannot be the x of a size. It is then a variable, as in grid plain x x y.
func (s *scanner) isVariableX(word, after string) bool {
	next, afterNext := nextWord(after)
	if word != "x" {
		return next == "x"
	}
	if next == "x" {
		columns, rest := nextWord(afterNext)
		keyword, _ := s.contextualKeyword(columns)
		return columns != "" && !isReserved(columns) && !keyword || columns == "" && rest != "" && isDigit(rest[0])
	}
	if endsStatement(after) {
		return s.top().block
	}
	return next == "" && strings.IndexByte(")],*/%=", afterNext[0]) >= 0
}

// nextWord returns, in lower case, the name that s starts with after any spaces, and the text after that.
func nextWord(s string) (word, after string) {
	s = strings.TrimLeftFunc(s, text.IsSpace)
	size := nameLength(s)
	return lower(s[:size]), s[size:]
}
