package value

import (
	"slices"
	"unsafe"
)

// List is a script's list.
type List struct {
	mutable
	Items []Value
}

// NewList returns a list that takes items over.
func NewList(a *Account, items []Value) Value { return (&List{Items: items, mutable: a.own()}).Value() }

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
func ListFrom(a *Account, items []Value) (Value, error) { return JoinLists(a, len(items), items) }

// mostInlineItems is the length up to which a new list shares one allocation with its items.
const mostInlineItems = 14

// makeList pays for, and returns, a list of n zeros.
func makeList(a *Account, n int) (*List, error) {
	if err := a.AllocN(uint64(n)+listSize/Size, Size); err != nil {
		return nil, err
	}
	return allocateList(a, n), nil
}

// allocateList is makeList for a list that has been paid for.
func allocateList(a *Account, n int) (list *List) {
	switch {
	case n == 0:
		list = new(List)
	case n <= 2:
		list = inlineList[[2]Value](n)
	case n <= 4:
		list = inlineList[[4]Value](n)
	case n <= 6:
		list = inlineList[[6]Value](n)
	case n <= 8:
		list = inlineList[[8]Value](n)
	case n <= 10:
		list = inlineList[[10]Value](n)
	case n <= mostInlineItems:
		list = inlineList[[mostInlineItems]Value](n)
	default:
		list = &List{Items: allocate[Value](n)}
	}
	list.Stamp = a.Stamp
	return list
}

// inlineList returns a list of n zeros, which lie in an array of Values right after it.
func inlineList[Array any](n int) *List {
	block := new(struct {
		List
		room Array
	})
	block.Items = unsafe.Slice((*Value)(unsafe.Pointer(&block.room)), n)
	return &block.List
}

// TupleFrom returns a tuple of a copy of items.
func TupleFrom(a *Account, items []Value) (Value, error) {
	if err := a.Alloc(int64(len(items))*Size + listSize); err != nil {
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

// Append adds items at the end of the list.
func (l *List) Append(a *Account, items ...Value) error {
	if len(items) == 1 && len(l.Items) < cap(l.Items) {
		l.Items = append(l.Items, items[0])
		return nil
	}
	larger, err := grow(a, l.Items, len(items), Size)
	if err == nil {
		l.replaceItems(append(larger, items...))
	}
	return err
}

// replaceItems gives the list other items. Its first few may lie in one allocation with it. That room
// is used while it suffices, and afterwards must not keep values alive that no Sizer would find.
func (l *List) replaceItems(items []Value) {
	if cap(l.Items) <= mostInlineItems && len(l.Items) > 0 && (len(items) == 0 || &items[0] != &l.Items[0]) {
		if clear(l.Items); len(items) <= cap(l.Items) {
			items = append(l.Items[:0], items...)
		}
	}
	l.Items = items
}

// mostRoom is for how many items a list is given room in advance: a loop that is to bring more may well fail first.
func (a *Account) mostRoom() uint64 { return uint64(min(1<<18, a.limits.Memory/Size/64)) }

// ListWithRoom returns an empty list with room for so many items, or for a few hundred thousand.
func ListWithRoom(a *Account, items uint64) (Value, error) {
	list, err := makeList(a, int(min(items, a.mostRoom())))
	if err != nil {
		return None(), err
	}
	list.Items = list.Items[:0]
	return list.Value(), nil
}

// Insert puts an item before the one at index i. As in a slice, i may count from the end, or lie beyond either end.
func (l *List) Insert(a *Account, i int64, item Value) error {
	if err := a.MayChange(l.Value()); err != nil {
		return err
	}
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

// PopLast removes and returns the last item of a list that is not empty.
func (l *List) PopLast() (item Value) {
	last := len(l.Items) - 1
	item, l.Items[last], l.Items = l.Items[last], Value{}, l.Items[:last]
	return item
}

// PopAt removes and returns the item at an index.
func (l *List) PopAt(a *Account, index Value) (Value, error) {
	if err := a.MayChange(l.Value()); err != nil {
		return index, err
	}
	i, err := position(a, l.Value(), index)
	if err != nil {
		return index, err
	}
	item := l.Items[i]
	if i == 0 && cap(l.Items) > 2*mostInlineItems {
		l.dropFirst()
	} else {
		l.Items = slices.Delete(l.Items, int(i), int(i)+1)
	}
	return item, a.Work((int64(len(l.Items)) - i) * Size / BytesPerStep)
}

// dropFirst removes the first item without moving the others, for a list that serves as a queue. No Sizer
// sees the room that this leaves behind, so the items move after all before that room can outgrow theirs.
func (l *List) dropFirst() {
	l.Items[0], l.Items = Value{}, l.Items[1:]
	if room := cap(l.Items); room&(room-1) == 0 {
		l.Items = append(allocate[Value](room)[:0], l.Items...)
	}
}
