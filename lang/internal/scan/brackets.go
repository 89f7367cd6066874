package scan

import (
	"maps"
	"slices"
	"strings"
)

// frame is an open bracket, or the whole file.
type frame struct {
	opener int    // the bracket's index
	closer byte   // the bracket that closes it
	indent int    // of the line where its closing bracket would line up
	block  bool   // it holds statements, so line ends count
	header bool   // it holds the parts of an exercise
	quote  string // of the f-string that it is, or lies in; otherwise ""
	inText bool   // the scan is in that f-string's text, rather than its code
	statement
}

// statement is what a frame has seen of the statement, or the items, now in it.
type statement struct {
	start, indent     int // its first token's index and indentation
	pendingBlocks     int // how many words such as if and fn await their blocks
	pendingElses      int // how many conditionals await their else
	openSizes         int // how many sizes may still get their x
	sawGrid, sawSolve bool
	nested            int // how many grid, load and solve still take operands
}

// unclosed is what one scan learns about brackets that were left open.
//
// An inner block that lacks its brace takes the brace of the one round it, so
// the outermost seems at fault. A second scan uses indentation to do better.
type unclosed struct {
	missing  map[byte]int // how many of each closing bracket never came
	doubtful map[int]bool // the offsets of brackets left open, or closed further left
}

func (u *unclosed) doubt(offset int) {
	if u.doubtful == nil {
		u.doubtful, u.missing = map[int]bool{}, map[byte]int{}
	}
	u.doubtful[offset] = true
}

// blame reports whether the bracket at offset should be taken as one of those left open.
func (u *unclosed) blame(offset int, closer byte) bool {
	if !u.doubtful[offset] || u.missing[closer] == 0 {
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
	return scan(s.Text, s.vocabulary, unclosed{maps.Clone(s.unclosed.missing), s.unclosed.doubtful})
}

func (s *scanner) top() *frame { return &s.frames[len(s.frames)-1] }

// head returns the word of the language that the statement starts with, if any.
func (s *scanner) head() string {
	if f := s.top(); f.block && f.start < len(s.Tokens) && s.Tokens[f.start].Kind != Name {
		return s.Tokens[f.start].Text
	}
	return ""
}

// nest notes that operands follow which lie one level deeper, without a bracket.
func (s *scanner) nest(levels int) {
	f := s.top()
	f.nested += levels
	s.nested += levels
	// A size that has ended gets no x. That bounds how often a name such as x1x1x1 is cut and read again.
	f.openSizes = min(f.openSizes, f.nested)
}

func (s *scanner) endOperands() { s.nest(-s.top().nested) }

func (s *scanner) brace() {
	f := s.top()
	switch {
	case s.wantsPicture():
		s.picture()
	case s.wantsOperand && (!f.block || f.start < len(s.Tokens) && !s.last().Is("watch")):
		s.open(Punct)
	default:
		if f.pendingBlocks = max(0, f.pendingBlocks-1); f.pendingBlocks == 0 && TakesBlock(s.head()) {
			s.endOperands()
		}
		s.open(Block)
	}
}

func (s *scanner) open(kind Kind) {
	outer := s.top()
	f := frame{opener: len(s.Tokens), indent: s.indent, block: kind == Block, quote: outer.quote}
	f.closer = ")]}"[strings.IndexByte("([{", s.rest()[0])]
	f.header = f.block && s.head() == "exercise"
	if f.block && outer.block {
		f.indent = min(f.indent, outer.statement.indent)
	}
	s.emit(kind, 1, true)
	f.start = len(s.Tokens)
	s.frames = append(s.frames, f)
}

func (s *scanner) close() {
	depth := s.closedFrame(s.rest()[0])
	if depth == 0 {
		s.emit(Bad, 1, false)
		if f := s.top(); !f.block && f.quote == "" && !strings.HasPrefix(s.rest(), string(f.closer)) {
			s.abandon() // it was the wrong bracket, rather than one too many
		}
		return
	}
	for len(s.frames)-1 > depth {
		s.abandon()
	}
	if f := s.top(); f.closer == '}' && s.indent < f.indent {
		s.unclosed.doubt(s.Tokens[f.opener].Start)
	}
	s.emit(Punct, 1, false)
	s.pop()
}

// closedFrame returns the frame that a closing bracket belongs to, or 0 for none.
func (s *scanner) closedFrame(closer byte) int {
	for depth, f := range slices.Backward(s.frames) {
		if f.quote != "" && s.Tokens[f.opener].Kind == Interpolation {
			break // no bracket reaches out of an f-string
		}
		if f.closer == closer {
			return depth
		}
		if f.block && s.indent > f.indent {
			break // the block plainly goes on, so the bracket is one too many
		}
	}
	return 0
}

// abandon ends the innermost bracket, which was never closed.
func (s *scanner) abandon() {
	f := s.top()
	if f.quote == "" { // indentation tells nothing about an f-string
		s.unclosed.doubt(s.Tokens[f.opener].Start)
		s.unclosed.missing[f.closer]++
	}
	s.insert(Missing, string(f.closer))
	s.wantsOperand = false
	s.pop()
}

func (s *scanner) pop() {
	opener, closer := s.top().opener, len(s.Tokens)-1
	s.Tokens[opener].Match, s.Tokens[closer].Match = closer, opener
	s.endOperands()
	s.frames = s.frames[:len(s.frames)-1]
}

// closeByIndent abandons the doubtful brackets that the line now starting lies outside of.
func (s *scanner) closeByIndent() {
	for len(s.frames) > 1 {
		f := s.top()
		closes := s.rest()[0] == f.closer || !f.block && strings.IndexByte(")]", s.rest()[0]) >= 0
		outside := s.indent < f.indent || s.indent == f.indent && !closes
		if !outside || !s.guess.blame(s.Tokens[f.opener].Start, f.closer) {
			return
		}
		s.abandon()
	}
}

// wantsPicture reports whether a brace here would open a picture. Besides after
// grid KIND, it does so where the kind is missing, and wherever no block is
// awaited in a statement that holds a grid.
func (s *scanner) wantsPicture() bool {
	f := s.top()
	return s.back(2).Is("grid") && s.last().Role == BoardKind ||
		s.last().Is("grid") ||
		f.sawGrid && f.pendingBlocks == 0 && !s.wantsOperand
}

func (s *scanner) picture() {
	rest := s.rest()
	size := strings.IndexAny(rest[1:], "{}") + 1
	if size == 0 {
		size = len(rest)
	}
	closed := strings.HasPrefix(rest[size:], "}")
	lastLine := strings.LastIndexByte(rest[:size], '\n') + 1
	if !closed || lastLine > 0 && indentOf(rest[lastLine:]) < s.indent {
		s.unclosed.doubt(s.pos)
	}
	s.nest(-min(1, s.top().nested))
	switch {
	case s.guess.blame(s.pos, '}'):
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
		if indentOf(line) <= s.indent && !s.vocabulary.LooksLikeRow(line) {
			break
		}
		size += 1 + len(line)
	}
	return size
}
