package scan

import (
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
)

// FalseQuotes are the characters that get typed, or put by a word processor, for a quote.
const FalseQuotes = "“”„‟‘’‚‛«»‹›′″`´"

// markKind returns the kind of an operator or a punctuation mark, or EOF if it
// is none. Those of other languages are Bad, and so can be explained whole.
func markKind(mark string) Kind {
	switch mark {
	case "+", "-", "*", "/", "//", "%", "**", "|", "&", "^", "<<", ">>":
		return Arithmetic
	case "==", "!=", "<", "<=", ">", ">=":
		return Logical
	case "=", "+=", "-=", "*=", "/=", "//=", "%=", "**=", "|=", "&=", "^=", "<<=", ">>=":
		return Assign
	case "~":
		return Prefix
	case ",", ".", ":", ";":
		return Punct
	case "&&", "||", "===", "!==", "<>", "~=", "=<", "=>", "->", ":=", "..", "...", ">>>":
		return Bad
	}
	return EOF
}

func (s *scanner) mark() {
	const longest = 3
	rest := s.rest()
	if size := s.foreignLength(); size > 0 {
		s.emit(Bad, size, false)
		return
	}
	for size := min(longest, len(rest)); size > 0; size-- {
		mark := rest[:size]
		kind := markKind(mark)
		if s.wantsOperand && (mark == "-" || mark == "+") {
			kind = Prefix
		}
		if kind != EOF {
			s.emit(kind, size, kind != Bad && mark != ".")
			return
		}
	}
	_, size := utf8.DecodeRuneInString(rest)
	s.emit(Bad, size, false)
}

// foreignLength returns the length of the comment, string or increment of
// another language that starts here, or 0.
func (s *scanner) foreignLength() int {
	rest := s.rest()
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case strings.HasPrefix(rest, "//") && s.wantsOperand:
		return len(firstLine(rest))
	case strings.HasPrefix(rest, "/*"):
		if end := strings.Index(rest[2:], "*/"); end >= 0 {
			return end + len("/**/")
		}
		return len(rest)
	case strings.HasPrefix(rest, "++"), strings.HasPrefix(rest, "--"):
		// As two signs, i++ would swallow the next line and ++i would do nothing.
		after := strings.TrimLeftFunc(rest[2:], text.IsSpace)
		if !s.wantsOperand && (endsStatement(after) || strings.IndexByte(")],", after[0]) >= 0) ||
			s.top().block && s.top().start == len(s.Tokens) && nameLength(after) > 0 {
			return 2
		}
	case strings.ContainsRune(FalseQuotes, first):
		if end := strings.IndexAny(rest[size:], FalseQuotes+"\"\n"); end >= 0 && rest[size+end] != '\n' {
			_, closer := utf8.DecodeRuneInString(rest[size+end:])
			return size + end + closer
		}
	}
	return 0
}

// OpeningQuote returns the quote, single or triple, that a string starts with.
func OpeningQuote(s string) string {
	if len(s) >= 3 && s[1] == s[0] && s[2] == s[0] {
		return s[:3]
	}
	return s[:1]
}

func (s *scanner) quoted() {
	if size, closed := stringLength(s.rest()); closed {
		s.emit(String, size, false)
	} else {
		s.emit(Bad, size, false)
	}
}

// stringLength returns the length of the string that s starts with, and whether it has its closing quote.
func stringLength(s string) (size int, closed bool) {
	quote := OpeningQuote(s)
	for i := len(quote); i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\':
			i++
		case c == '\n' && len(quote) == 1:
			return i, false
		case c == quote[0] && strings.HasPrefix(s[i:], quote):
			return i + len(quote), true
		}
	}
	return len(s), false
}

// numberLength returns the length of the number that s starts with. Letters
// that cling to it are taken in, except the x of a size.
func numberLength(s string, inSize bool) int {
	digits := func(i int) int { return len(s) - len(strings.TrimLeft(s[i:], "0123456789_")) }
	at := func(i int, set string) bool { return i < len(s) && strings.IndexByte(set, s[i]) >= 0 }
	exponent := func(i int) int {
		sign := i + 1
		if at(sign, "+-") {
			sign++
		}
		if at(i, "eE") && at(sign, "0123456789") {
			return digits(sign)
		}
		return i
	}
	n := digits(0)
	if at(n, ".") && !at(n+1, ".") && (nameLength(s[n+1:]) == 0 || exponent(n+1) > n+1) {
		n = digits(n + 1)
	}
	if n = exponent(n); inSize && isTimes(s[n:]) {
		return n
	}
	return n + alphanumericLength(s[n:])
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
