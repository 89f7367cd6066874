package value

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// Cursor is a place in a loop over items: what is looped over, how far the loop
// is, and for a map its version. It is made of Values so that it fits in registers.
type Cursor [3]Value

func isIterable(v Value) bool { return v.Kind() >= KindString && v.Kind() <= KindRange }

// itemsHint says how to get at the items that v seems to have.
func itemsHint(v Value) msg.Message {
	if v.IsInt() {
		return msg.New("range(n) counts from 0 to n - 1")
	}
	return fieldsHint(v)
}

// Remaining returns how many items are to come from a new cursor, or 0 if that takes time to tell.
func (c *Cursor) Remaining() uint64 {
	if v := c[0]; v.Is(KindRange) {
		return v.Range().Count
	}
	n, _ := c[0].size()
	return uint64(n + len(c[0].ASCII()))
}

// Iterate returns a cursor before the first item of v.
func Iterate(a *Account, v Value) (Cursor, error) {
	switch {
	case v.Is(KindMap), v.Is(KindSet):
		return Cursor{v, Int(v.Map().first), Int(v.Map().version)}, nil
	case v.Is(KindQueue), v.Is(KindHeap): // the loop may push and pop, so it gets the items as they are now
		items, err := Collect(a, v)
		return Cursor{NewList(a, items)}, err
	case !isIterable(v):
		return Cursor{}, notIterable(v)
	}
	return Cursor{v}, nil
}

func notIterable(v Value) error {
	return fault.New("%s has no items to go through", v.Noun()).Hinting(itemsHint(v))
}

// Next returns the next item, if there is one, and moves past it.
func (c *Cursor) Next(a *Account) (item Value, ok bool, err error) {
	v, at, size := c[0], int(c[1].Int()), 1
	switch v.Kind() {
	case KindString:
		if ok = at < len(v.Str()); ok {
			item, size = characterAt(v.Str(), at)
		}
	case KindRange: // which alone can have more items than an int counts
		i := uint64(c[1].Int())
		c[1].SetInt(int64(i + 1))
		return v.Range().at(i), i < v.Range().Count, nil
	case KindMap, KindSet:
		m := v.Map()
		if m.version != c[2].Int() {
			return v, false, changedInLoop(m)
		}
		for at < len(m.pairs) && m.pairs[at].IsUnset() {
			at += 2
		}
		a.Fuel -= (int64(at) - c[1].Int()) / 16 // for the deleted keys; settled with the next work
		if ok = at < len(m.pairs); ok {
			item, size = m.pairs[at], 2
		}
	default:
		var room [2]Value
		if items := v.storedIn(&room); at < len(items) {
			item, ok = items[at], true
		}
	}
	c[1].SetInt(int64(at + size))
	return item, ok, nil
}

// Take puts the next items at every stride-th index of a slice. There must be enough of them.
func (c *Cursor) Take(a *Account, to []Value, stride int) {
	at := int(c[1].Int())
	if items := c[0].StoredItems(); len(items) > 0 {
		for i := 0; i < len(to); i, at = i+stride, at+1 {
			to[i] = items[at]
		}
	} else if text := c[0].ASCII(); text != "" {
		for i := 0; i < len(to); i, at = i+stride, at+1 {
			to[i] = Character(text[at])
		}
	} else {
		for i := 0; i < len(to); i += stride {
			to[i], _, _ = c.Next(a)
		}
		return
	}
	c[1].SetInt(int64(at))
}

func changedInLoop(m *Map) error {
	if m.isSet {
		return fault.New("the set gained or lost an item while this loop went through it").WithHint("loop over list(s), which is a copy")
	}
	return fault.New("the map gained or lost a key while this loop went through it").WithHint("loop over keys(m), which is a copy")
}

// Each calls visit with every item of v, and pays a step for each.
func Each(a *Account, v Value, visit func(Value) error) (err error) {
	if v.Is(KindList) { // which visit may change
		for i, list := 0, v.List(); i < len(list.Items) && err == nil; i++ {
			if err = a.Work(1); err == nil {
				err = visit(list.Items[i])
			}
		}
		return err
	}
	cursor, err := Iterate(a, v)
	for err == nil {
		item, ok, nextErr := cursor.Next(a)
		if !ok {
			return nextErr
		}
		if err = a.Work(1); err == nil {
			err = visit(item)
		}
	}
	return err
}

// Count returns how many items a loop over v would meet.
func Count(a *Account, v Value) (uint64, error) {
	if !isIterable(v) {
		return 0, notIterable(v)
	}
	if v.Is(KindRange) {
		return v.Range().Count, nil
	}
	n, err := Len(a, v)
	return uint64(n), err
}

// Collect returns the items of v in a new slice.
func Collect(a *Account, v Value) ([]Value, error) {
	n, err := Count(a, v)
	if err != nil {
		return nil, err
	}
	items, err := MakeItems(a, int(min(n, maxAllocation)))
	if err != nil {
		return nil, err
	}
	return items, collectInto(a, items, v)
}

// CollectList returns the items of v in a new list.
func CollectList(a *Account, v Value) (*List, error) {
	n, err := Count(a, v)
	if err != nil {
		return nil, err
	}
	list, err := makeList(a, int(min(n, maxAllocation)))
	if err != nil {
		return nil, err
	}
	return list, collectInto(a, list.Items, v)
}

// collectInto fills items, which must be as many as those of v.
func collectInto(a *Account, items []Value, v Value) error {
	if stored, ok := v.stored(); ok {
		return fill(a, items, stored)
	}
	if v.Is(KindHeap) {
		return v.Heap().inOrder(a, items)
	}
	cursor, err := Iterate(a, v)
	for len(items) > 0 && err == nil {
		n := min(len(items), fuelBatch)
		cursor.Take(a, items[:n], 1)
		items, err = items[n:], a.Work(int64(n))
	}
	return err
}

const unpackHint msg.Text = "items(m) gives a map's pairs, and enumerate(xs) a list's; pop(heap) gives the item without its priority"

// Unpack spreads the items of v over targets, which must be as many.
func Unpack(a *Account, v Value, targets []Value) error {
	items, ok := v.stored()
	if ok && len(items) == len(targets) {
		copy(targets, items)
		return nil
	}
	if !isIterable(v) {
		return fault.New("cannot share %s out among %s", v.Noun(), nameCount(len(targets))).WithHint(unpackHint)
	}
	if n, err := Len(a, v); err != nil {
		return err
	} else if n != int64(len(targets)) {
		refusal := fault.New("cannot share %s out among %s: it has %s", Brief(v), nameCount(len(targets)), itemCount(n))
		if v.Is(KindString) {
			refusal.WithHint(unpackHint)
		}
		return refusal
	}
	items, err := Collect(a, v)
	if err == nil {
		copy(targets, items)
	}
	return err
}

func nameCount(n int) msg.Message { return msg.Plural(n, "%d name", "%d names", n) }
