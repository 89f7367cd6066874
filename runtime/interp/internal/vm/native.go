package vm

import (
	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Native is code in Go that a script can run: a built-in function, or part of a statement.
type Native struct {
	Name     string
	Min, Max int // how many arguments a built-in takes
	Effect   Effect
	Needs    []Need // of its first arguments
	Run      Action
}

// Need is what an argument must be, which the machine checks.
type Need struct {
	Kinds uint32 // a bit for each value.Kind that will do
	What  msg.Text
}

// Action is the code of a Native. It must not keep args, which are registers.
type Action = func(m *Machine, args []value.Value) (value.Value, error)

// Effect says whether a call of a built-in can change the state of a session.
// The prompt keeps no step of undo for an input that cannot.
type Effect uint8

// The effects.
const (
	MayChange Effect = iota // a value, the random numbers, the marks or the input that is left
	ReadOnly
	CallsKey // ReadOnly with one argument; a second may be a function of the script's
)

// Unlimited is the Max of a Native that takes any number of arguments.
const Unlimited = resolve.Unlimited

// Title implements value.Code.
func (n *Native) Title() string { return n.Name }

// Builtin implements value.Code.
func (*Native) Builtin() bool { return true }

// CheckCount refuses a call with the wrong number of arguments.
func (n *Native) CheckCount(given int) error {
	if given >= n.Min && given <= n.Max {
		return nil
	}
	entry, _ := manual.Lookup(manual.Function, n.Name)
	return (&resolve.Function{Name: n.Name, Min: n.Min, Max: n.Max, Forms: entry.Forms()}).WrongCount(given)
}

// misfit returns the index of the first argument that is not what it must be, or -1. It is small enough to be inlined.
func (n *Native) misfit(args []value.Value) int {
	for i := range min(len(args), len(n.Needs)) {
		if n.Needs[i].Kinds>>(args[i].Kind()&31)&1 == 0 {
			return i
		}
	}
	return -1
}

// call runs the code, if the arguments are what they must be.
func (n *Native) call(m *Machine, args []value.Value) (value.Value, error) {
	if i := n.misfit(args); i >= 0 {
		return value.None(), WrongType(n.Name, n.Needs[i].What, args[i])
	}
	return n.Run(m, args)
}

// WrongType refuses an argument, and shows how the function is called.
func WrongType(function string, wanted msg.Text, got value.Value) error {
	return fault.New("%s needs %s, not %s", function, wanted, got.Noun()).Hinting(UsageHint(function))
}

// UsageHint shows how a built-in function is called.
func UsageHint(function string) msg.Message {
	entry, _ := manual.Lookup(manual.Function, function)
	return msg.New("it is called as %s", msg.Or(entry.Forms()))
}
