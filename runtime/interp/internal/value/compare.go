package value

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// objectBytesPerStep is how much of an object's footprint is compared in one step of work.
const objectBytesPerStep = 4 * BytesPerStep

// Equal reports whether x == y.
func Equal(a *Account, x, y Value) (bool, error) { return equal(a, x, y, 0) }

func equal(a *Account, x, y Value, depth int) (bool, error) {
	kind := x.Kind()
	if kind != y.Kind() {
		return equalAtoms(x, y), nil
	}
	switch kind {
	case KindTuple, KindList, KindQueue:
		xs, _ := x.stored()
		ys, _ := y.stored()
		if x == y || len(xs) != len(ys) {
			return x == y, nil
		}
		at, err := firstDifference(a, xs, ys, depth)
		return at == len(xs), err
	case KindMap, KindSet:
		return equalMaps(a, x.Map(), y.Map(), depth)
	case KindString:
		return x.Str() == y.Str(), a.Scan(min(len(x.Str()), len(y.Str())))
	case KindObject:
		if x != y {
			return equalAtoms(x, y), a.Work(x.Object().Footprint() / objectBytesPerStep)
		}
	}
	return equalAtoms(x, y), nil
}

// equalAtoms is equal for values that are not compared item by item.
func equalAtoms(x, y Value) bool {
	kind := x.Kind()
	switch {
	case x == y:
		return true
	case kind <= KindFloat:
		return y.Kind() <= KindFloat && compareNumbers(x, y) == 0
	case kind != y.Kind():
		return false
	}
	switch kind {
	case KindString:
		return x.Str() == y.Str()
	case KindRange:
		return x.Range().canonical() == y.Range().canonical()
	case KindFunction:
		code := x.Function().Code
		return code.Builtin() && y.Function().Code.Builtin() && code.Title() == y.Function().Code.Title()
	case KindObject:
		return x.Object().Equal(y.Object())
	}
	return false
}

// firstDifference returns the first index at which the items differ, or the shorter length.
func firstDifference(a *Account, xs, ys []Value, depth int) (int, error) {
	if err := Descend(depth, "compare"); err != nil {
		return 0, err
	}
	n := min(len(xs), len(ys))
	for i := range n {
		if i%4 == 0 {
			if err := a.Work(1); err != nil {
				return 0, err
			}
		}
		if xs[i] != ys[i] || xs[i].Is(KindString) {
			if same, err := equal(a, xs[i], ys[i], depth+1); err != nil || !same {
				return i, err
			}
		}
	}
	return n, nil
}

func equalMaps(a *Account, x, y *Map, depth int) (bool, error) {
	if x == y || x.Len() != y.Len() {
		return x == y, nil
	}
	if err := Descend(depth, "compare"); err != nil {
		return false, err
	}
	for key, mine := range x.All() {
		if err := a.Work(1); err != nil {
			return false, err
		}
		theirs, found, err := y.Get(a, key)
		if err != nil || !found {
			return false, err
		}
		if same, err := equal(a, mine, theirs, depth+1); err != nil || !same {
			return false, err
		}
	}
	return true, nil
}

// Compare returns -1, 0 or 1 as x is less than, equal to or greater than y.
func Compare(a *Account, x, y Value) (int, error) {
	if x.IsInt() && y.IsInt() {
		return cmp.Compare(x.Int(), y.Int()), nil
	}
	return compare(a, x, y, 0)
}

func compare(a *Account, x, y Value, depth int) (int, error) {
	kind := x.Kind()
	switch {
	case kind <= KindFloat && y.Kind() <= KindFloat:
		return compareNumbers(x, y), nil
	case kind != y.Kind():
		return 0, fault.Hinted(mixHint(x, y), "cannot tell which is less: %s or %s", x.Noun(), y.Noun())
	case kind == KindBool:
		return cmp.Compare(x.bits, y.bits), nil
	case kind == KindString:
		return strings.Compare(x.Str(), y.Str()), a.Scan(min(len(x.Str()), len(y.Str())))
	case kind == KindSet:
		return 0, fault.Hinted("len(a - b) == 0 says that every item of a is in b", "cannot tell which is less: a set or a set")
	case kind != KindTuple && kind != KindList:
		return 0, fault.Hinted("numbers, strings, and tuples or lists of them have an order",
			"cannot tell which is less: %s or %s", x.Noun(), y.Noun())
	}
	xs, _ := x.Sequence()
	ys, _ := y.Sequence()
	at, err := firstDifference(a, xs, ys, depth)
	if err != nil || at == min(len(xs), len(ys)) {
		return cmp.Compare(len(xs), len(ys)), err
	}
	return compare(a, xs[at], ys[at], depth+1)
}

// compareNumbers is exact, even for an int that no float can hold.
func compareNumbers(x, y Value) int {
	fx, _ := x.Number()
	fy, _ := y.Number()
	if fx != fy || x.IsFloat() && y.IsFloat() {
		return cmp.Compare(fx, fy)
	}
	nx, xFits := x.Whole()
	ny, yFits := y.Whole()
	switch {
	case !xFits:
		return 1 // the float 2**63, to which the largest ints round
	case !yFits:
		return -1
	}
	return cmp.Compare(nx, ny)
}

// Contains reports whether item is in container.
func Contains(a *Account, container, item Value) (bool, error) {
	switch container.Kind() {
	case KindMap, KindSet:
		_, found, err := container.Map().Get(a, item)
		return found, err
	case KindObject:
		if c, ok := container.Object().(Container); ok {
			return c.Contains(item)
		}
	case KindHeap:
		items, err := Collect(a, container)
		if err != nil {
			return false, err
		}
		container = NewList(items)
	case KindRange:
		_, found := container.Range().find(item)
		return found, nil
	case KindString:
		if !item.Is(KindString) {
			return false, fault.Hinted("str(x) gives a value's text", "only a string can be in a string, not %s", item.Noun())
		}
		return strings.Contains(container.Str(), item.Str()), a.ScanSlowly(len(container.Str()), 4)
	}
	if kind := container.Kind(); kind != KindList && kind != KindTuple && kind != KindQueue {
		return false, fault.Hinted(itemsHint(container), "cannot look for an item in %s", container.Noun())
	}
	_, found, err := Find(a, container, item)
	return found, err
}

// Find returns the index of the first item equal to wanted in a list, a tuple, a
// queue or a range, or at which the string wanted first starts in a string.
func Find(a *Account, within, wanted Value) (index uint64, found bool, err error) {
	switch within.Kind() {
	case KindRange:
		index, found = within.Range().find(wanted)
		return index, found, nil
	case KindString:
		before, _, found := strings.Cut(within.Str(), wanted.Str())
		return uint64(utf8.RuneCountInString(before)), found, a.ScanSlowly(len(before)+len(wanted.Str()), 4)
	}
	var room [2]Value
	for i, candidate := range within.storedIn(&room) {
		if err := a.Work(1); err != nil {
			return 0, false, err
		}
		if candidate.IsInt() && wanted.IsInt() {
			found = candidate == wanted
		} else {
			found, err = equal(a, candidate, wanted, 0)
		}
		if found || err != nil {
			return uint64(i), found, err
		}
	}
	return 0, false, nil
}
