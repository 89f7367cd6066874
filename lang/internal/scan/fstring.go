package scan

import (
	"strings"

	"github.com/gridlang/gridlang/internal/text"
)

// An f-string is scanned as a bracket that holds text and interpolations, and
// an interpolation as a bracket that holds code and then, after a colon, text
// again. So the code in it is made of ordinary tokens, with their true places.

func startsFString(s string) bool {
	return len(s) > 1 && s[0]|0x20 == 'f' && (s[1] == '"' || s[1] == '\'')
}

func (s *scanner) openFString() {
	quote := OpeningQuote(s.rest()[1:])
	s.frames = append(s.frames, frame{opener: len(s.Tokens), closer: quote[0], quote: quote, inText: true})
	s.emit(FStringStart, 1+len(quote), false)
}

// fstringToken scans one token inside an f-string.
func (s *scanner) fstringToken() {
	f := s.top()
	if !f.inText {
		s.pos = len(s.Text) - len(strings.TrimLeftFunc(s.rest(), func(r rune) bool {
			return text.IsSpace(r) || r == '\n' && len(f.quote) > 1
		}))
	}
	opener := s.Tokens[f.opener].Kind
	switch rest := s.rest(); {
	case rest == "" || rest[0] == '\n' && len(f.quote) == 1:
		s.unwindFString()
		s.abandon()
	case strings.HasPrefix(rest, f.quote) && (f.inText || !s.startsInnerString()):
		s.unwindFString()
		s.emit(FStringEnd, len(s.top().quote), false)
		s.pop()
	case opener == Interpolation && rest[0] == '}':
		s.emit(Punct, 1, false)
		s.pop()
	case f.inText:
		s.fstringText(opener == FStringStart)
	case opener == Interpolation && rest[0] == ':':
		s.emit(Punct, 1, false)
		f.inText = true
	default:
		s.token()
	}
}

// startsInnerString reports whether the f-string's own quote, met in its code,
// starts a string there. Otherwise it ends the f-string, and a brace is missing.
func (s *scanner) startsInnerString() bool {
	_, closed := stringLength(s.rest())
	return s.wantsOperand && closed
}

// unwindFString abandons the brackets that are open inside the innermost f-string.
func (s *scanner) unwindFString() {
	for s.Tokens[s.top().opener].Kind != FStringStart {
		s.abandon()
	}
}

// fstringText scans text up to the next brace, or else that brace. Two braces
// stand for one if doubling is set, as it is everywhere but in a format.
func (s *scanner) fstringText(doubling bool) {
	rest, quote := s.rest(), s.top().quote
	size := 0
	for size < len(rest) && !strings.HasPrefix(rest[size:], quote) && (rest[size] != '\n' || len(quote) > 1) {
		c, next := rest[size], rest[size+1:min(size+2, len(rest))]
		isBrace := c == '{' || c == '}'
		if isBrace && doubling && next == string(c) || c == '\\' && next != "" && next != "{" && next != "}" {
			size++
		} else if isBrace {
			break
		}
		size++
	}
	switch {
	case size > 0:
		s.emit(FStringText, size, false)
	case rest[0] == '{':
		s.open(Interpolation)
	default:
		s.emit(Bad, 1, false)
	}
}
