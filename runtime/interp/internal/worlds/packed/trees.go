package packed

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
)

// Trees are decision trees over the keys of a packing. A node asks what a rule read next,
// and a leaf is a number of the caller's, above 0, that stands for what the rule answered.
type Trees struct {
	packing *Packing
	roots   []branch
	fans    []branch // of the nodes that read a narrow cell: for each in turn, a branch for every answer
	slots   []slot   // the branches of the other nodes, in one hash table with linear probing
	shift   uint8    // what leaves a hash's place in slots
	count   int      // of the slots in use
	nodes   uint32

	probes  []probe // the first is not used
	ofCell  map[int]int32
	others  []int32 // the probes that are of no cell
	version int     // of the packing, when the probes were last fitted to it

	key   *search.Key
	looks uint64 // how many keys there have been

	_ [64]byte // keeps those off the cache line of the next trees, which another core may be using
}

// branch leads to a node that has a probe or else to a leaf, which is 0 if none is known.
type branch struct {
	probe int32
	to    uint32
}

// slot is the branch that a node takes for one answer.
type slot struct {
	answer uint64
	node   uint32 // times 16
	branch
}

// probe answers a Read from a key.
type probe struct {
	// Where the field of a cell or of the state lies. The mask is 0 until it has one.
	word, shift uint8
	hasFans     bool // its nodes are places in fans
	mask        uint32

	form              uint32 // 1 if the answer is the number of a list of cells, which a node must tell from the list itself
	answer            uint64 // of a Read without fans, for the key of
	answered, learned uint64 // these looks, and the look in which Learn last met it

	plain.Read
	patterns []uint64   // the codes that the query matches, each in every field of a word
	inBase   search.Key // the fields that match in the base
	first    int32      // the first cell that matches and has no field
	node     uint32     // of a FindRead: where its lists of cells are given their numbers
}

func (p *probe) field(key *search.Key) uint32 { return uint32(key[p.word]>>(p.shift&63)) & p.mask }

const firstSlotBits, widestFan = 4, 4

// NewTrees returns trees that have no leaves.
func NewTrees(p *Packing) *Trees {
	return &Trees{packing: p, slots: make([]slot, 1<<firstSlotBits), shift: 64 - firstSlotBits, probes: make([]probe, 1), ofCell: map[int]int32{}}
}

// Bytes returns the memory of the trees.
func (t *Trees) Bytes() int64 {
	return 24*int64(len(t.slots)) + 8*int64(len(t.roots)+cap(t.fans)) + 288*int64(len(t.probes))
}

// Look sets the key that Find and Learn are about, which must not change meanwhile.
func (t *Trees) Look(key *search.Key) {
	if t.key, t.looks = key, t.looks+1; t.version != t.packing.version() {
		t.version = t.packing.version()
		for i := range t.probes[1:] {
			t.fit(&t.probes[i+1])
		}
	}
}

// Find returns the leaf of the key in a tree, or 0.
func (t *Trees) Find(tree uint32) uint32 {
	if int(tree) >= len(t.roots) {
		return 0
	}
	at := t.roots[tree]
	for at.probe != 0 {
		p := &t.probes[at.probe]
		if p.hasFans {
			at = t.fans[at.to+p.field(t.key)]
			continue
		}
		if p.answered != t.looks {
			t.ask(p, false)
		}
		at = t.slotOf(at.to+p.form, p.answer).branch
	}
	return at.to
}

// Forget empties the trees.
func (t *Trees) Forget() { clear(t.roots) }

// Learn gives the key, for which Find has given 0, a leaf that depends on some reads. It returns how many branches that took.
func (t *Trees) Learn(tree uint32, reads []plain.Read, leaf uint32) (added int) {
	t.roots = append(t.roots, make([]branch, max(int(tree)+1-len(t.roots), 0))...)
	// A small table is kept nearly empty, since a walk loses most of its time where slots collide.
	for most := t.count + len(reads)*(search.MaxWords+1); len(t.slots) < max(2*most, min(8*t.count, 1<<15)); {
		t.grow()
	}
	fan := 1 << min(t.packing.width, widestFan)
	t.looks, t.fans = t.looks+1, slices.Grow(t.fans, len(reads)*fan)
	at, before := &t.roots[tree], t.count+len(t.fans)/fan
	for i := range reads {
		id := t.probeOf(&reads[i])
		if id == 0 {
			return len(reads)
		}
		p := &t.probes[id]
		if p.learned == t.looks {
			continue // the rule has read this before
		}
		if p.learned = t.looks; *at == (branch{}) {
			if *at = (branch{id, t.newNode()}); p.hasFans {
				at.to, t.fans = uint32(len(t.fans)), t.fans[:len(t.fans)+fan]
			}
		}
		if p.hasFans {
			at = &t.fans[at.to+p.field(t.key)]
		} else {
			t.ask(p, true)
			at = &t.claim(at.to+p.form, p.answer).branch
		}
		for _, cell := range reads[i].Shown {
			t.probes[t.probeOf(&plain.Read{Index: int(cell)})].learned = t.looks
		}
	}
	*at = branch{to: leaf}
	return t.count + len(t.fans)/fan - before
}

func (t *Trees) newNode() uint32 {
	t.nodes += 16
	return t.nodes
}

