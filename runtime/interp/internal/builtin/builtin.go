// Package builtin holds the built-in functions. Their help is in package manual.
package builtin

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// functions holds every built-in function by its name. Each file of this package adds its own with define.
var functions = map[string]*vm.Native{}

// definition is a row of a file's table of functions. Its fields are those of vm.Native.
type definition struct {
	Name     string
	Min, Max int
	Effect   vm.Effect
	Run      run.Action
}

// define adds a file's table of functions while the package is initialised.
func define(table []definition) {
	for _, d := range table {
		if functions[d.Name] != nil {
			panic("two built-in functions are called " + d.Name)
		}
		functions[d.Name] = &vm.Native{Name: d.Name, Min: d.Min, Max: d.Max, Effect: d.Effect, Run: run.Native(d.Run)}
	}
}

// Lookup returns the built-in function of that name, or nil.
func Lookup(name string) *vm.Native { return functions[name] }

// wrongType refuses an argument, and shows how the function is called.
func wrongType(function string, wanted msg.Text, got value.Value) (value.Value, error) {
	return got, fault.New("%s needs %s, not %s", function, wanted, got.Noun()).Hinting(vm.UsageHint(function))
}
