package value

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// List is a script's list.
type List struct {
	Items []Value
	mark  mark
}

// NewList returns a list that takes items over.
func NewList(items []Value) Value { return (&List{Items: items}).Value() }

// MakeItems pays for, and returns, the n items of a new list or tuple.
func MakeItems(a *Account, n int) ([]Value, error) {
	if err := a.AllocN(uint64(n)+listSize/Size, Size); err != nil {
		return nil, err
	}
	return allocate[Value](n), nil
}

// ItemsSteps returns the work of making a list or a tuple of n items.
func ItemsSteps(n int) int64 { return (int64(n)*Size + listSize) / BytesPerStep }

// ListFrom returns a new list of a copy of items.
func ListFrom(a *Account, items []Value) (Value, error) {
	list, err := makeList(a, len(items))
	if err != nil {
		return Value{}, err
	}
	for i, item := range items { // for a few, this beats copy
		list.Items[i] = item
	}
	return list.Value(), nil
}

const mostInlineItems = 4

// makeList pays for, and returns, a list of n zeros. A short one shares one allocation with its items.
func makeList(a *Account, n int) (*List, error) {
	if err := a.AllocN(uint64(n)+listSize/Size, Size); err != nil {
		return nil, err
	}
	switch n {
	case 1, 2:
		block := new(struct {
			List
			room [2]Value
		})
		block.Items = block.room[:n:n]
		return &block.List, nil
	case 3, mostInlineItems:
		block := new(struct {
			List
			room [mostInlineItems]Value
		})
		block.Items = block.room[:n:n]
		return &block.List, nil
	}
	return &List{Items: allocate[Value](n)}, nil
}

// TupleFrom returns a tuple of a copy of items.
func TupleFrom(a *Account, items []Value) (Value, error) {
	if err := a.AllocN(uint64(len(items))+listSize/Size, Size); err != nil {
		return Value{}, err
	}
	return TupleOf(items), nil
}

// TupleOf is TupleFrom for a tuple that has been paid for.
func TupleOf(items []Value) Value {
	switch len(items) { // a size that is known here is allocated faster
	case 2:
		if pair, ok := PackPair(items[0], items[1]); ok {
			return pair
		}
		return Tuple(items[0], items[1])
	case 3:
		return Tuple(items[0], items[1], items[2])
	case 4:
		return Tuple(items[0], items[1], items[2], items[3])
	}
	return Tuple(slices.Clone(items)...)
}

// grow returns items with room for extra more, each of the given size. It
// chooses the capacity itself, so that the memory counted does not depend on
// the version of Go.
func grow[T Value | heapEntry | byte](a *Account, items []T, extra int, size int64) ([]T, error) {
	need := len(items) + extra
	if need <= cap(items) {
		return items, nil
	}
	room := max(need, 4, 2*len(items))
	if int64(room)*size > a.limits.Memory/8 {
		room = max(need, len(items)+len(items)/4) // near the limit, waste less
	}
	if err := a.AllocN(uint64(room), size); err != nil {
		return items, err
	}
	larger := allocate[T](room)
	if err := fill(a, larger, items); err != nil {
		return items, err
	}
	return larger[:len(items)], nil
}

// Append adds items at the end of the list.
func (l *List) Append(a *Account, items ...Value) error {
	larger, err := grow(a, l.Items, len(items), Size)
	if err == nil {
		l.replaceItems(append(larger, items...))
	}
	return err
}

// replaceItems gives the list other items. Its first few may lie in one allocation
// with it, where they must not keep values alive that no Sizer would find.
func (l *List) replaceItems(items []Value) {
	if cap(l.Items) <= mostInlineItems && len(l.Items) > 0 && (len(items) == 0 || &items[0] != &l.Items[0]) {
		clear(l.Items)
	}
	l.Items = items
}

// Presize makes room for so many more items, or for a few hundred thousand: a loop that is to bring more may well fail first.
func (l *List) Presize(a *Account, items uint64) (err error) {
	l.Items, err = grow(a, l.Items, int(min(items, uint64(min(1<<18, a.limits.Memory/Size/64)))), Size)
	return err
}

