package scan

import (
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

// endOperands closes the levels that nest opened, since what follows can be no operand of grid, load or solve.
func (s *scanner) endOperands() { s.nest(-s.top().nested) }

// brace scans a {, which opens a picture, a map or a set, or a block.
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

// close scans a closing bracket. Any that are still open inside its partner get a Missing token.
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
		s.unclosed.suspects[s.Tokens[f.opener].Start] = true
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
		s.unclosed.suspects[s.Tokens[f.opener].Start] = true
		s.unclosed.missing[f.closer]++
	}
	s.insert(Missing, string(f.closer))
	s.wantsOperand = false
	s.pop()
}

// pop pairs the last token with the innermost open bracket, and leaves that frame.
func (s *scanner) pop() {
	opener, closer := s.top().opener, len(s.Tokens)-1
	s.Tokens[opener].Match, s.Tokens[closer].Match = closer, opener
	s.endOperands()
	s.frames = s.frames[:len(s.frames)-1]
}
