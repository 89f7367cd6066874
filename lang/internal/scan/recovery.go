package scan

import (
	"maps"
	"strings"
)

// unclosed is what one scan learns about brackets that were left open.
//
// An inner block that lacks its brace takes the brace of the one round it, so
// the outermost seems at fault. A second scan uses indentation to do better.
type unclosed struct {
	missing  map[byte]int // how many of each closing bracket never came
	suspects map[int]bool // the offsets of brackets left open, or closed further left
}

// blame reports whether the bracket at offset should be taken as one of those left open.
func (u *unclosed) blame(offset int, closer byte) bool {
	if !u.suspects[offset] || u.missing[closer] == 0 {
		return false
	}
	u.missing[closer]--
	return true
}

// Recovered scans the text again, and ends each unclosed bracket where the
// indentation suggests. It returns s itself if there is nothing to mend.
func (s *Script) Recovered() *Script {
	if len(s.unclosed.missing) == 0 || s.Exceeded != 0 {
		return s
	}
	return scan(s.Text, unclosed{maps.Clone(s.unclosed.missing), s.unclosed.suspects})
}

// closeByIndent abandons the suspect brackets that the line now starting lies outside of.
func (s *scanner) closeByIndent() {
	for len(s.frames) > 1 {
		f := s.top()
		closes := s.rest()[0] == f.closer || !f.block && strings.IndexByte(")]", s.rest()[0]) >= 0
		outside := s.indent < f.indent || s.indent == f.indent && !closes
		if !outside || !s.firstScan.blame(s.Tokens[f.opener].Start, f.closer) {
			return
		}
		s.abandon()
	}
}
