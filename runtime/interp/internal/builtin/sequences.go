package builtin

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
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
		{Name: "join", Min: 2, Max: 2, Effect: vm.ReadOnly, Run: join},
		{Name: "split", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: split},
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

func join(m *vm.Machine, args []value.Value) (value.Value, error) {
	if !args[1].Is(value.KindString) {
		return wrongType("join", "a string as its separator", args[1])
	}
	parts, isSequence := args[0].Sequence()
	if isSequence && !slices.ContainsFunc(parts, func(part value.Value) bool { return !part.Is(value.KindString) }) {
		return value.Join(&m.Account, parts, args[1])
	}
	parts, err := value.Collect(&m.Account, args[0])
	defer m.Hold(parts)()
	for i := 0; i < len(parts) && err == nil; i++ {
		parts[i], err = value.Text(&m.Account, parts[i])
	}
	if err != nil {
		return args[0], err
	}
	return value.Join(&m.Account, parts, args[1])
}

func split(m *vm.Machine, args []value.Value) (value.Value, error) {
	for _, arg := range args {
		if !arg.Is(value.KindString) {
			return wrongType("split", "strings", arg)
		}
	}
	pieces := strings.FieldsFuncSeq(args[0].Str(), func(r rune) bool { return unicode.IsSpace(r) || r == '\x1a' })
	if len(args) == 2 {
		if args[1].Str() == "" {
			return args[1], fault.Hinted("list(s) gives a string's characters", "split cannot cut at an empty separator")
		}
		pieces = strings.SplitSeq(args[0].Str(), args[1].Str())
	}
	list := new(value.List)
	defer m.Hold([]value.Value{list.Value()})()
	for piece := range pieces {
		item, err := value.Substring(&m.Account, piece)
		if err == nil {
			err = list.Append(&m.Account, item)
		}
		if err != nil {
			return item, err
		}
	}
	return list.Value(), m.Scan(4*len(args[0].Str()) + value.BytesPerStep*len(list.Items))
}