// Insert puts an item before the one at index i. As in a slice, i may count from the end, or lie beyond either end.
func (l *List) Insert(a *Account, i int64, item Value) error {
	length := int64(len(l.Items))
	if i < 0 {
		i += length
	}
	i = max(0, min(i, length))
	if err := l.Append(a, item); err != nil {
		return err
	}
	copy(l.Items[i+1:], l.Items[i:])
	l.Items[i] = item
	return a.Work((length - i) * Size / BytesPerStep)
}

// PopAt removes and returns the item at an index.
func (l *List) PopAt(a *Account, index Value) (Value, error) {
	i, err := position(a, l.Value(), index)
	if err != nil {
		return index, err
	}
	item := l.Items[i]
	l.Items = slices.Delete(l.Items, int(i), int(i)+1)
	return item, a.Work((int64(len(l.Items)) - i) * Size / BytesPerStep)
}

// Queue is a script's first-in, first-out queue.
type Queue struct {
	items  []Value
	popped int // the room before items, which stays in use until they move
	mark   mark
}

// NewQueue returns a queue that takes items over.
func NewQueue(items []Value) Value { return (&Queue{items: items}).Value() }

// Push adds an item at the end of a list or a queue, or of a set that lacks it.
func Push(a *Account, to, item Value) (err error) {
	switch to.Kind() {
	case KindList:
		return to.List().Append(a, item)
	case KindQueue:
		q := to.Queue()
		if len(q.items) == cap(q.items) {
			if q.items, err = grow(a, q.items, 1, Size); err != nil {
				return err
			}
			q.popped = 0
		}
		q.items = append(q.items, item)
		return nil
	case KindSet:
		return to.Map().Set(a, item, Value{})
	case KindHeap:
		return fault.Hinted("write push(heap, priority, item)", "an item of a heap needs a priority")
	}
	hint := changeHint(to)
	if to.Is(KindMap) && to.Map().Len() == 0 {
		hint = "{} is a map, and takes m[key] = value; the empty set is written set()"
	}
	return fault.Hinted(hint, "push needs a list, a set, a queue or a heap, not %s", to.Noun())
}

// checkNotEmpty refuses what pop and peek, which function names, cannot take an item from.
func checkNotEmpty(function string, from Value) error {
	if kind := from.Kind(); kind != KindList && kind != KindQueue && kind != KindHeap {
		return fault.Hinted(changeHint(from), "%s needs a list, a queue or a heap, not %s", function, from.Noun())
	}
	if from.Truth() {
		return nil
	}
	preposition := "from"
	if function == "peek" {
		preposition = "into"
	}
	return fault.Hinted("check first: an empty "+from.Type()+" counts as false", "%s %s an empty %s", function, preposition, from.Type())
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
	var item Value
	switch {
	case from.Is(KindList) && len(from.List().Items) > 0:
		l := from.List()
		last := len(l.Items) - 1
		item, l.Items[last], l.Items = l.Items[last], Value{}, l.Items[:last]
	case from.Is(KindQueue) && len(from.Queue().items) > 0:
		q := from.Queue()
		item, q.items[0], q.items = q.items[0], Value{}, q.items[1:]
		q.popped++
	case from.Is(KindHeap) && len(from.Heap().entries) > 0:
		return from.Heap().pop(a)
	default:
		return from, checkNotEmpty("pop", from)
	}
	return item, nil
}

// changeHint says how to get a changed v where push, pop or an assignment cannot.
func changeHint(v Value) string {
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

// ListOf returns a list of count items, which are made in order. Each is a new
// tuple of the given width, or for a width of 0 needs no memory of its own.
func ListOf(a *Account, count uint64, width int, item func(i int) Value) (Value, error) {
	if err := PayForRows(a, count, width); err != nil {
		return None(), err
	}
	i := -1
	return BuildList(a, int(count), 1, func(row []Value) {
		i++
		row[0] = item(i)
	})
}

// PayForRows pays for a list of count new tuples of the given width.
func PayForRows(a *Account, count uint64, width int) error {
	return a.AllocN(min(count, maxAllocation)+listSize/Size, int64(1+width)*Size)
}

// BuildList returns a list, which has been paid for, of count * width items. It has next fill them, width at a time.
func BuildList(a *Account, count, width int, next func(row []Value)) (Value, error) {
	items := allocate[Value](count * width)
	for i := range count {
		if i%fuelBatch == fuelBatch-1 && a.ctx.Err() != nil {
			return None(), a.ctx.Err()
		}
		next(items[i*width:][:width])
	}
	return NewList(items), nil
}
