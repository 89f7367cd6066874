package wasm

import "slices"

// function is the code of one, cut at its dispatcher's labels.
type function struct {
	head, tail []instruction // up to and with the dispatcher's loop, and from its end on
	segments   []*segment
	table      []*segment // by address
}

// segment is code that is entered only at its start.
type segment struct {
	number    int
	address   int // its first, of several
	steps     []step
	next      []*segment // where it jumps to
	previous  []*segment
	isResumed bool // a goroutine may go on here after it has waited
}

// step is an instruction of a segment, with what must be known to move it.
type step struct {
	instruction
	depth  int      // how many of the segment's own blocks are open
	target *segment // if it is a jump
	beyond int      // if it leaves the dispatcher's loop, how many labels further out
}

// parseFunction reports false unless the code has a dispatcher, which it reaches only by jumps to fixed addresses.
func parseFunction(code []instruction) (*function, bool) {
	table := slices.IndexFunc(code, func(in instruction) bool { return in.op == opBrTable })
	if table < 1 || !code[table-1].is(opLocalGet, 0) || table+1 == len(code) || code[table+1].op != opEnd {
		return nil, false
	}
	f, loop := new(function), table-2
	for ; loop >= 0 && code[loop].is(opBlock, noResult); loop-- {
		f.segments = append(f.segments, &segment{number: len(f.segments), address: slices.Index(code[table].labels, len(f.segments))})
	}
	if loop < 0 || !code[loop].is(opLoop, noResult) || slices.Max(code[table].labels) >= len(f.segments) {
		return nil, false
	}
	for _, label := range code[table].labels {
		f.table = append(f.table, f.segments[label])
	}
	f.head, f.tail = code[:loop+1], code[table+1:]
	for _, s := range f.segments {
		f.tail = f.tail[1:] // the end before the segment
		if s.address < 0 || !f.takeSegment(s) {
			return nil, false
		}
	}
	f.markResumed()
	return f, true
}

// takeSegment moves a segment's code out of the tail. It gives it a last jump if it would run on into the next.
func (f *function) takeSegment(s *segment) bool {
	jump := func(depth int, target *segment) {
		s.steps = append(s.steps, step{instruction: instruction{op: opBr}, depth: depth, target: target})
		s.next, target.previous = append(s.next, target), append(target.previous, s)
	}
	depth, blocksAhead := 0, len(f.segments)-1-s.number
	for ; len(f.tail) > 0 && (f.tail[0].op != opEnd || depth > 0); f.tail = f.tail[1:] {
		this := step{instruction: f.tail[0], depth: depth}
		switch count := len(s.steps); {
		case this.op == opBlock, this.op == opLoop, this.op == opIf:
			depth++
		case this.op == opEnd:
			depth--
		case this.op == opBrTable:
			return false
		case this.op != opBr && this.op != opBrIf, this.operand < depth:
		case this.operand > depth+blocksAhead:
			this.beyond = this.operand - depth - blocksAhead
		case this.is(opBr, depth+blocksAhead) && count >= 2 && s.steps[count-2].op == opI32Const && s.steps[count-1].is(opLocalSet, 0):
			target := f.table[min(s.steps[count-2].operand, len(f.table)-1)]
			s.steps = s.steps[:count-2]
			jump(depth, target)
			continue
		default:
			return false
		}
		s.steps = append(s.steps, this)
	}
	if last := len(s.steps) - 1; last < 0 || !slices.Contains([]byte{opBr, opReturn, opUnreachable}, s.steps[last].op) {
		if blocksAhead > 0 {
			jump(0, f.segments[s.number+1])
		} else {
			s.steps = append(s.steps, step{instruction: instruction{op: opUnreachable, bytes: []byte{opUnreachable}}})
		}
	}
	return len(f.tail) > 0
}

// markResumed finds the segments in which a goroutine can go on. A call that may wait
// is followed by a branch out of the function, for the host's stack to be unwound.
func (f *function) markResumed() {
	isFirst := true
	for i, s := range f.segments {
		for _, call := range s.steps {
			if call.beyond == 0 {
				continue
			}
			// The first may be the one that grows the stack, after which its segment starts again. Any other
			// within a block is a panic, which does not return. Before a call of the deferred functions a recovery goes on.
			s.isResumed = s.isResumed || isFirst || call.depth == 0
			if isFirst = false; call.depth == 0 && i+1 < len(f.segments) {
				f.segments[i+1].isResumed = true
			}
		}
	}
}
