// Package builtin holds the built-in functions. Their help is in package manual.
package builtin

import (
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

var functions = [...]vm.Native{
	{Name: "print", Max: vm.Unlimited, Effect: vm.ReadOnly, Run: printValues},
	{Name: "input", Run: input},
	{Name: "read", Max: 1, Run: read},
	{Name: "write", Min: 2, Max: 2, Run: write},
	{Name: "fail", Min: 1, Max: 1, Run: fail},
	{Name: "clock", Run: clock},

	{Name: "type", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: typeOf},
	{Name: "str", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: toString},
	{Name: "int", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: toInt},
	{Name: "float", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: toFloat},
	{Name: "list", Max: 1, Effect: vm.ReadOnly, Run: toList},
	{Name: "tuple", Max: 1, Effect: vm.ReadOnly, Run: toTuple},
	{Name: "format", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: format},

	{Name: "abs", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: abs},
	{Name: "round", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: round},
	{Name: "sum", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: sum},
	{Name: "min", Min: 1, Max: vm.Unlimited, Effect: vm.CallsKey, Run: least},
	{Name: "max", Min: 1, Max: vm.Unlimited, Effect: vm.CallsKey, Run: greatest},
	{Name: "sorted", Min: 1, Max: 2, Effect: vm.CallsKey, Run: sorted},
	{Name: "random", Min: 2, Max: 2, Run: random},
	{Name: "shuffled", Min: 1, Max: 1, Run: shuffled},

	{Name: "len", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: length},
	{Name: "range", Min: 1, Max: 3, Effect: vm.ReadOnly, Run: makeRange},
	{Name: "reversed", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: reversed},
	{Name: "enumerate", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: enumerate},
	{Name: "zip", Min: 1, Max: vm.Unlimited, Effect: vm.ReadOnly, Run: zip},
	{Name: "join", Min: 2, Max: 2, Effect: vm.ReadOnly, Run: join},
	{Name: "split", Min: 1, Max: 2, Effect: vm.ReadOnly, Run: split},

	{Name: "keys", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: keys},
	{Name: "values", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: values},
	{Name: "items", Min: 1, Max: 1, Effect: vm.ReadOnly, Run: items},
	{Name: "get", Min: 2, Max: 3, Effect: vm.ReadOnly, Run: get},
	{Name: "delete", Min: 2, Max: 2, Run: deleteKey},
	{Name: "copy", Min: 1, Max: 1, Run: copyOf},
	{Name: "queue", Max: 1, Run: queue},
	{Name: "heap", Run: heap},
	{Name: "push", Min: 2, Max: 3, Run: push},
	{Name: "pop", Min: 1, Max: 1, Run: pop},

	{Name: "after", Min: 2, Max: 2, Effect: vm.ReadOnly, Run: after},
	{Name: "collisions", Min: 2, Max: 2, Effect: vm.ReadOnly, Run: collisions},
	{Name: "distance", Min: 3, Max: 3, Effect: vm.ReadOnly, Run: distance},
	{Name: "cases", Min: 2, Max: 2, Run: cases},
}

// Lookup returns the built-in function of that name, or nil.
func Lookup(name string) *vm.Native {
	for i := range functions {
		if functions[i].Name == name {
			return &functions[i]
		}
	}
	return nil
}

// wrongType refuses an argument, and shows how the function is called.
func wrongType(function, wanted string, got value.Value) (value.Value, error) {
	return got, fault.Hinted(vm.UsageHint(function), "%s needs %s, not %s", function, wanted, got.Noun())
}
