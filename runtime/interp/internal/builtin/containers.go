package builtin

import (
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// column returns keys or values, which list the first or the second item of each pair of a map.
func column(which int) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		from, at := args[0].Map(), 0
		if err := r.AllocN(uint64(from.Len())+1, value.Size); err != nil {
			return args[0], err
		}
		return value.BuildList(&r.Account, from.Len(), 1, func(items []value.Value) {
			var pair [2]value.Value
			for i := range items {
				at = from.CopyPairs(pair[:], at)
				items[i] = pair[which]
			}
		})
	}
}

func items(rows layout) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		from, at := args[0].Map(), 0
		if err := r.AllocN(uint64(from.Len())+1, 3*value.Size); err != nil {
			return args[0], err
		}
		return rows(&r.Account, from.Len(), 2, func(pairs []value.Value) { at = from.CopyPairs(pairs, at) })
	}
}

func get(r *run.Run, args []value.Value) (value.Value, error) {
	v, found, err := args[0].Map().Get(&r.Account, args[1])
	if !found && len(args) == 3 {
		v = args[2]
	} else if !found {
		v = value.None()
	}
	return v, err
}

func deleteKey(r *run.Run, args []value.Value) (value.Value, error) {
	from, key := args[0], args[1]
	switch {
	case from.Is(value.KindList):
		return from, fault.New("delete needs a map or a set, not a list").
			WithHint("pop(xs, i) takes out the item at an index, and pop(xs, index(xs, x)) the first x")
	case !from.Is(value.KindMap) && !from.Is(value.KindSet):
		return value.None(), vm.WrongType("delete", "a map or a set", from)
	}
	if err := r.MayChange(from); err != nil {
		return from, err
	}
	found, err := from.Map().Delete(&r.Account, key)
	switch {
	case found || err != nil:
		return value.None(), err
	case from.Is(value.KindSet):
		return key, fault.New("the set has no item %s", value.Brief(key)).WithHint("check first with `x in s`")
	}
	return key, value.MissingKey(key)
}

func copyOf(r *run.Run, args []value.Value) (value.Value, error) {
	return value.Copy(&r.Account, args[0])
}

func set(r *run.Run, args []value.Value) (value.Value, error) {
	if len(args) == 0 {
		return value.NewSet(&r.Account)
	}
	return value.SetOf(&r.Account, args[0])
}

func queue(r *run.Run, args []value.Value) (value.Value, error) {
	items, err := itemsOf(r, args)
	return value.NewQueue(&r.Account, items), err
}

func heap(r *run.Run, _ []value.Value) (value.Value, error) {
	return value.NewHeap(&r.Account)
}

func push(r *run.Run, args []value.Value) (value.Value, error) {
	if len(args) == 2 {
		return value.None(), value.Push(&r.Account, args[0], args[1])
	}
	if !args[0].Is(value.KindHeap) {
		return args[0], fault.New("only a heap takes a priority with its item, not %s", args[0].Noun()).Hinting(vm.UsageHint("push"))
	}
	return value.None(), args[0].Heap().Push(&r.Account, args[1], args[2])
}

func pop(r *run.Run, args []value.Value) (value.Value, error) {
	switch {
	case len(args) == 1:
		return value.Pop(&r.Account, args[0])
	case args[0].Is(value.KindMap):
		return args[0], fault.New("pop cannot take a key out of a map").WithHint("read m[key], and then delete(m, key)")
	case !args[0].Is(value.KindList):
		return value.None(), vm.WrongType("pop", "a list to take an index of", args[0])
	}
	return args[0].List().PopAt(&r.Account, args[1])
}

func peek(_ *run.Run, args []value.Value) (value.Value, error) { return value.Peek(args[0]) }

func insert(r *run.Run, args []value.Value) (value.Value, error) {
	return value.None(), args[0].List().Insert(&r.Account, args[1].Int(), args[2])
}