// slotOf returns the slot of a node's answer, which is empty if it has none.
func (t *Trees) slotOf(node uint32, answer uint64) *slot {
	at := ((answer^answer>>29)*0xD6E8FEB86659FD93 + uint64(node)*0x9E3779B97F4A7C15) >> (t.shift & 63)
	for ; ; at = (at + 1) & uint64(len(t.slots)-1) {
		if s := &t.slots[at]; s.node == node && s.answer == answer || s.node == 0 {
			return s
		}
	}
}

func (t *Trees) claim(node uint32, answer uint64) *slot {
	s := t.slotOf(node, answer)
	if s.node == 0 {
		s.node, s.answer, t.count = node, answer, t.count+1
	}
	return s
}

func (t *Trees) grow() {
	old := t.slots
	t.slots, t.shift = make([]slot, 2*len(old)), t.shift-1
	for _, s := range old {
		if s.node != 0 {
			*t.slotOf(s.node, s.answer) = s
		}
	}
}

// probeOf returns the probe of a read, or 0 if there are too many to look through.
func (t *Trees) probeOf(read *plain.Read) int32 {
	const mostOthers = 256
	id := int32(len(t.probes))
	if read.Kind == plain.CellRead {
		if known, ok := t.ofCell[read.Index]; ok {
			return known
		}
		t.ofCell[read.Index] = id
	} else if i := slices.IndexFunc(t.others, func(id int32) bool { return t.probes[id].Equal(read) }); i >= 0 {
		return t.others[i]
	} else if len(t.others) == mostOthers {
		return 0
	} else {
		t.others = append(t.others, id)
	}
	t.probes = append(t.probes, probe{Read: *read, node: t.newNode(), hasFans: read.Kind == plain.CellRead && t.packing.width <= widestFan})
	t.fit(&t.probes[id])
	return id
}

// fit brings a probe up to date with the packing. Its answers for the keys so far stay as they were.
func (t *Trees) fit(p *probe) {
	packing, field, size := t.packing, t.packing.state, stateBits
	if p.Kind == plain.CellRead {
		field, size = packing.fields[p.Index], packing.width
	}
	if field != 0 {
		p.word, p.shift, p.mask = uint8((field-1)/64), uint8((field-1)%64), uint32(uint64(1)<<size-1)
	}
	p.patterns, p.first = p.patterns[:0], math.MaxInt32
	for code, c := range packing.codes {
		if p.Query.Has(c) {
			p.patterns = append(p.patterns, uint64(code)*packing.lows)
		}
	}
	for w := range packing.Words() {
		p.inBase[w] = packing.matches(p, w, 0)
	}
	if p.Kind == plain.FirstRead {
		found, _ := packing.base.Find(&p.Query, nil, packing.free/packing.width+1)
		if i := slices.IndexFunc(found, func(cell int32) bool { return packing.fields[cell] == 0 }); i >= 0 {
			p.first = found[i]
		}
	}
}

// ask gives a probe its answer for the key. Unless it learns, a list of cells that has no number yet gets none.
func (t *Trees) ask(p *probe, learns bool) {
	packing, answer := t.packing, uint64(0)
	switch p.Kind {
	case plain.CellRead, plain.StateRead:
		answer = uint64(p.field(t.key))
	case plain.ChangesRead:
		answer = uint64(packing.Changes(t.key))
	case plain.FirstRead:
		first := p.first
		for w, word := range t.key[:packing.Words()] {
			for found := packing.matches(p, w, word); found != 0; found &= found - 1 {
				first = min(first, packing.cells[64*w+bits.TrailingZeros64(found)])
			}
		}
		answer = uint64(first)
	case plain.CountRead:
		for w, word := range t.key[:packing.Words()] {
			answer += uint64(bits.OnesCount64(packing.matches(p, w, word)) - bits.OnesCount64(p.inBase[w]))
		}
	case plain.FindRead:
		p.form, answer = t.list(p, learns)
	}
	p.answer, p.answered = answer, t.looks
}

// list tells in which cells a probe's matches differ from the base's. That is a bit for each field, so as many words
// as a field has bits fit in one, which is mostly all. If later words differ too, the list is given a number, or 0.
func (t *Trees) list(p *probe, learns bool) (form uint32, answer uint64) {
	packing, node := t.packing, p.node
	for start, words := 0, packing.Words(); start < words; start += packing.width {
		var differs uint64
		for w := start; w < min(start+packing.width, words); w++ {
			differs |= (packing.matches(p, w, t.key[w]) ^ p.inBase[w]) >> ((w - start) & 63)
		}
		if start == 0 {
			answer = differs
		} else if differs != 0 {
			form, node = 1, t.follow(node+uint32(start), differs, learns)
		}
	}
	if form == 1 {
		answer = uint64(t.follow(node, answer, learns))
	}
	return form, answer
}

// follow returns the node that an answer leads to from another. Unless it learns, that may be 0, from which nothing leads on.
func (t *Trees) follow(node uint32, answer uint64, learns bool) uint32 {
	s := t.slotOf(node, answer)
	if s.node == 0 && learns {
		t.claim(node, answer).to = t.newNode()
	}
	return s.to
}

// matches returns the highest bit of each field, in one word of a key, that holds what a probe looks for.
func (p *Packing) matches(of *probe, w int, word uint64) (found uint64) {
	for _, pattern := range of.patterns {
		found |= ^p.nonZero(word ^ p.start[w] ^ pattern)
	}
	return found & p.used[w]
}
