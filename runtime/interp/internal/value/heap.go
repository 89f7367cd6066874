package value

import "math/bits"

// Heap is a script's priority queue: a binary heap in which ties leave in the order they came.
type Heap struct {
	entries []heapEntry
	pushed  uint64
	mark    mark
}

type heapEntry struct {
	pair   [2]Value // the priority and the item
	serial uint64
}

const heapEntrySize = 2*Size + 8

func (h *Heap) copy() *Heap {
	return &Heap{entries: append(make([]heapEntry, 0, len(h.entries)), h.entries...), pushed: h.pushed}
}

func (e *heapEntry) before(a *Account, other *heapEntry) (bool, error) {
	x, y := e.pair[0], other.pair[0]
	if x.IsInt() && y.IsInt() {
		return x.Int() < y.Int() || x.Int() == y.Int() && e.serial < other.serial, nil
	}
	// The first items of two tuples mostly decide.
	if xs, ys := x.StoredItems(), y.StoredItems(); len(xs) > 0 && len(ys) > 0 && Kind(x.bits) == Kind(y.bits) {
		if first, second := xs[0], ys[0]; first.IsNumber() && second.IsNumber() && first.AsFloat() != second.AsFloat() {
			return first.AsFloat() < second.AsFloat(), a.Work(1)
		}
	}
	order, err := compare(a, x, y, 0)
	return order < 0 || order == 0 && e.serial < other.serial, err
}

// Push adds an item. If its priority cannot be compared, the heap stays as it was.
func (h *Heap) Push(a *Account, priority, item Value) (err error) {
	if h.entries, err = grow(a, h.entries, 1, heapEntrySize); err != nil {
		return err
	}
	entry := heapEntry{[2]Value{priority, item}, h.pushed}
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
	h.entries[place] = entry
	h.pushed++
	return nil
}

// pop removes the least item of a heap that is not empty. Like Push, it makes
// every comparison before it moves anything.
func (h *Heap) pop(a *Account) (Value, error) {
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
