package value

import "context"

// Rough sizes, in bytes, of what holds the items.
const (
	listSize     = 32
	mapSize      = 80
	functionSize = 64
	variableSize = 24
	rangeSize    = 24
)

// A mark says which walk last met a mutable value.
type mark *byte

// Sizer measures the memory that values take, counting what they share once.
// It keeps its own stack, so any depth is safe.
type Sizer struct {
	ctx     context.Context
	mark    mark
	bytes   int64
	pending [][]Value
	seen    map[Value]struct{}
	shares  map[*Share]bool
}

// NewSizer returns an empty sizer. It gives up, too low, once ctx is done.
func NewSizer(ctx context.Context) *Sizer {
	return &Sizer{ctx: ctx, mark: new(byte), seen: map[Value]struct{}{}, shares: map[*Share]bool{}}
}

// Add counts a slice of values and all that they hold.
func (c *Sizer) Add(values []Value) {
	c.bytes += int64(len(values)) * Size
	c.pending = append(c.pending, values)
}

// AddModule counts a module's globals.
func (c *Sizer) AddModule(m *Module) {
	for ; m != nil && c.first(&m.mark); m = m.Submission {
		c.Add(m.Globals)
	}
}

// Total returns the bytes of all that was added.
func (c *Sizer) Total() int64 {
	for visits := 0; len(c.pending) > 0; visits++ {
		if visits%(1<<16) == 0 && c.ctx.Err() != nil {
			break
		}
		top := &c.pending[len(c.pending)-1]
		for len(*top) > 0 && ((*top)[0].IsInt() || len(*top) > 1 && (*top)[0] == (*top)[1]) {
			*top = (*top)[1:]
		}
		rest := *top
		if len(rest) <= 1 {
			c.pending = c.pending[:len(c.pending)-1]
		} else {
			*top = rest[1:]
		}
		if len(rest) > 0 {
			c.visit(rest[0])
		}
	}
	return c.bytes
}

func (c *Sizer) first(m *mark) bool {
	if *m == c.mark {
		return false
	}
	*m = c.mark
	return true
}

// firstOf is first for an immutable value, which has no room for a mark.
func (c *Sizer) firstOf(v Value) bool {
	before := len(c.seen)
	c.seen[v] = struct{}{}
	return len(c.seen) > before
}

// smallSize is the size up to which a value is counted wherever it is met:
// remembering it would cost more than it takes.
const smallSize = 64

func (c *Sizer) visit(v Value) {
	switch v.Kind() {
	case KindString:
		if n := len(v.Str()); n > 1 && (n <= smallSize || c.firstOf(v)) {
			c.bytes += int64(n)
		}
	case KindTuple:
		if items := v.Tuple(); isSmallAndFlat(items) || c.firstOf(v) {
			c.Add(items)
		}
	case KindList:
		c.visitHolder(&v.List().mark, listSize, v.List().Items)
	case KindQueue:
		q := v.Queue()
		c.visitHolder(&q.mark, listSize+int64(q.popped)*Size, q.items)
	case KindMap:
		m := v.Map()
		c.visitHolder(&m.mark, mapSize+8*int64(len(m.slots)), m.pairs)
	case KindHeap:
		c.visitHeap(v.Heap())
	case KindRange:
		c.bytes += rangeSize
	case KindFunction:
		c.visitFunction(v.Function())
	case KindVariable:
		c.visitHolder(&v.Variable().mark, variableSize-Size, []Value{v.Variable().Content})
	case KindObject:
		if o := v.Object(); o.Footprint() <= smallSize || c.firstOf(v) {
			c.bytes += o.Memory(c)
		}
	}
}

func isSmallAndFlat(items []Value) bool {
	if len(items)*Size > smallSize {
		return false
	}
	for _, item := range items {
		if item.Is(KindTuple) {
			return false
		}
	}
	return true
}

func (c *Sizer) visitHolder(m *mark, size int64, items []Value) {
	if c.first(m) {
		c.bytes += size + int64(cap(items)-len(items))*Size
		c.Add(items)
	}
}

func (c *Sizer) visitHeap(h *Heap) {
	if !c.first(&h.mark) {
		return
	}
	c.bytes += listSize + int64(cap(h.entries))*heapEntrySize
	for i := range h.entries {
		if pair := h.entries[i].pair[:]; !pair[0].IsInt() || !pair[1].IsInt() {
			c.pending = append(c.pending, pair)
		}
	}
}

func (c *Sizer) visitFunction(f *Function) {
	if !c.first(&f.mark) {
		return
	}
	c.bytes += functionSize + 8*int64(len(f.Captured))
	c.AddModule(f.Module)
	for _, variable := range f.Captured {
		c.visit(variable.Value())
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
func (c *Sizer) Claim(s *Share, most int64) int64 {
	var bytes int64
	for ; s != nil && bytes < most && !c.shares[s]; s = s.Parent {
		c.shares[s] = true
		bytes += s.Bytes
	}
	return min(bytes, most)
}
