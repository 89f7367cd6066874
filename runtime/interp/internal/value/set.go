package value

import "slices"

// NewSet returns an empty set. Push adds to it.
func NewSet(a *Account) (Value, error) { return (&Map{isSet: true}).Value(), a.Alloc(mapSize) }

// SetOf returns a new set of the items of v.
func SetOf(a *Account, v Value) (Value, error) {
	set, err := NewSet(a)
	if err != nil {
		return set, err
	}
	return set, Each(a, v, func(item Value) error { return set.Map().Set(a, item, Value{}) })
}

// isSetOperator reports whether op combines two sets.
func isSetOperator(op Op) bool { return op == BitOr || op == BitAnd || op == Subtract || op == BitXor }

// combineSets returns x op y as a new set. The items of x come first, in their order, and then those of y.
func combineSets(a *Account, op Op, x, y Value) (Value, error) {
	if op == BitOr || op == BitXor {
		result, err := Copy(a, x)
		if err != nil {
			return result, err
		}
		return result, updateSet(a, op, result, y)
	}
	result, err := NewSet(a)
	if err != nil {
		return result, err
	}
	if op == BitAnd && y.Map().Len() < x.Map().Len()/8 {
		return result, intersectFew(a, result.Map(), x.Map(), y)
	}
	return result, Each(a, x, func(item Value) error {
		_, shared, err := y.Map().Get(a, item)
		if err != nil || shared != (op == BitAnd) {
			return err
		}
		return result.Map().Set(a, item, Value{})
	})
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
	set := x.Map()
	if x == y && op == BitOr {
		return nil
	}
	if op == BitAnd || x == y { // a loop over x could not change x
		result, err := combineSets(a, op, x, y)
		if fresh := result.Map(); err == nil && fresh.count != set.count {
			set.pairs, set.slots, set.count, set.first = fresh.pairs, fresh.slots, fresh.count, fresh.first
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
