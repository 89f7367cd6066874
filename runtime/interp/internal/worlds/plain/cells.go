package plain

import (
	"bytes"
	"cmp"
	"slices"
)

const (
	// maxFlat is the length up to which copying the cells costs less than sharing them.
	maxFlat = 512
	// maxEdits is how many edits may lie over a tree before they are written into it.
	maxEdits = 24
	// EditSize is the memory of one Edit.
	EditSize = 24
)

// Cells is an immutable sequence of at least one cell.
type Cells struct {
	// hash is the sum, over all indexes, of what the cell there adds beyond a blank one.
	hash  uint64
	flat  []byte // the codes, if the sequence is short and has no wide cell; otherwise nil
	large *large
	watch *watch // nil unless what is asked of it is noted
}

// large is a tree, and the cells that differ from it.
type large struct {
	*tree
	edits []Edit // by index
}

// Edit says that the cell at an index is to be Cell.
type Edit struct {
	Index int
	Cell  Cell
}

// Filled returns length blank cells. Sequences that are to be compared must be made with the same blank.
func Filled(length int, blank Cell) Cells {
	if length <= maxFlat && !blank.isWide() {
		return Cells{flat: bytes.Repeat([]byte{blank.code}, length)}
	}
	return Cells{large: &large{tree: filledTree(length, blank)}}
}

// Builder makes a sequence cell by cell. The zero Builder is empty.
type Builder struct {
	codes []byte
	wide  []int64 // nil until a cell is wide, and then as long as codes
}

// Len returns how many cells have been added.
func (b *Builder) Len() int { return len(b.codes) }

// Add appends a cell.
func (b *Builder) Add(c Cell) {
	if c.isWide() && b.wide == nil {
		b.wide = make([]int64, len(b.codes), cap(b.codes)+1)
	}
	if b.codes = append(b.codes, c.code); b.wide != nil {
		b.wide = append(b.wide, c.wide)
	}
}

// Cells returns the sequence, after which the builder must not be used. The blank is as for Filled.
func (b *Builder) Cells(blank Cell) Cells {
	var s Cells
	for i, code := range b.codes {
		c := Cell{code: code}
		if b.wide != nil {
			c.wide = b.wide[i]
		}
		if c != blank {
			s.hash += c.hashAt(i) - blank.hashAt(i)
		}
	}
	if len(b.codes) <= maxFlat && b.wide == nil {
		s.flat = b.codes
	} else {
		s.large = &large{tree: newTree(b.codes, b.wide)}
	}
	return s
}

// Len returns the number of cells.
func (s *Cells) Len() int {
	if s.large != nil {
		return s.large.length
	}
	return len(s.flat)
}

// At returns the cell at an index, which must exist.
func (s *Cells) At(index int) Cell {
	if s.large == nil && s.watch == nil {
		return Cell{code: s.flat[index]}
	}
	return s.slowAt(index)
}

func (s *Cells) slowAt(index int) Cell {
	if s.watch != nil {
		s.note(Read{Kind: CellRead, Index: index})
	}
	if s.large == nil {
		return Cell{code: s.flat[index]}
	}
	return s.large.at(index)
}

func (l *large) at(index int) Cell {
	for i := range l.edits {
		if l.edits[i].Index == index {
			return l.edits[i].Cell
		}
	}
	return l.tree.at(index)
}

// Hash returns a number that is the same for equal sequences, within one process.
func (s *Cells) Hash() uint64 {
	s.noteWhole()
	return s.hash
}

// Become makes a zero sequence what an old one is after the edits, of which the last one wins where two have the
// same index. It may reorder the edits, but does not keep them. Returning the sequence would cost a search a slow copy.
func (s *Cells) Become(old *Cells, edits []Edit) {
	if old.large != nil || slices.ContainsFunc(edits, func(e Edit) bool { return e.Cell.isWide() }) {
		s.hash, s.large = old.largeWith(edits)
	} else {
		s.hash, s.flat = old.flatWith(edits)
	}
	if old.watch != nil {
		s.noteEdits(old, edits)
	}
}

func (s *Cells) flatWith(edits []Edit) (hash uint64, flat []byte) {
	hash, flat = s.hash, make([]byte, len(s.flat))
	copy(flat, s.flat)
	for _, e := range edits {
		hash += e.Cell.hashAt(e.Index) - Cell{code: flat[e.Index]}.hashAt(e.Index)
		flat[e.Index] = e.Cell.code
	}
	return hash, flat
}

