package value

import (
	"cmp"
	"strings"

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
	if err := descend(depth, tooDeepToCompare); err != nil {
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
	if err := descend(depth, tooDeepToCompare); err != nil {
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
		return 0, fault.New("cannot tell which is less: %s or %s", x.Noun(), y.Noun()).WithHint(mixHint(x, y))
	case kind == KindBool:
		return cmp.Compare(x.bits, y.bits), nil
	case kind == KindString:
		return strings.Compare(x.Str(), y.Str()), a.Scan(min(len(x.Str()), len(y.Str())))
	case kind == KindSet:
		return 0, fault.New("cannot tell which is less: a set or a set").WithHint("len(a - b) == 0 says that every item of a is in b")
	case kind != KindTuple && kind != KindList:
		return 0, fault.New("cannot tell which is less: %s or %s", x.Noun(), y.Noun()).
			WithHint("numbers, strings, and tuples or lists of them have an order")
	}
	if err := descend(depth, tooDeepToCompare); err != nil {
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
	best, rest := items[0], items[1:]
	if best.IsInt() { // a run of ints needs no calls
		least, most, run := best.Int(), best.Int(), 0
		for ; run < len(rest) && rest[run].IsInt(); run++ {
			least, most = min(least, rest[run].Int()), max(most, rest[run].Int())
		}
		if best, rest = Int(most), rest[run:]; sign < 0 {
			best = Int(least)
		}
		a.Fuel -= int64(run) // settled below
	}
	for _, item := range rest {
		var order int
		err := a.Work(1)
		if err == nil {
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
