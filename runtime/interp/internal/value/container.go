package value

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// Push adds an item at the end of a list or a queue, or of a set that lacks it.
func Push(a *Account, to, item Value) error {
	if err := a.MayChange(to); err != nil {
		return err
	}
	switch to.Kind() {
	case KindList:
		return to.List().Append(a, item)
	case KindQueue:
		return to.Queue().push(a, item)
	case KindSet:
		return to.Map().Set(a, item, Value{})
	case KindHeap:
		return fault.New("an item of a heap needs a priority").WithHint("write push(heap, priority, item)")
	}
	hint := changeHint(to)
	if to.Is(KindMap) && to.Map().Len() == 0 {
		hint = "{} is a map, and takes m[key] = value; the empty set is written set()"
	}
	return fault.New("push needs a list, a set, a queue or a heap, not %s", to.Noun()).WithHint(hint)
}

// checkNotEmpty refuses what pop and peek, which function names, cannot take an item from.
func checkNotEmpty(function string, from Value) error {
	if kind := from.Kind(); kind != KindList && kind != KindQueue && kind != KindHeap {
		return fault.New("%s needs a list, a queue or a heap, not %s", function, from.Noun()).WithHint(changeHint(from))
	}
	if from.Truth() {
		return nil
	}
	refusal := fault.New("pop from %s", from.EmptyNoun())
	if function == "peek" {
		refusal = fault.New("peek into %s", from.EmptyNoun())
	}
	return refusal.WithHint("check first: %s counts as false", from.EmptyNoun())
}

// Peek returns the item that Pop would remove.
func Peek(from Value) (Value, error) {
	if err := checkNotEmpty("peek", from); err != nil {
		return from, err
	}
	switch from.Kind() {
	case KindList:
		return from.List().Items[len(from.List().Items)-1], nil
	case KindQueue:
		return from.Queue().items[0], nil
	}
	return from.Heap().entries[0].pair[1], nil
}

// Pop removes and returns the last item of a list, the first of a queue, or the least of a heap.
func Pop(a *Account, from Value) (Value, error) {
	if err := a.MayChange(from); err != nil {
		return from, err
	}
	switch {
	case from.Is(KindList) && len(from.List().Items) > 0:
		return from.List().PopLast(), nil
	case from.Is(KindQueue) && len(from.Queue().items) > 0:
		return from.Queue().PopFirst(), nil
	case from.Is(KindHeap) && len(from.Heap().entries) > 0:
		return from.Heap().pop(a)
	}
	return from, checkNotEmpty("pop", from)
}

// changeHint says how to get a changed v where push, pop or an assignment cannot.
func changeHint(v Value) msg.Text {
	switch v.Kind() {
	case KindTuple:
		return "a tuple never changes; list(t) gives a list of its items"
	case KindString:
		return "a string never changes; make a new one with + and slices, or take list(s)"
	case KindRange:
		return "list(range(...)) gives a list"
	case KindMap:
		return "add to a map with m[key] = value, and take away with delete(m, key)"
	case KindSet:
		return "add to a set with push(s, x), and take away with delete(s, x); min(s) or list(s)[0] picks an item"
	case KindObject:
		if _, isBoard := v.Object().(Indexable); isBoard {
			return "a board never changes; place, remove and apply make a new one, and on a plain board so does board = put(board, (r, c), x)"
		}
	}
	return ""
}
