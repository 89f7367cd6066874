package value

import (
	"context"
	"slices"
	"sync/atomic"
)

// Rough sizes, in bytes, of what holds the items.
const (
	listSize     = 32
	mapSize      = 80
	functionSize = 64
	variableSize = 24
	rangeSize    = 24
)

// A mark says which walk last met a mutable value.
type mark uint32

var marksDrawn atomic.Uint32

// Sizer measures the memory that values take, counting what they share once.
// It keeps its own stack, so any depth is safe.
type Sizer struct {
	ctx     context.Context
	mark    mark
	bytes   int64
	pending [][]Value   // what is still to be visited, latest last
	earlier [][][]Value // full blocks of that, which unlike one growing slice leave no garbage
	spare   [][]Value   // an empty block
	seen    addressSet  // the immutable values met so far, which have no room for a mark
	shares  map[*Share]bool
}

// NewSizer returns an empty sizer. It gives up, too low, once ctx is done.
func NewSizer(ctx context.Context) *Sizer {
	return &Sizer{ctx: ctx, mark: mark(marksDrawn.Add(2) | 1), shares: map[*Share]bool{}}
}

// Add counts a slice of values and all that they hold.
func (s *Sizer) Add(values []Value) {
	s.bytes += int64(len(values)) * Size
	s.push(values)
}

// push leaves values to be visited. Those at the end that hold no others are dealt with
// at once, so that a chain such as ((t, 1), 2) leaves nothing waiting at each link.
func (s *Sizer) push(values []Value) {
	const block = 1024
	for ; len(values) > 0; values = values[:len(values)-1] {
		if last := values[len(values)-1]; last.Is(KindString) {
			s.visit(last)
		} else if !last.IsNumber() && !last.IsCanonical() {
			break
		}
	}
	if len(values) == 0 {
		return
	}
	if len(s.pending) == block {
		s.earlier, s.pending, s.spare = append(s.earlier, s.pending), slices.Grow(s.spare, block), nil
	}
	s.pending = append(s.pending, values)
}

// Total returns the bytes of all that was added.
func (s *Sizer) Total() int64 {
	for visits := 0; len(s.pending)+len(s.earlier) > 0; visits++ {
		if visits%(1<<16) == 0 && s.ctx.Err() != nil {
			break
		}
		if last := len(s.earlier) - 1; len(s.pending) == 0 {
			s.spare, s.pending, s.earlier = s.pending, s.earlier[last], s.earlier[:last]
		}
		top := &s.pending[len(s.pending)-1]
		for len(*top) > 0 && ((*top)[0].IsInt() || len(*top) > 1 && (*top)[0] == (*top)[1]) {
			*top = (*top)[1:]
		}
		rest := *top
		if len(rest) <= 1 {
			s.pending = s.pending[:len(s.pending)-1]
		} else {
			*top = rest[1:]
		}
		if len(rest) > 0 {
			s.visit(rest[0])
		}
	}
	return s.bytes
}

// first marks a mutable value, and reports whether this sizer had not met it before.
func (s *Sizer) first(m *mark) bool {
	if *m == s.mark {
		return false
	}
	*m = s.mark
	return true
}

// addressSet is a set of addresses, to the nearest word. It is a bitmap for each
// page of memory, because a Go map of tens of millions of tuples takes minutes to fill.
type addressSet struct {
	pages    map[uintptr]*addressPage
	last     *addressPage // values that are met together mostly lie together
	lastPage uintptr
}

const wordsPerPage = 1 << 12

type addressPage [wordsPerPage / 64]uint64

// add adds an address, and reports whether it is new.
func (s *addressSet) add(address uintptr) bool {
	page, word := address/8/wordsPerPage, address/8%wordsPerPage
	if s.last == nil || page != s.lastPage {
		if s.pages == nil {
			s.pages = map[uintptr]*addressPage{}
		}
		if s.last, s.lastPage = s.pages[page], page; s.last == nil {
			s.last = new(addressPage)
			s.pages[page] = s.last
		}
	}
	before := s.last[word/64]
	s.last[word/64] |= 1 << (word % 64)
	return s.last[word/64] != before
}

// smallSize is the size up to which a value is counted wherever it is met:
// remembering it would cost more than it takes.
const smallSize = 64

func (s *Sizer) visit(v Value) {
	switch v.Kind() {
	case KindString:
		// Strings that grew in place start at one address, so a string is known by its end.
		if n := len(v.Str()); !v.IsCanonical() && (n <= smallSize || s.seen.add(v.address()+uintptr(n)-1)) {
			s.bytes += int64(n)
		}
	case KindTuple:
		if v.IsPair() {
			break // it lies in the Value itself
		}
		if items := v.Tuple(); isSmallAndFlat(items) || s.seen.add(v.address()) {
			s.Add(items)
		}
	case KindList:
		s.visitContainer(&v.List().mark, listSize, v.List().Items)
	case KindQueue:
		q := v.Queue()
		s.visitContainer(&q.mark, listSize+int64(q.popped)*Size, q.items)
	case KindMap, KindSet:
		m := v.Map()
		s.visitContainer(&m.mark, mapSize+8*int64(len(m.slots)), m.pairs)
	case KindHeap:
		s.visitHeap(v.Heap())
	case KindRange:
		s.bytes += rangeSize
	case KindFunction:
		s.visitFunction(v.Function())
	case KindVariable:
		s.visitContainer(&v.Variable().mark, variableSize-Size, []Value{v.Variable().Content})
	case KindObject:
		if o := v.Object(); o.Footprint() <= smallSize || s.seen.add(v.address()) {
			s.bytes += o.Memory(s)
		}
	}
}

// isSmallAndFlat reports whether a tuple is cheap enough to count each time it is met.
func isSmallAndFlat(items []Value) bool {
	if len(items)*Size > smallSize {
		return false
	}
	for _, item := range items {
		if item.Is(KindTuple) && !item.IsPair() {
			return false
		}
	}
	return true
}

func (s *Sizer) visitContainer(m *mark, size int64, items []Value) {
	if s.first(m) {
		s.bytes += size + int64(cap(items)-len(items))*Size
		s.Add(items)
	}
}

func (s *Sizer) visitHeap(h *Heap) {
	if !s.first(&h.mark) {
		return
	}
	s.bytes += listSize + int64(cap(h.entries))*heapEntrySize
	for i := range h.entries {
		s.push(h.entries[i].pair[:])
	}
}

func (s *Sizer) visitFunction(f *Function) {
	if !s.first(&f.mark) {
		return
	}
	s.bytes += functionSize + 8*int64(len(f.Captured))
	s.AddModule(f.Module)
	for _, variable := range f.Captured {
		s.visit(variable.Value())
	}
}

// Share is the memory that an object added to that of the one it was made from,
// as a board does that differs from another in a few cells. It never changes.
type Share struct {
	Bytes  int64
	Parent *Share
	Added  int64 // the Bytes of this share and its ancestors, the first apart
}

// Claim returns the bytes of a share and its ancestors that no other object has
// claimed in this sizer, up to most.
func (s *Sizer) Claim(share *Share, most int64) int64 {
	var bytes int64
	for ; share != nil && bytes < most && !s.shares[share]; share = share.Parent {
		s.shares[share] = true
		bytes += share.Bytes
	}
	return min(bytes, most)
}
