package builtin

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

func length(r *run.Run, args []value.Value) (value.Value, error) {
	n, err := value.Len(&r.Account, args[0])
	return value.Int(n), err
}

func makeRange(r *run.Run, args []value.Value) (value.Value, error) {
	numbers, err := value.MakeRange(args)
	if err != nil {
		return args[0], err
	}
	return numbers.Value(), r.Alloc(2 * value.Size)
}

func reversed(r *run.Run, args []value.Value) (value.Value, error) {
	items, err := value.Collect(&r.Account, args[0])
	slices.Reverse(items)
	return value.NewList(&r.Account, items), err
}

// A layout is how enumerate, zip and items give their rows. It makes count of them, each of
// the given width, and has next fill some at a time. They have been paid for as tuples.
type layout func(a *value.Account, count, width int, next func(rows []value.Value)) (value.Value, error)

// tuples lays rows out as a script sees them: a list of tuples.
func tuples(a *value.Account, count, width int, next func(rows []value.Value)) (value.Value, error) {
	const atOnce = 32
	scratch := make([]value.Value, min(count, atOnce)*width)
	return value.BuildList(a, count, 1, func(items []value.Value) {
		for some := range slices.Chunk(items, atOnce) {
			next(scratch[:len(some)*width])
			for i := range some {
				some[i] = value.TupleOf(scratch[i*width:][:width])
			}
		}
	})
}

// Flattened returns a variant of enumerate, zip or items that gives the items of its tuples in
// one flat list, and how many each tuple would have. It serves a loop that unpacks
// them all at once, and so costs no allocation for each. For any other function, width is 0.
// The variant of enumerate for one argument leaves the numbers out.
func Flattened(function string, args int) (variant *vm.Native, width int) {
	rows, width := run.Action(nil), 2
	switch {
	case function == "enumerate" && args == 1:
		rows = numbered
	case function == "enumerate":
		rows = enumerate(value.BuildList)
	case function == "items":
		rows = items(value.BuildList)
	case function == "zip":
		rows, width = zip(value.BuildList), args
	default:
		return nil, 0
	}
	return &vm.Native{Name: function, Needs: functions[function].Needs, Run: run.Native(rows)}, width
}

// numbered is enumerate of one argument, for a loop that counts the items itself. It
// gives them as they are now: in a new list, unless they cannot change and are easy to reach.
func numbered(r *run.Run, args []value.Value) (value.Value, error) {
	v := args[0]
	count, cursor, err := countAndIterate(&r.Account, v)
	if err == nil {
		err = value.PayForRows(&r.Account, count, 2)
	}
	if err != nil || v.ASCII() != "" || v.Is(value.KindTuple) && !v.IsPair() {
		return v, err
	}
	return value.BuildList(&r.Account, int(count), 1, func(items []value.Value) { cursor.Take(&r.Account, items, 1) })
}

func enumerate(rows layout) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		number := value.Int(0)
		if len(args) == 2 {
			number = args[1]
		}
		count, cursor, err := countAndIterate(&r.Account, args[0])
		if err != nil {
			return args[0], err
		}
		// More items than math.MaxInt32 are refused as too much memory.
		if count > uint64(math.MaxInt64-number.Int()) && count < math.MaxInt32 {
			return args[0], value.Overflow()
		}
		if err := value.PayForRows(&r.Account, count, 2); err != nil {
			return args[0], err
		}
		next := number.Int()
		return rows(&r.Account, int(count), 2, func(pairs []value.Value) {
			for i := 0; i < len(pairs); i, next = i+2, next+1 {
				pairs[i].SetInt(next)
			}
			cursor.Take(&r.Account, pairs[1:], 2)
		})
	}
}

// countAndIterate returns how many items v has, and a cursor before them. While
// no code of the script's runs, the cursor gives that many without an error.
func countAndIterate(a *value.Account, v value.Value) (uint64, value.Cursor, error) {
	count, err := value.Count(a, v)
	if err != nil {
		return 0, value.Cursor{}, err
	}
	cursor, err := value.Iterate(a, v)
	return count, cursor, err
}

func zip(rows layout) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		columns, shortest := make([]value.Cursor, len(args)), uint64(math.MaxUint64)
		for i, arg := range args {
			count, cursor, err := countAndIterate(&r.Account, arg)
			if err != nil {
				return arg, err
			}
			columns[i], shortest = cursor, min(shortest, count)
		}
		if err := value.PayForRows(&r.Account, shortest, len(args)); err != nil {
			return args[0], err
		}
		return rows(&r.Account, int(shortest), len(args), func(items []value.Value) {
			for i := range columns {
				columns[i].Take(&r.Account, items[i:], len(columns))
			}
		})
	}
}
