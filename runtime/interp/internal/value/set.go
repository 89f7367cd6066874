package value

import (
	"cmp"
	"slices"
)

// NewSet returns an empty set. Push adds to it.
func NewSet(a *Account) (Value, error) {
	return (&Map{isSet: true, mutable: a.own()}).Value(), a.Alloc(mapSize)
}

// newSetFor returns an empty set with room for so many items.
func newSetFor(a *Account, items int) (*Map, error) {
	set := &Map{isSet: true, mutable: a.own()}
	return set, cmp.Or(a.Alloc(mapSize), set.presize(a, items))
}

// SetOf returns a new set of the items of v.
func SetOf(a *Account, v Value) (Value, error) {
	if v.Is(KindSet) {
		return Copy(a, v)
	}
	count, err := Count(a, v)
	if err != nil {
		return v, err
	}
	// Few distinct items among many are common, and a large set that stays nearly empty would waste
	// memory. So it starts small, and grows by much only when it has met hardly any item twice.
	const firstItems, growth = 64, 8
	set, err := newSetFor(a, int(min(count, firstItems)))
	if err != nil {
		return v, err
	}
	met := uint64(0)
	return set.Value(), Each(a, v, func(item Value) error {
		if have := uint64(set.count); len(set.pairs) == cap(set.pairs) && met < have+have/4 {
			if err := set.presize(a, int(min(growth*have, have+count-met))); err != nil {
				return err
			}
		}
		met++
		return set.Set(a, item, Value{})
	})
}

// isSetOperator reports whether op combines two sets.
func isSetOperator(op Op) bool { return op == BitOr || op == BitAnd || op == Subtract || op == BitXor }

// combineSets returns x op y as a new set. The items of x come first, in their order, and then those of y.
func combineSets(a *Account, op Op, x, y Value) (Value, error) {
	if op == BitOr || op == BitXor {
		result, err := x.Map().paidCopy(a, y.Map().count)
		if err != nil {
			return x, err
		}
		return result.Value(), updateSet(a, op, result.Value(), y)
	}
	xs, ys := x.Map(), y.Map()
	if op == BitAnd && ys.count < xs.count/8 {
		result, err := NewSet(a)
		return result, cmp.Or(err, intersectFew(a, result.Map(), xs, y))
	}
	// The items are chosen first, so that the result is made in its final size.
	var few [128]Value
	chosen := few[:0]
	for item := range xs.All() {
		p, err := ys.locate(a, item)
		if err == nil {
			err = a.Work(1)
		}
		if err != nil {
			return x, err
		}
		if (p.index >= 0) == (op == BitAnd) {
			chosen = append(chosen, item)
		}
	}
	result, err := newSetFor(a, len(chosen))
	for i := 0; i < len(chosen) && err == nil; i++ {
		err = result.Set(a, chosen[i], Value{})
	}
	return result.Value(), err
}

// intersectFew adds to result the items of many that are among few, in the order
// of many. Its time depends on the smaller set alone.
func intersectFew(a *Account, result, many *Map, few Value) error {
	var places []int
	err := Each(a, few, func(item Value) error {
		p, err := many.locate(a, item)
		if p.index >= 0 {
			places = append(places, p.index)
			return a.Work(2) // for sorting
		}
		return err
	})
	slices.Sort(places)
	for i := 0; i < len(places) && err == nil; i++ {
		err = result.Set(a, many.pairs[places[i]], Value{})
	}
	return err
}

// updateSet does x op= y, which changes x.
func updateSet(a *Account, op Op, x, y Value) error {
	if err := a.MayChange(x); err != nil {
		return err
	}
	set := x.Map()
	if x == y && op == BitOr {
		return nil
	}
	if op == BitAnd || x == y { // a loop over x could not change x
		result, err := combineSets(a, op, x, y)
		if fresh := result.Map(); err == nil && fresh.count != set.count {
			set.pairs, set.slots, set.count, set.first = fresh.pairs, fresh.slots, fresh.count, fresh.first
			set.spare = nil
			set.version++
		}
		return err
	}
	return Each(a, y, func(item Value) error {
		if op != BitOr {
			if had, err := set.Delete(a, item); had || err != nil || op == Subtract {
				return err
			}
		}
		return set.Set(a, item, Value{})
	})
}
