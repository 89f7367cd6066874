package builtin

import (
	"cmp"
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

func init() {
	define([]vm.Native{
		{Name: "min", Min: 1, Max: vm.Unlimited, Effect: vm.CallsKey, Run: least},
		{Name: "max", Min: 1, Max: vm.Unlimited, Effect: vm.CallsKey, Run: greatest},
		{Name: "sorted", Min: 1, Max: 2, Effect: vm.CallsKey, Run: sorted},
	})
}

func least(m *vm.Machine, args []value.Value) (value.Value, error) {
	return extreme(m, "min", -1, args)
}

func greatest(m *vm.Machine, args []value.Value) (value.Value, error) {
	return extreme(m, "max", 1, args)
}

// extreme returns the first item that no other compares to with the given sign.
func extreme(m *vm.Machine, name string, sign int, args []value.Value) (value.Value, error) {
	if len(args) == 2 && args[0].IsInt() && args[1].IsInt() {
		if cmp.Compare(args[1].Int(), args[0].Int()) == sign {
			return args[1], nil
		}
		return args[0], nil
	}
	items, key := args[0], value.None()
	if len(args) == 2 && args[1].Is(value.KindFunction) {
		key = args[1]
	} else if len(args) > 1 {
		items = value.Tuple(slices.Clone(args)...)
	}
	best, bestKey := value.Unset(), value.Unset()
	err := value.Each(&m.Account, items, func(item value.Value) error {
		itemKey, err := keyOf(m, key, item)
		order := sign
		if err == nil && !best.IsUnset() {
			order, err = value.Compare(&m.Account, itemKey, bestKey)
		}
		if order == sign {
			best, bestKey = item, itemKey
		}
		return err
	})
	if err == nil && best.IsUnset() {
		err = fault.New("%s of an empty %s: there is no item to give", name, items.Type())
	}
	return best, err
}

func keyOf(m *vm.Machine, key, item value.Value) (value.Value, error) {
	if key == value.None() {
		return item, nil
	}
	if routine, ok := key.Function().Code.(*vm.Routine); ok && len(routine.Params)-routine.Optional == 2 {
		return key, fault.Hinted("give each item the value to order it by: fn(x) { return -x } puts the largest first, "+
			"and fn(p) { return (p[1], p[0]) } orders by one thing and then another",
			"the key takes one item and gives what to order it by; it does not compare two")
	}
	return m.Call(key, item)
}

func sorted(m *vm.Machine, args []value.Value) (value.Value, error) {
	items, err := value.Collect(&m.Account, args[0])
	if err != nil {
		return args[0], err
	}
	defer m.Hold(items)()
	keys := items
	if len(args) == 2 {
		key := args[1]
		if !key.Is(value.KindFunction) {
			return wrongType("sorted", "a function as its key", key)
		}
		if keys, err = value.MakeItems(&m.Account, len(items)); err != nil {
			return key, err
		}
		defer m.Hold(keys)()
		for i, item := range items {
			if keys[i], err = keyOf(m, key, item); err != nil {
				return key, err
			}
		}
	}
	return sortByKeys(&m.Account, items, keys)
}

// keyed is a key, and the index of its item.
type keyed struct {
	key   value.Value
	index int
}

// sortByKeys returns a list of items in the order of their keys; equal keys keep their order.
func sortByKeys(a *value.Account, items, keys []value.Value) (value.Value, error) {
	if err := a.AllocN(uint64(len(items)), 4*value.Size); err != nil {
		return value.None(), err
	}
	order := make([]keyed, len(items))
	for i, key := range keys {
		order[i] = keyed{key, i}
	}
	if err := mergeSort(a, order, slices.Clone(order)); err != nil {
		return value.None(), err
	}
	result := make([]value.Value, len(items))
	for i, entry := range order {
		result[i] = items[entry.index]
	}
	return value.NewList(result), nil
}

// mergeSort sorts into, using spare, which must hold the same entries. The
// library's sorts cannot stop at an error, and their comparisons, which count
// as work, change between versions of Go.
func mergeSort(a *value.Account, into, spare []keyed) error {
	if len(into) < 2 {
		return nil
	}
	middle := len(into) / 2
	left, right := spare[:middle], spare[middle:]
	if err := mergeSort(a, left, into[:middle]); err != nil {
		return err
	}
	if err := mergeSort(a, right, into[middle:]); err != nil {
		return err
	}
	for ; len(left) > 0 && len(right) > 0; into = into[1:] {
		order, err := value.Compare(a, left[0].key, right[0].key)
		if err == nil {
			err = a.Work(1)
		}
		if err != nil {
			return err
		}
		if order <= 0 {
			into[0], left = left[0], left[1:]
		} else {
			into[0], right = right[0], right[1:]
		}
	}
	copy(into[copy(into, left):], right)
	return nil
}
