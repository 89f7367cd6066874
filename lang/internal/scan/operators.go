package scan

import (
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
)

// LookalikeQuotes are the characters that get typed, or put by a word processor, for a quote.
const LookalikeQuotes = "“”„‟‘’‚‛«»‹›′″`´「」『』"

// operatorKind returns the kind of an operator or a punctuation mark, or EOF if it
// is none. Those of other languages are Bad, and so can be explained whole.
func operatorKind(mark string) Kind {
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

// operator scans an operator or a punctuation mark, the longest that fits. Anything else is a Bad token.
func (s *scanner) operator() {
	const longest = 3
	rest := s.rest()
	if size := s.foreignLength(); size > 0 {
		s.emit(Bad, size, false)
		return
	}
	for size := min(longest, len(rest)); size > 0; size-- {
		mark := rest[:size]
		kind := operatorKind(mark)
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
	case strings.ContainsRune(LookalikeQuotes, first):
		if end := strings.IndexAny(rest[size:], LookalikeQuotes+"\"\n"); end >= 0 && rest[size+end] != '\n' {
			_, closer := utf8.DecodeRuneInString(rest[size+end:])
			return size + end + closer
		}
	}
	return 0
}
