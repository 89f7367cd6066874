package value

import (
	"cmp"
	"slices"
)

// Difference is the first place at which two values differ.
type Difference struct {
	// Path leads from the two values to the place. It is empty if they differ as a whole.
	Path []Step
	// Left and Right are what the two hold there; one is Unset if it has nothing at the last step.
	Left, Right Value
}

// Step leads from a container to one of its items.
type Step struct {
	Key  Value // an index, a map's key, or a set's item
	From Kind
}

// FirstDifference returns where x and y first differ, or nil if they are equal.
// It looks into lists, tuples, queues, maps and sets, and takes all else whole.
func FirstDifference(a *Account, x, y Value) (*Difference, error) {
	d, err := difference(a, x, y, 0)
	if d != nil {
		slices.Reverse(d.Path)
	}
	return d, err
}

// difference is FirstDifference with the path's last step first.
func difference(a *Account, x, y Value, depth int) (*Difference, error) {
	if x == y {
		return nil, nil
	}
	kind := x.Kind()
	xs, ordered := x.stored()
	if kind != y.Kind() || !ordered && kind != KindMap && kind != KindSet {
		if same, err := Equal(a, x, y); same || err != nil {
			return nil, err
		}
		return &Difference{Left: x, Right: y}, nil
	}
	if err := descend(depth, tooDeepToCompare); err != nil {
		return nil, err
	}
	at := func(key, left, right Value) (*Difference, error) {
		d, err := difference(a, left, right, depth+1)
		if d != nil {
			d.Path = append(d.Path, Step{Key: key, From: kind})
			return d, nil
		}
		return nil, cmp.Or(err, a.Work(1))
	}
	if !ordered {
		return differenceOfMaps(a, x.Map(), y.Map(), at)
	}
	ys, _ := y.stored()
	itemAt := func(items []Value, i int) Value {
		if i < len(items) {
			return items[i]
		}
		return Unset()
	}
	for i := range max(len(xs), len(ys)) {
		if d, err := at(Int(i), itemAt(xs, i), itemAt(ys, i)); d != nil || err != nil {
			return d, err
		}
	}
	return nil, nil
}

// differenceOfMaps goes through the keys of x, and then those that only y has.
func differenceOfMaps(a *Account, x, y *Map, at func(key, left, right Value) (*Difference, error)) (*Difference, error) {
	for key, left := range x.All() {
		right, _, err := y.Get(a, key)
		if err != nil {
			return nil, err
		}
		if d, err := at(key, left, right); d != nil || err != nil {
			return d, err
		}
	}
	for key, right := range y.All() {
		if left, found, err := x.Get(a, key); err != nil {
			return nil, err
		} else if !found {
			return at(key, left, right)
		}
	}
	return nil, nil
}
