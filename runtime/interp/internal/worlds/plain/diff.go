package plain

import (
	"encoding/binary"
	"math/bits"
)

// Differences calls yield, in the order of their indexes, with the edits that
// turn base into s, which is as long. It reports whether yield never said stop.
// It passes over what the two share.
func (s *Cells) Differences(base *Cells, yield func(Edit) bool) bool {
	s.noteWhole()
	base.noteWhole()
	mine, theirs := s.asLarge(), base.asLarge()
	if mine.root != theirs.root {
		return mine.merged().root.differences(theirs.merged().root, 0, mine.spanBits, yield)
	}
	for made, undone := mine.edits, theirs.edits; len(made)+len(undone) > 0; {
		var e Edit
		switch {
		case len(undone) == 0 || len(made) > 0 && made[0].Index < undone[0].Index:
			e, made = made[0], made[1:]
		case len(made) == 0 || undone[0].Index < made[0].Index:
			e, undone = Edit{undone[0].Index, mine.tree.at(undone[0].Index)}, undone[1:]
		case made[0] == undone[0]:
			made, undone = made[1:], undone[1:]
			continue
		default:
			e, made, undone = made[0], made[1:], undone[1:]
		}
		if !yield(e) {
			return false
		}
	}
	return true
}

func (n *node) differences(base *node, start, spanBits int, yield func(Edit) bool) bool {
	if n == base {
		return true
	}
	for i := range n.codes {
		if c := n.cell(i); c != base.cell(i) && !yield(Edit{start + i, c}) {
			return false
		}
	}
	spanBits -= branchBits
	for i := 0; n.children != nil && i < branching; i++ {
		if !n.children[i].differences(base.children[i], start+i<<spanBits, spanBits, yield) {
			return false
		}
	}
	return true
}

// maxDiff is how many cells of a long sequence a diff may hold. Past that, the tree that shares the rest is smaller.
const maxDiff = 128

// AppendDiff appends a few bytes for each cell in which s differs from base.
// Equal sequences give equal bytes. It reports false, for all equal sequences
// alike, if they are long and differ from base in many cells.
func (s *Cells) AppendDiff(diff []byte, base *Cells) (_ []byte, ok bool) {
	s.noteWhole()
	base.noteWhole()
	last, count := 0, 0
	if s.large != nil && base.large != nil && s.large.tree == base.large.tree && len(base.large.edits) == 0 {
		for _, e := range s.large.edits { // as in a search whose boards stay near the start
			diff, last = appendEdit(diff, e, last), e.Index
		}
		return diff, true
	}
	if s.large != nil || base.large != nil {
		ok = s.Differences(base, func(e Edit) bool {
			diff, last, count = appendEdit(diff, e, last), e.Index, count+1
			return count <= maxDiff || s.Len() <= maxFlat
		})
		return diff, ok
	}
	// Flat sequences are compared eight cells at a time.
	mine, theirs, start := s.flat, base.flat[:len(s.flat)], 0
	for ; start+8 <= len(mine); start += 8 {
		for unlike := binary.LittleEndian.Uint64(mine[start:]) ^ binary.LittleEndian.Uint64(theirs[start:]); unlike != 0; {
			i := start + bits.TrailingZeros64(unlike)>>3
			diff, last = append(binary.AppendUvarint(diff, uint64(i-last)), mine[i]), i
			unlike &^= 0xFF << (uint(i-start) << 3 & 63)
		}
	}
	for i := start; i < len(mine); i++ {
		if mine[i] != theirs[i] {
			diff, last = append(binary.AppendUvarint(diff, uint64(i-last)), mine[i]), i
		}
	}
	return diff, true
}

// appendEdit appends how far an edit lies past the last index, and its cell.
func appendEdit(diff []byte, e Edit, last int) []byte {
	diff = append(binary.AppendUvarint(diff, uint64(e.Index-last)), e.Cell.code)
	if e.Cell.isWide() {
		diff = binary.AppendVarint(diff, e.Cell.wide)
	}
	return diff
}

// AppendEdits appends the edits that a diff stands for.
func AppendEdits(edits []Edit, diff []byte) []Edit {
	for index := 0; len(diff) > 0; {
		gap, size := binary.Uvarint(diff)
		c := Cell{code: diff[size]}
		if diff = diff[size+1:]; c.isWide() {
			c.wide, size = binary.Varint(diff)
			diff = diff[size:]
		}
		index += int(gap)
		edits = append(edits, Edit{index, c})
	}
	return edits
}
