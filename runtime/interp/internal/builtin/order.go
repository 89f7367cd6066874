package builtin

import (
	"cmp"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// extreme returns min or max, which give the first item that no other compares to with the given sign.
func extreme(name string, sign int) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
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
			return value.Extreme(&r.Account, args, sign)
		} else if stored := items.StoredItems(); len(stored) > 0 {
			return value.Extreme(&r.Account, stored, sign)
		}
		best, bestKey := value.Unset(), value.Unset()
		err := value.Each(&r.Account, items, func(item value.Value) error {
			itemKey, err := keyOf(r, key, item)
			order := sign
			if err == nil && !best.IsUnset() {
				order, err = value.Compare(&r.Account, itemKey, bestKey)
			}
			if order == sign {
				best, bestKey = item, itemKey
			}
			return err
		})
		if err == nil && best.IsUnset() {
			err = fault.New("%s of %s: there is no item to give", name, items.EmptyNoun())
		}
		return best, err
	}
}

// keyOf returns what an item is ordered by: the result of the function key, or the item itself if key is none.
func keyOf(r *run.Run, key, item value.Value) (value.Value, error) {
	if key == value.None() {
		return item, nil
	}
	if routine, ok := key.Function().Code.(*vm.Routine); ok && len(routine.Params)-routine.Optional == 2 {
		return key, fault.New("the key takes one item and gives what to order it by; it does not compare two").
			WithHint("give each item the value to order it by: fn(x) { return -x } puts the largest first, " +
				"and fn(p) { return (p[1], p[0]) } orders by one thing and then another")
	}
	return r.Call(key, item)
}

func sorted(r *run.Run, args []value.Value) (value.Value, error) {
	items, err := value.Collect(&r.Account, args[0])
	if err != nil {
		return args[0], err
	}
	defer r.Hold(items)()
	keys := items
	if len(args) == 2 {
		key := args[1]
		if !key.Is(value.KindFunction) {
			return value.None(), vm.WrongType("sorted", "a function as its key", key)
		}
		if keys, err = value.MakeItems(&r.Account, len(items)); err != nil {
			return key, err
		}
		defer r.Hold(keys)()
		for i, item := range items {
			if keys[i], err = keyOf(r, key, item); err != nil {
				return key, err
			}
		}
	}
	return value.SortByKeys(&r.Account, items, keys)
}
