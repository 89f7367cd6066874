package scan

import (
	"strings"
)

// This file scans a picture, which is one token from its { to its }: in it, # is a cell and no comment.

// wantsPicture reports whether a brace here would open a picture. Besides after
// grid KIND, it does so where the kind is missing, and wherever no block is
// awaited in a statement that holds a grid.
func (s *scanner) wantsPicture() bool {
	f := s.top()
	return s.back(2).Is("grid") && s.last().Role == BoardKind ||
		s.last().Is("grid") ||
		f.sawGrid && f.pendingBlocks == 0 && !s.wantsOperand
}

// picture scans up to the next brace. If that is not the picture's own, the token is Bad.
func (s *scanner) picture() {
	rest := s.rest()
	size := strings.IndexAny(rest[1:], "{}") + 1
	if size == 0 {
		size = len(rest)
	}
	closed := strings.HasPrefix(rest[size:], "}")
	lastLine := strings.LastIndexByte(rest[:size], '\n') + 1
	if !closed || lastLine > 0 && indentOf(rest[lastLine:]) < s.indent {
		s.unclosed.suspects[s.pos] = true
	}
	s.nest(-min(1, s.top().nested))
	switch {
	case s.firstScan.blame(s.pos, '}'):
		s.emit(Bad, s.pictureLength(rest[:size]), false)
	case closed:
		s.emit(Picture, size+1, false)
	default:
		s.unclosed.missing['}']++
		s.emit(Bad, size, false)
	}
}

// pictureLength guesses how much of rest is an unclosed picture that opens on the current line.
func (s *scanner) pictureLength(rest string) int {
	size := len(firstLine(rest))
	for size < len(rest) {
		line := firstLine(rest[size+1:])
		if indentOf(line) <= s.indent && !LooksLikeRow(line) {
			break
		}
		size += 1 + len(line)
	}
	return size
}
