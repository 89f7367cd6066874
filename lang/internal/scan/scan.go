// Package scan splits a script into tokens.
//
// The scanner settles all that depends on context, so that the grammar need
// not: whether a brace opens a block, a map or a picture, whether a line end
// ends a statement, and whether a word such as x or at is a name. A kind of
// board or a thing is told by its position, but for the few in worlds.go.
// It never fails. What makes no sense becomes a Bad token, and the parser explains it.
package scan

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/text"
)

// Scan returns the tokens of source. Spaces and comments lie between them.
func Scan(source string) *Script { return scan(source, unclosed{}) }

type scanner struct {
	Script
	pos          int
	count        int      // of the tokens that count towards the limit
	wantsOperand bool     // an operand could start at pos
	indent       int      // of the line that holds pos
	frames       []frame  // the file, then each open bracket
	nested       int      // the sum of the frames' nested
	firstScan    unclosed // the brackets that an earlier scan found unclosed; zero if this is the first
}

func scan(source string, firstScan unclosed) *Script {
	s := &scanner{Script: Script{Text: source}, wantsOperand: true, firstScan: firstScan}
	s.frames, s.unclosed = []frame{{block: true}}, unclosed{map[byte]int{}, map[int]bool{}}
	for s.Exceeded == 0 {
		next := s.fstringToken
		if s.top().quote == "" {
			next = s.token
			if newLine := s.skipSpace(); s.pos == len(source) {
				break
			} else if newLine {
				s.startLine()
			}
		}
		start := s.pos
		next()
		if s.count++; s.count > maxTokens {
			s.Exceeded, s.pos = TooManyTokens, start
		} else if len(s.frames)-1+s.nested > MaxDepth {
			s.Exceeded, s.pos = TooDeep, start
		}
	}
	s.finish()
	return &s.Script
}

// skipSpace passes spaces, comments and line ends, and reports whether what follows starts a line.
func (s *scanner) skipSpace() bool {
	newLine, lineStart := s.pos == 0, s.pos
	for s.pos < len(s.Text) {
		r, size := utf8.DecodeRuneInString(s.rest())
		if r == '#' {
			size = len(firstLine(s.rest()))
		} else if r != '\n' && !text.IsSpace(r) {
			break
		}
		if s.pos += size; r == '\n' {
			newLine, lineStart = true, s.pos
		}
	}
	if newLine {
		s.indent = indentOf(s.Text[lineStart:])
	}
	return newLine
}

// startLine ends the statement before this line, unless that goes on.
func (s *scanner) startLine() {
	s.closeByIndent()
	if !s.top().block {
		return
	}
	word := lower(s.rest()[:nameLength(s.rest())])
	switch {
	case s.rest()[0] == '{' && (!s.wantsOperand || s.wantsPicture() || s.last().Is("watch")):
	case word == "else" && s.last().Closes() && s.top().pendingElses == 0:
	case s.continuesLine() && (!startsStatement(word) || s.listsWords()):
	default:
		s.endStatement(0)
	}
}

// continuesLine reports whether the last token carries its statement over a line end.
func (s *scanner) continuesLine() bool {
	last := s.last()
	return last.Kind == Arithmetic || last.Kind == Logical || last.Is(",") || last.Is("&&") || last.Is("||")
}

// endStatement passes a semicolon if size is 1, and marks a line end if it is 0.
func (s *scanner) endStatement(size int) {
	f := s.top()
	if size > 0 {
		s.emit(End, size, true)
	} else if len(s.Tokens) > f.start {
		s.insert(End, "")
	}
	s.wantsOperand = true
	s.endOperands()
	f.statement = statement{start: len(s.Tokens)}
}

func (s *scanner) finish() {
	if s.top().block && !s.continuesLine() {
		s.endStatement(0)
	}
	for len(s.frames) > 1 {
		s.abandon()
	}
	s.emit(EOF, 0, false)
}

func (s *scanner) token() {
	if f := s.top(); len(s.Tokens) == f.start {
		f.statement.indent = s.indent
	}
	s.promoteToKind()
	rest := s.rest()
	switch c := rest[0]; {
	case startsFString(rest):
		s.openFString()
	case isDigit(c), c == '.' && s.wantsOperand && len(rest) > 1 && isDigit(rest[1]):
		s.emit(Number, numberLength(rest, s.top().openSizes > 0), false)
	case c == '"' || c == '\'':
		size, closed := stringLength(rest)
		if t := s.emit(String, size, false); !closed {
			t.Kind = Bad
		}
	case c == '(' || c == '[':
		s.open(Punct)
	case c == '{':
		s.brace()
	case c == ')' || c == ']' || c == '}':
		s.close()
	case c == ';' && s.top().block:
		s.endStatement(1)
	case nameLength(rest) > 0:
		s.word(rest[:nameLength(rest)])
	default:
		s.operator()
	}
}

// emit makes a token of the next size bytes; wantsOperand says whether an operand could follow it.
func (s *scanner) emit(kind Kind, size int, wantsOperand bool) *Token {
	end := s.pos + size
	typed := s.Text[s.pos:end]
	if kind == Name || kind == Word {
		typed = norm.NFC.String(typed) // a letter and its accent, typed apart, are the same name as the two in one
	}
	s.Tokens = append(s.Tokens, Token{Kind: kind, WantsOperand: s.wantsOperand, Start: s.pos, End: end, Text: typed})
	s.pos, s.wantsOperand = end, wantsOperand
	if kind == Logical || kind == Infix || kind == Assign || s.last().Is(",") {
		s.endOperands()
	}
	return &s.Tokens[len(s.Tokens)-1]
}

// insert makes a token that takes no room, straight after the last one.
func (s *scanner) insert(kind Kind, text string) {
	end := s.last().End
	s.Tokens = append(s.Tokens, Token{Kind: kind, WantsOperand: s.wantsOperand, Start: end, End: end, Text: text})
}

func (s *scanner) rest() string { return s.Text[s.pos:] }

// back returns the nth token from the end, counted from 1, or a zero one.
func (s *scanner) back(n int) Token {
	if n > len(s.Tokens) {
		return Token{}
	}
	return s.Tokens[len(s.Tokens)-n]
}

func (s *scanner) last() Token { return s.back(1) }

func firstLine(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	return line
}

// indentOf returns the width of the spaces that s starts with.
func indentOf(s string) int {
	const tabWidth = 4
	spaces := s[:len(s)-len(strings.TrimLeftFunc(s, text.IsSpace))]
	return utf8.RuneCountInString(spaces) + (tabWidth-1)*strings.Count(spaces, "\t")
}

// endsStatement reports whether s holds nothing more of the statement before it.
func endsStatement(s string) bool {
	s = strings.TrimLeftFunc(s, text.IsSpace)
	return s == "" || strings.IndexByte("\n#;}", s[0]) >= 0
}
