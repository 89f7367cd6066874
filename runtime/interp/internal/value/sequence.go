package value

import "github.com/gridlang/gridlang/runtime/interp/internal/fault"

// isRepeatable reports whether + joins values of v's kind, and * repeats them.
func isRepeatable(v Value) bool {
	kind := v.Kind()
	return kind == KindString || kind == KindTuple || kind == KindList
}

// like returns items as a list or a tuple, whichever model is.
func like(a *Account, model Value, items []Value) Value {
	if model.Is(KindTuple) {
		return Tuple(items...)
	}
	return NewList(a, items)
}

// joinItems returns a copy of xs and then ys, as a list or a tuple, whichever model is.
func joinItems(a *Account, model Value, xs, ys []Value) (Value, error) {
	if model.Is(KindTuple) {
		items, err := MakeItems(a, len(xs)+len(ys))
		if err == nil {
			err = fill(a, items, xs, ys)
		}
		return Tuple(items...), err
	}
	return JoinLists(a, len(xs)+len(ys), xs, ys)
}

// JoinLists returns a new list of the items of all parts, which are so many.
func JoinLists(a *Account, length int, parts ...[]Value) (Value, error) {
	list, err := makeList(a, length)
	if err != nil {
		return None(), err
	}
	if length > mostInlineItems {
		return list.Value(), fill(a, list.Items, parts...)
	}
	to := list.Items
	for _, part := range parts {
		for i, item := range part { //nolint:staticcheck // for a few, this beats copy
			to[i] = item
		}
		to = to[len(part):]
	}
	return list.Value(), nil
}

func repeat(a *Account, v Value, times int64) (Value, error) {
	times = max(times, 0)
	if v.Is(KindString) {
		return repeatString(a, v, times)
	}
	items, _ := v.Sequence()
	if len(items) == 0 {
		times = 0
	}
	if err := a.AllocN(uint64(times), int64(len(items))*Size); err != nil {
		return v, err
	}
	items, err := repeated(a, items, int(times))
	if err != nil {
		return v, err
	}
	return like(a, v, items), a.Alloc(listSize)
}

// changeInPlace does list += y or list *= y.
func changeInPlace(a *Account, op Op, list, y Value) error {
	if err := a.MayChange(list); err != nil {
		return err
	}
	if op == MultiplyInPlace {
		product, err := Binary(a, Multiply, list, y)
		if err == nil {
			list.List().replaceItems(product.List().Items)
		}
		return err
	}
	if !isIterable(y) {
		return fault.New("cannot use += on a list and %s", y.Noun()).WithHint("push(xs, x) adds one item to a list")
	}
	items, err := Collect(a, y)
	if err != nil {
		return err
	}
	return list.List().Append(a, items...)
}
