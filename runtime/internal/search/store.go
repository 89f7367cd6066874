package search

import "math"

// Memory counts what a search and its space hold, and asks for it in large pieces.
type Memory struct {
	// Reserve reports whether so many more bytes may be used.
	Reserve func(bytes int64) bool
	// Table returns a new slice of zeros that will be read all over.
	Table func(length int) []uint64

	Used, Reserved int64
	// Full is set once Reserve has refused. The search then ends, though not before a few more states are stored.
	Full bool
}

// Grow counts bytes that have been taken or, if they are negative, freed.
func (m *Memory) Grow(bytes int64) {
	if m.Used += bytes; m.Used > m.Reserved {
		m.reserve()
	}
}

func (m *Memory) reserve() {
	bytes := m.Used - m.Reserved + m.Used/32 + 4096
	if m.Full = m.Full || !m.Reserve(bytes); !m.Full {
		m.Reserved += bytes
	}
}

// Pages is a list that grows without copying what it holds, once it has a full page.
type Pages[T any] struct {
	pages [][]T
	count uint32
}

const pageLength = 1 << 12

// Len returns the number of items.
func (p *Pages[T]) Len() uint32 { return p.count }

// Add appends an item, and returns its place. It may move the items of the first page.
func (p *Pages[T]) Add(item T) uint32 {
	if p.count%pageLength == 0 {
		p.pages = append(p.pages, make([]T, 0, min(p.count+16, pageLength)))
	}
	page := &p.pages[p.count/pageLength]
	*page = append(*page, item)
	p.count++
	return p.count - 1
}

// At returns where an item is kept.
func (p *Pages[T]) At(place uint32) *T { return &p.pages[place/pageLength][place%pageLength] }

// Index numbers things, from 0, in the order in which they come. It keeps only
// their hashes; the caller keeps the things. The zero Index is empty.
type Index struct {
	// slots is a hash table with linear probing. A slot is 0, or the upper half of a hash over a number
	// plus 1. A hash's first bits are its place, so growing reads no thing, and writes in order.
	slots []uint64
	shift uint8 // what leaves those bits
	count ID
	room  ID // the count at which the table is to grow

	touched uint64 // keeps the compiler from dropping the reads of Touch
}

const slotBytes = 8

// Len returns how many things have a number.
func (x *Index) Len() ID { return x.count }

// Bytes returns the memory that the index has counted.
func (x *Index) Bytes() int64 { return slotBytes * int64(len(x.slots)) }

// Touch has the processor start to fetch the slot of a hash, which seldom lies in its cache.
func (x *Index) Touch(hash uint64) {
	if x.slots != nil {
		x.touched += x.slots[hash>>(x.shift&63)]
	}
}

// Add returns the number of a thing, which is new unless is says that it is one of those with its hash.
func (x *Index) Add(m *Memory, hash uint64, is func(ID) bool) (id ID, isNew bool) {
	if x.count >= x.room {
		x.grow(m, 3)
	}
	at := hash >> (x.shift & 63)
	for ; x.slots[at] != 0; at = (at + 1) & uint64(len(x.slots)-1) {
		if slot := x.slots[at]; (slot^hash)>>32 == 0 && is(ID(slot)-1) {
			return ID(slot) - 1, false
		}
	}
	return x.fill(at, hash), true
}

// fill gives a free slot to the next number, and returns that.
func (x *Index) fill(at, hash uint64) ID {
	x.count++
	x.slots[at] = hash&^math.MaxUint32 | uint64(x.count)
	return x.count - 1
}

// grow doubles the table, which may then fill to so many quarters. If memory is full, it waits until the table has almost no slot left.
func (x *Index) grow(m *Memory, quarters ID) {
	const firstBits, mostThings = 5, 1 << 29 // memory is full well before a number would overflow
	if x.slots == nil {
		x.slots, x.shift, x.room = make([]uint64, 1<<firstBits), 64-firstBits, 1<<firstBits/4*quarters
		m.Grow(x.Bytes())
		return
	}
	if x.count == x.room {
		m.Grow(2 * x.Bytes()) // the old table is still there while the new one is filled
	}
	if m.Full = m.Full || x.count >= mostThings; m.Full && int(x.count) < len(x.slots)-2 {
		return
	}
	m.Grow(-x.Bytes())
	old := x.slots
	x.slots, x.shift, x.room = m.Table(2*len(old)), x.shift-1, 2*x.room
	mask := uint64(len(x.slots) - 1)
	// The full slots are gathered first, since a test of each would be mispredicted half the time.
	count := 0
	for _, slot := range old {
		if old[count] = slot; slot != 0 {
			count++
		}
	}
	for _, slot := range old[:count] {
		at := slot >> (x.shift & 63)
		for x.slots[at] != 0 {
			at = (at + 1) & mask
		}
		x.slots[at] = slot
	}
}
