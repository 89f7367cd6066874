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
		var room [2][2]Value
		xs, ys := x.storedIn(&room[0]), y.storedIn(&room[1])
		if x == y || len(xs) != len(ys) {
			return x == y, nil
		}
		return equalItems(a, xs, ys, depth)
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

// equalItems reports whether two slices of one length hold equal items.
func equalItems(a *Account, xs, ys []Value, depth int) (bool, error) {
	if err := Descend(depth, "compare"); err != nil {
		return false, err
	}
	for i, x := range xs {
		if i%4 == 0 {
			if err := a.Work(1); err != nil {
				return false, err
			}
		}
		switch y := ys[i]; {
		case x == y:
		case x.IsInt() && y.IsInt():
			return false, nil
		default:
			if same, err := equal(a, x, y, depth+1); err != nil || !same {
				return false, err
			}
		}
	}
	return true, nil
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
	case kind <= KindFloat && y.IsNumber():
		return compareNumbers(x, y), nil
	case x.IsPair() && y.IsPair() && depth < MaxDepth:
		return cmp.Compare(x.pairRank(), y.pairRank()), a.Work(1)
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
	if err := Descend(depth, "compare"); err != nil {
		return 0, err
	}
	var room [2][2]Value
	xs, ys := x.storedIn(&room[0]), y.storedIn(&room[1])
	for i := range min(len(xs), len(ys)) {
		if i%4 == 0 {
			if err := a.Work(1); err != nil {
				return 0, err
			}
		}
		switch x, y := xs[i], ys[i]; {
		case x == y:
		case x.IsInt() && y.IsInt():
			return cmp.Compare(x.Int(), y.Int()), nil
		case x.IsFloat() && y.IsFloat() && x.Float() != y.Float():
			return cmp.Compare(x.Float(), y.Float()), nil
		case x.IsNumber() && y.IsNumber(), x.Is(KindString) && y.Is(KindString):
			if order, err := compare(a, x, y, depth+1); order != 0 || err != nil {
				return order, err
			}
		default: // items that are equal need have no order
			if same, err := equal(a, x, y, depth+1); err != nil {
				return 0, err
			} else if !same {
				return compare(a, x, y, depth+1)
			}
		}
	}
	return cmp.Compare(len(xs), len(ys)), nil
}

// Extreme returns the first of items, of which there must be some, that no other compares to with the given sign.
func Extreme(a *Account, items []Value, sign int) (Value, error) {
	best := items[0]
	for _, item := range items[1:] {
		var order int
		err := a.Work(1)
		if item.IsInt() && best.IsInt() {
			order = cmp.Compare(item.Int(), best.Int())
		} else if err == nil {
			order, err = compare(a, item, best, 0)
		}
		if err != nil {
			return best, err
		}
		if order == sign {
			best = item
		}
	}
	return best, a.Work(1)
}

// compareNumbers is exact, even for an int that no float can hold.
func compareNumbers(x, y Value) int {
	switch fx, fy := x.AsFloat(), y.AsFloat(); {
	case fx < fy:
		return -1
	case fx > fy:
		return 1
	case x.IsFloat() && y.IsFloat():
		return 0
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
		p, err := container.Map().locate(a, item)
		return p.index >= 0, err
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
		if item.IsCharacter() {
			return strings.IndexByte(container.Str(), item.Character()) >= 0, a.ScanSlowly(len(container.Str()), 4)
		}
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
	at, err := findItem(a, within.storedIn(&room), wanted)
	return uint64(at), at >= 0 && err == nil, err
}

// CountEqual returns how many items of a list, a tuple or a queue are equal to wanted.
func CountEqual(a *Account, within, wanted Value) (count int, err error) {
	var room [2]Value
	for items := within.storedIn(&room); ; count++ {
		at, err := findItem(a, items, wanted)
		if at < 0 || err != nil {
			return count, err
		}
		items = items[at+1:]
	}
}

// findItem returns the index of the first item equal to wanted, or -1. It pays a step for each that it tries.
func findItem(a *Account, items []Value, wanted Value) (int, error) {
	isInt, isCanonical, paid := wanted.IsInt(), wanted.IsCanonical(), 0
	for i, item := range items {
		if item == wanted {
			return i, a.Work(int64(i + 1 - paid))
		}
		if isInt && item.IsInt() || isCanonical && item.IsCanonical() {
			if item.IsPair() && wanted.IsPair() {
				paid-- // comparing tuples is a step more
			}
			continue
		}
		if err := a.Work(int64(i + 1 - paid)); err != nil {
			return -1, err
		}
		paid = i + 1
		if same, err := equal(a, item, wanted, 0); same || err != nil {
			return i, err
		}
	}
	return -1, a.Work(int64(len(items) - paid))
}
