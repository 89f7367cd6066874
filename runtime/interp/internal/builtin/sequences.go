package builtin

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

func init() {
	define([]vm.Native{
		{Name: "len", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: length},
		{Name: "range", Min: 1, Max: 3, Effect: vm.ReadOnly, Run: makeRange},
		{Name: "reversed", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: reversed},
		{Name: "enumerate", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: enumerate},
		{Name: "zip", Min: 1, Max: vm.Unlimited, Effect: vm.ReadOnly, Run: zip},
	})
}

func length(m *vm.Machine, args []value.Value) (value.Value, error) {
	n, err := value.Len(&m.Account, args[0])
	return value.Int(n), err
}

func makeRange(m *vm.Machine, args []value.Value) (value.Value, error) {
	r, err := value.MakeRange(args)
	if err != nil {
		return args[0], err
	}
	return r.Value(), m.Alloc(2 * value.Size)
}

func reversed(m *vm.Machine, args []value.Value) (value.Value, error) {
	items, err := value.Collect(&m.Account, args[0])
	slices.Reverse(items)
	return value.NewList(items), err
}

func enumerate(m *vm.Machine, args []value.Value) (value.Value, error) {
	numbers := []value.Value{value.Int(0), value.Int(int64(math.MaxInt64))}
	if len(args) == 2 {
		if numbers[0] = args[1]; !args[1].IsInt() {
			return wrongType("enumerate", "an int to count from", args[1])
		}
	}
	counter, err := value.MakeRange(numbers)
	if err != nil {
		return args[0], err
	}
	// More items than that are refused as too much memory.
	if count, err := value.Count(&m.Account, args[0]); err == nil && count > counter.Count && count < math.MaxInt32 {
		return args[0], value.Overflow()
	}
	return zip(m, []value.Value{counter.Value(), args[0]})
}

func zip(m *vm.Machine, args []value.Value) (value.Value, error) {
	cursors := make([]value.Cursor, len(args))
	shortest := uint64(math.MaxUint64)
	for i, arg := range args {
		count, err := value.Count(&m.Account, arg)
		if err == nil {
			cursors[i], err = value.Iterate(&m.Account, arg)
		}
		if err != nil {
			return arg, err
		}
		shortest = min(shortest, count)
	}
	return value.ListOf(&m.Account, shortest, len(args), func(int) value.Value {
		tuple := make([]value.Value, len(args))
		for i := range cursors {
			tuple[i], _, _ = cursors[i].Next(&m.Account) // each has that many items, and nothing changes them meanwhile
		}
		return value.Tuple(tuple...)
	})
}
