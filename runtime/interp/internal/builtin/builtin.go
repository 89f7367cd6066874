// Package builtin holds the built-in functions. Their help is in package manual.
package builtin

import (
	"maps"
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// functions holds every built-in function by its name. Each file of this package adds its own with define.
var functions = map[string]*vm.Native{}

// define adds a file's table of functions while the package is initialised.
func define(table []vm.Native) {
	for i := range table {
		if functions[table[i].Name] != nil {
			panic("two built-in functions are called " + table[i].Name)
		}
		functions[table[i].Name] = &table[i]
	}
}

// Lookup returns the built-in function of that name, or nil.
func Lookup(name string) *vm.Native { return functions[name] }

// Names returns the names of all built-in functions, in alphabetical order.
func Names() []string { return slices.Sorted(maps.Keys(functions)) }

// wrongType refuses an argument, and shows how the function is called.
func wrongType(function, wanted string, got value.Value) (value.Value, error) {
	return got, fault.Hinted(vm.UsageHint(function), "%s needs %s, not %s", function, wanted, got.Noun())
}
