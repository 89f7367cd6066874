// Package builtin holds the built-in functions. Their help is in package manual.
package builtin

import (
	"math"
	"strings"

	letters "golang.org/x/text/cases"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// functions has every built-in function: its effect, how many arguments it takes at least and at most,
// its code, and what its first arguments must be. The code checks whatever else it needs.
var functions = map[string]*vm.Native{
	"type":  native(vm.ReadOnly, 1, 1, typeOf),
	"str":   native(vm.ReadOnly, 1, 1, toString),
	"int":   native(vm.ReadOnly, 1, 1, toInt),
	"float": native(vm.ReadOnly, 1, 1, toFloat),
	"list":  native(vm.ReadOnly, 0, 1, toList),
	"tuple": native(vm.ReadOnly, 0, 1, toTuple),

	"abs":      native(vm.ReadOnly, 1, 1, abs, aNumber),
	"round":    native(vm.ReadOnly, 1, 2, round, aNumber, anInt("an int for the digits")),
	"sum":      native(vm.ReadOnly, 1, 2, sum),
	"random":   native(vm.MayChange, 0, 2, random),
	"shuffled": native(vm.MayChange, 1, 1, shuffled),

	"floor": native(vm.ReadOnly, 1, 1, toWhole(math.Floor), aNumber),
	"ceil":  native(vm.ReadOnly, 1, 1, toWhole(math.Ceil), aNumber),
	"sqrt":  native(vm.ReadOnly, 1, 1, sqrt, aNumber),
	"isqrt": native(vm.ReadOnly, 1, 1, isqrt, anInt("an int")),
	"gcd":   native(vm.ReadOnly, 2, vm.Unlimited, gcd),
	"pow":   native(vm.ReadOnly, 2, 3, pow),
	"exp":   native(vm.ReadOnly, 1, 1, exp, aNumber),
	"log":   native(vm.ReadOnly, 1, 2, logarithm),

	"join":    native(vm.ReadOnly, 2, 2, join, anything, aString("a string as its separator")),
	"split":   native(vm.ReadOnly, 1, 2, split, texts, texts),
	"strip":   native(vm.ReadOnly, 1, 2, strip, texts, texts),
	"replace": native(vm.ReadOnly, 3, 3, replace, texts, texts, texts),
	"upper":   native(vm.ReadOnly, 1, 1, changeCase('a', strings.ToUpper, letters.Upper), aString("a string")),
	"lower":   native(vm.ReadOnly, 1, 1, changeCase('A', strings.ToLower, letters.Lower), aString("a string")),
	"ord":     native(vm.ReadOnly, 1, 1, ord, aString("a string of one character")),
	"chr":     native(vm.ReadOnly, 1, 1, chr, anInt("an int")),

	"format": native(vm.ReadOnly, 1, 2, format, anything, aString("a string as its format")),

	"keys":   native(vm.ReadOnly, 1, 1, column(0), aMap),
	"values": native(vm.ReadOnly, 1, 1, column(1), aMap),
	"items":  native(vm.ReadOnly, 1, 1, items(tuples), aMap),
	"get":    native(vm.ReadOnly, 2, 3, get, aMap),
	"delete": native(vm.MayChange, 2, 2, deleteKey),
	"copy":   native(vm.MayChange, 1, 1, copyOf),
	"set":    native(vm.ReadOnly, 0, 1, set),
	"queue":  native(vm.MayChange, 0, 1, queue),
	"heap":   native(vm.MayChange, 0, 0, heap),
	"push":   native(vm.MayChange, 2, 3, push),
	"pop":    native(vm.MayChange, 1, 2, pop),
	"peek":   native(vm.ReadOnly, 1, 1, peek),
	"insert": native(vm.MayChange, 3, 3, insert, aList, anInt("an int for the index")),

	"len":       native(vm.ReadOnly, 1, 1, length),
	"range":     native(vm.ReadOnly, 1, 3, makeRange),
	"reversed":  native(vm.ReadOnly, 1, 1, reversed),
	"enumerate": native(vm.ReadOnly, 1, 2, enumerate(tuples), anything, anInt("an int to count from")),
	"zip":       native(vm.ReadOnly, 1, vm.Unlimited, zip(tuples)),

	"any":   native(vm.ReadOnly, 1, 1, quantifier(true)),
	"all":   native(vm.ReadOnly, 1, 1, quantifier(false)),
	"index": native(vm.ReadOnly, 2, 2, index),
	"count": native(vm.ReadOnly, 2, 2, count),

	"min":    native(vm.CallsKey, 1, vm.Unlimited, extreme("min", -1)),
	"max":    native(vm.CallsKey, 1, vm.Unlimited, extreme("max", 1)),
	"sorted": native(vm.CallsKey, 1, 2, sorted),

	"print": native(vm.ReadOnly, 0, vm.Unlimited, printValues),
	"input": native(vm.MayChange, 0, 0, input),
	"read":  native(vm.MayChange, 0, 1, read),
	"write": native(vm.MayChange, 2, 2, write),
	"fail":  native(vm.MayChange, 1, 1, fail),
	"clock": native(vm.MayChange, 0, 0, clock),

	"after":      native(vm.ReadOnly, 2, 2, onBoard("after", after)),
	"collisions": native(vm.ReadOnly, 2, 2, onBoard("collisions", collisions)),
	"distance":   native(vm.ReadOnly, 3, 3, betweenCells("distance", worlds.Walker.Distance)),
	"path":       native(vm.ReadOnly, 3, 3, betweenCells("path", worlds.Walker.Path)),
	"put":        native(vm.ReadOnly, 2, 3, put),
	"find":       native(vm.ReadOnly, 2, 2, find),
	"neighbours": native(vm.ReadOnly, 2, 3, onBoard("neighbours", neighbours)),
	"toward":     native(vm.ReadOnly, 2, 3, toward),
	"with_state": native(vm.ReadOnly, 2, 2, withState),
	"explore":    native(vm.ReadOnly, 1, 2, onBoard("explore", explore)),
	"ways":       native(vm.ReadOnly, 1, 1, onBoard("ways", ways)),
	"cases":      native(vm.MayChange, 2, 2, cases, aString("the kind as a string")),

	"paint":   native(vm.MayChange, 2, 2, paint),
	"label":   native(vm.MayChange, 2, 2, label),
	"trail":   native(vm.MayChange, 1, 2, trail),
	"caption": native(vm.MayChange, 1, 1, caption),
	"wipe":    native(vm.MayChange, 0, 0, wipe),

	"attempt": native(vm.MayChange, 0, 0, attempt),
	"score":   native(vm.MayChange, 1, 1, score),
	"measure": native(vm.MayChange, 2, 3, measure),
}

func init() {
	for name, function := range functions {
		function.Name = name
	}
}

func native(effect vm.Effect, least, most int, action run.Action, needs ...vm.Need) *vm.Native {
	return &vm.Native{Effect: effect, Min: least, Max: most, Run: run.Native(action), Needs: needs}
}

var (
	anything = vm.Need{Kinds: math.MaxUint32}
	aNumber  = vm.Need{Kinds: 1<<value.KindInt | 1<<value.KindFloat, What: "a number"}
	aMap     = vm.Need{Kinds: 1 << value.KindMap, What: "a map"}
	aList    = vm.Need{Kinds: 1 << value.KindList, What: "a list"}
	texts    = aString("strings")
)

func anInt(what msg.Text) vm.Need   { return vm.Need{Kinds: 1 << value.KindInt, What: what} }
func aString(what msg.Text) vm.Need { return vm.Need{Kinds: 1 << value.KindString, What: what} }

// Lookup returns the built-in function of that name, or nil.
func Lookup(name string) *vm.Native { return functions[name] }
