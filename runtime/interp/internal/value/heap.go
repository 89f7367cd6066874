package value

import (
	"math"
	"math/bits"
)

// Heap is a script's priority queue: a binary heap in which ties leave in the order they came.
type Heap struct {
	mutable
	entries []heapEntry
	pushed  uint64
	// general is set once a priority is anything but a number that a float holds exactly.
	// Until then the leads tell all, and comparing can neither fail nor count as work.
	general bool
}

type heapEntry struct {
	pair   [2]Value // the priority and the item
	serial uint64
	// lead is the priority if that is a number, or its first item if it is a tuple that starts with
	// one, and otherwise NaN. It decides most comparisons without a visit to the tuple's memory.
	lead float64
}

// heapEntrySize is what an entry counts as, in bytes.
const heapEntrySize = 2*Size + 8

// NewHeap returns an empty heap.
func NewHeap(a *Account) (Value, error) { return (&Heap{mutable: a.own()}).Value(), a.Alloc(3 * Size) }

func leadOf(priority Value) float64 {
	if priority.Is(KindTuple) && priority.Truth() {
		priority = priority.item(0)
	}
	if !priority.IsNumber() {
		return math.NaN()
	}
	return priority.AsFloat()
}

func (h *Heap) copy() *Heap {
	return &Heap{entries: append(make([]heapEntry, 0, len(h.entries)), h.entries...), pushed: h.pushed, general: h.general}
}

// leadsBefore is before for a heap that is not general.
func (e *heapEntry) leadsBefore(other *heapEntry) bool {
	return e.lead < other.lead || e.lead == other.lead && e.serial < other.serial
}

// before reports whether e leaves the heap before other.
func (e *heapEntry) before(a *Account, other *heapEntry) (bool, error) {
	x, y := e.pair[0], other.pair[0]
	if (e.lead < other.lead || e.lead > other.lead) && x.Is(KindTuple) && y.Is(KindTuple) {
		return e.lead < other.lead, a.Work(1)
	}
	order, err := Compare(a, x, y)
	return order < 0 || order == 0 && e.serial < other.serial, err
}

// Push adds an item. If its priority cannot be compared, the heap stays as it was.
func (h *Heap) Push(a *Account, priority, item Value) (err error) {
	if err := a.MayChange(h.Value()); err != nil {
		return err
	}
	if h.entries, err = grow(a, h.entries, 1, heapEntrySize); err != nil {
		return err
	}
	entry := heapEntry{[2]Value{priority, item}, h.pushed, leadOf(priority)}
	if !h.general && priority.IsExactFloat() {
		h.entries = append(h.entries, entry)
		h.raise(len(h.entries)-1, &entry)
		h.pushed++
		return nil
	}
	place := len(h.entries)
	for ; place > 0; place = (place - 1) / 2 {
		if rises, err := entry.before(a, &h.entries[(place-1)/2]); err != nil {
			return err
		} else if !rises {
			break
		}
	}
	hole := len(h.entries)
	h.entries = append(h.entries, entry)
	for ; hole > place; hole = (hole - 1) / 2 {
		h.entries[hole] = h.entries[(hole-1)/2]
	}
	h.entries[place], h.general = entry, true
	h.pushed++
	return nil
}

// raise puts an entry in a hole of a heap that is not general, or as far above it as it belongs.
func (h *Heap) raise(hole int, entry *heapEntry) {
	entries := h.entries
	for ; hole > 0 && entry.leadsBefore(&entries[(hole-1)/2]); hole = (hole - 1) / 2 {
		entries[hole] = entries[(hole-1)/2]
	}
	entries[hole] = *entry
}

// popByLeads is pop for a heap that is not general. The last entry mostly belongs near the bottom,
// so the hole sinks all the way first, at one comparison for each level, and that entry rises from there.
func (h *Heap) popByLeads() Value {
	entries, last, hole := h.entries, len(h.entries)-1, 0
	item, entry := entries[0].pair[1], entries[last]
	for child := 1; child < last; hole, child = child, 2*child+1 {
		if child+1 < last && entries[child+1].leadsBefore(&entries[child]) {
			child++
		}
		entries[hole] = entries[child]
	}
	h.raise(hole, &entry)
	entries[last], h.entries = heapEntry{}, entries[:last]
	return item
}

// pop removes the least item of a heap that is not empty. Like Push, it makes
// every comparison before it moves anything.
func (h *Heap) pop(a *Account) (Value, error) {
	if !h.general {
		return h.popByLeads(), nil
	}
	last := len(h.entries) - 1
	entry, place := h.entries[last], 0
	for child := 1; child < last; child = 2*place + 1 {
		if child+1 < last {
			if right, err := h.entries[child+1].before(a, &h.entries[child]); err != nil {
				return Value{}, err
			} else if right {
				child++
			}
		}
		if sinks, err := h.entries[child].before(a, &entry); err != nil {
			return Value{}, err
		} else if !sinks {
			break
		}
		place = child
	}
	for ; place > 0; place = (place - 1) / 2 {
		entry, h.entries[place] = h.entries[place], entry
	}
	entry, h.entries[0] = h.entries[0], entry
	h.entries[last] = heapEntry{}
	h.entries = h.entries[:last]
	return entry.pair[1], nil
}

// inOrder fills items, which must be as many as the heap's, in the order in which pop would give them.
func (h *Heap) inOrder(a *Account, items []Value) error {
	if err := a.AllocN(uint64(len(items)), heapEntrySize); err != nil {
		return err
	}
	rest, stepsEach := h.copy(), 1+int64(bits.Len(uint(len(items))))/2
	for i := range items {
		err := a.Work(stepsEach)
		if err == nil {
			items[i], err = rest.pop(a)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