func (s *Cells) largeWith(edits []Edit) (uint64, *large) {
	sortEdits(edits)
	var few [4]Edit
	old, hash := s.asLarge(), s.hash
	earlier, merged := old.edits, few[:0]
	if most := len(old.edits) + len(edits); most > len(few) {
		merged = make([]Edit, 0, most)
	}
	for i, e := range edits {
		if i+1 < len(edits) && edits[i+1].Index == e.Index {
			continue
		}
		for len(earlier) > 0 && earlier[0].Index < e.Index {
			merged, earlier = append(merged, earlier[0]), earlier[1:]
		}
		inTree := old.tree.at(e.Index)
		was := inTree
		if len(earlier) > 0 && earlier[0].Index == e.Index {
			was, earlier = earlier[0].Cell, earlier[1:]
		}
		if hash += e.Cell.hashAt(e.Index) - was.hashAt(e.Index); e.Cell != inTree {
			merged = append(merged, e)
		}
	}
	return hash, newLarge(old.tree, append(merged, earlier...))
}

// sortEdits sorts by index, and keeps edits of the same index in their order.
func sortEdits(edits []Edit) {
	if len(edits) > 8 {
		slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Index, b.Index) })
		return
	}
	for i := range edits {
		for ; i > 0 && edits[i].Index < edits[i-1].Index; i-- {
			edits[i], edits[i-1] = edits[i-1], edits[i]
		}
	}
}

// newLarge lays a copy of some sorted edits over a tree or, if they are too many, writes them into it.
func newLarge(t *tree, edits []Edit) *large {
	switch {
	case len(edits) > maxEdits:
		return &large{tree: t.with(edits)}
	case len(edits) > 2:
		return &large{t, append([]Edit(nil), edits...)}
	}
	// A piece that has left its cell makes two edits, which are worth one allocation and not two.
	both := new(struct {
		large
		room [2]Edit
	})
	both.large = large{t, append(both.room[:0], edits...)}
	return &both.large
}

// asLarge returns the sequence in the form of a large one.
func (s *Cells) asLarge() *large {
	if s.large != nil {
		return s.large
	}
	return &large{tree: newTree(s.flat, nil)}
}

// merged returns the tree with the edits written into it.
func (l *large) merged() *tree { return l.with(l.edits) }

// Merged returns an equal sequence with no edits over its tree. As the base of AppendDiff it is the quickest.
func (s *Cells) Merged() Cells {
	if s.noteWhole(); s.large == nil {
		return Cells{hash: s.hash, flat: s.flat}
	}
	return Cells{hash: s.hash, large: &large{tree: s.large.merged()}}
}

// Equal reports whether two sequences hold the same cells.
func (s *Cells) Equal(t *Cells) bool {
	s.noteWhole()
	t.noteWhole()
	switch {
	case s.hash != t.hash || s.Len() != t.Len():
		return false
	case s.large == nil && t.large == nil:
		return bytes.Equal(s.flat, t.flat)
	}
	return s.Differences(t, func(Edit) bool { return false })
}

// Codes is what sorts of cell a sequence holds.
type Codes struct {
	Ints bool
	Wide bool // a character that is not ASCII, or an int that is negative or above a hundred or so
}

// Holds returns what sorts of cell the sequence may hold. It errs only towards
// too many, for cells that the latest few edits have replaced.
func (s *Cells) Holds() Codes {
	s.noteWhole()
	var present codeSet
	for _, code := range s.flat {
		present.add(code)
	}
	if s.large != nil {
		present = s.large.root.present
		for _, e := range s.large.edits {
			present.add(e.Cell.code)
		}
	}
	return Codes{Ints: present[2]|present[3]&^(1<<(wideChar&63)) != 0, Wide: present.has(wideChar) || present.has(wideInt)}
}

// OwnBytes returns the memory that the sequence shares with no other.
func (s *Cells) OwnBytes() int64 {
	if s.large == nil {
		return int64(len(s.flat))
	}
	return 64 + EditSize*int64(len(s.large.edits))
}

// TreeBytes returns the memory that the sequence may share with those it was made from.
func (s *Cells) TreeBytes() int64 {
	if s.large == nil {
		return 0
	}
	return s.large.root.bytes
}

// TreeBytesBeyond returns how much of TreeBytes was allocated on the way from an earlier sequence.
func (s *Cells) TreeBytesBeyond(earlier *Cells) int64 {
	switch {
	case s.large == nil:
		return 0
	case earlier.large == nil || s.large.allocated < earlier.large.allocated:
		return s.TreeBytes()
	}
	return min(s.large.allocated-earlier.large.allocated, s.TreeBytes())
}

// Each calls visit with every cell in turn.
func (s *Cells) Each(visit func(Cell)) {
	s.noteWhole()
	for _, code := range s.flat {
		visit(Cell{code: code})
	}
	if s.large != nil {
		s.large.merged().root.each(visit)
	}
}
