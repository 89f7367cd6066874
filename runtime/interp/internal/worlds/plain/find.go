package plain

import (
	"bytes"
)

// Query is a set of cells to look for. The zero Query is empty.
type Query struct {
	codes codeSet
	first [3]byte // the first codes that were added; so few are sought by a vector scan each
	count int     // of the codes
	wide  map[Cell]bool
}

// Add adds a cell to those that are looked for.
func (q *Query) Add(c Cell) {
	if c.isWide() {
		if q.wide == nil {
			q.wide = map[Cell]bool{}
		}
		q.wide[c] = true
	}
	if !q.codes.has(c.code) {
		if q.count < len(q.first) {
			q.first[q.count] = c.code
		}
		q.codes.add(c.code)
		q.count++
	}
}

// Has reports whether the cell is looked for.
func (q *Query) Has(c Cell) bool { return q.codes.has(c.code) && (!c.isWide() || q.wide[c]) }

// next returns the first place, from start on, of a code that is looked for, or else len(codes).
func (q *Query) next(codes []byte, start int) int {
	if q.count > len(q.first) {
		for start < len(codes) && !q.codes.has(codes[start]) {
			start++
		}
		return start
	}
	end := len(codes)
	for _, code := range q.first[:q.count] {
		if i := bytes.IndexByte(codes[start:end], code); i >= 0 {
			end = start + i
		}
	}
	return end
}

// Find appends the indexes of the cells that are looked for, in order, until
// found is limit long. It also returns how many cells it had to look at.
func (s *Cells) Find(q *Query, found []int32, limit int) (_ []int32, scanned int) {
	if s.watch != nil {
		return s.watchedFind(q, found, limit)
	}
	return s.find(q, found, limit)
}

func (s *Cells) find(q *Query, found []int32, limit int) (_ []int32, scanned int) {
	if s.large == nil {
		for i := 0; len(found) < limit; i++ {
			if i = q.next(s.flat, i); i == len(s.flat) {
				break
			}
			found = append(found, int32(i))
		}
		return found, len(s.flat)
	}
	// The tree's matches are gathered first. Each edit may strike one out, so that many more are needed.
	edits, at := s.large.edits, len(found)
	found, scanned = s.large.find(q, found, limit+len(edits))
	for _, e := range edits {
		for at < len(found) && int(found[at]) < e.Index {
			at++
		}
		switch isListed := at < len(found) && int(found[at]) == e.Index; {
		case q.Has(e.Cell) && !isListed:
			found = append(found, 0)
			copy(found[at+1:], found[at:])
			found[at] = int32(e.Index)
		case !q.Has(e.Cell) && isListed:
			found = append(found[:at], found[at+1:]...)
		}
	}
	return found[:min(len(found), limit)], scanned + len(edits)
}

// rareCells is a list of what a tree has answered to queries that match only a few cells.
// The boards of a search share one tree, and ask it the same few things over and over.
type rareCells struct {
	codes   codeSet
	found   []int32
	earlier *rareCells
}

// find appends all the cells that match or, if they are more, at least up to the limit.
func (t *tree) find(q *Query, found []int32, limit int) (_ []int32, scanned int) {
	// A rare cell counts as one leaf scanned whether or not it was remembered, so that counted work does not depend on that.
	const few, mostRemembered = 8, 8
	known, remembered := t.rare.Load(), 0
	for r := known; r != nil && q.wide == nil; r, remembered = r.earlier, remembered+1 {
		if r.codes == q.codes {
			return append(found, r.found...), leafSize
		}
	}
	before := len(found)
	found, scanned = t.root.find(q, 0, t.spanBits, found, max(limit, before+few+1))
	if q.wide != nil || len(found)-before > few {
		return found, scanned
	}
	if remembered < mostRemembered {
		t.rare.Store(&rareCells{q.codes, append([]int32(nil), found[before:]...), known})
	}
	return found, leafSize
}

func (n *node) find(q *Query, start, spanBits int, found []int32, limit int) (_ []int32, scanned int) {
	if n.children == nil {
		for i := 0; len(found) < limit; i++ {
			if i = q.next(n.codes, i); i == len(n.codes) {
				break
			}
			if q.Has(n.cell(i)) {
				found = append(found, int32(start+i))
			}
		}
		return found, len(n.codes)
	}
	spanBits -= branchBits
	for i, child := range n.children {
		if child == nil || len(found) >= limit {
			break
		}
		if child.present.meets(&q.codes) {
			var below int
			found, below = child.find(q, start+i<<spanBits, spanBits, found, limit)
			scanned += below
		}
	}
	return found, scanned + branching
}
