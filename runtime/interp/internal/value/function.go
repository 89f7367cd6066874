package value

import (
	"math/bits"
	"math/rand/v2"
)

// Function is shared code, with the variables and the module that it sees.
type Function struct {
	Code     Code
	Captured []*Variable
	Module   *Module
	mark     mark
}

// NewFunction returns a function value.
func NewFunction(a *Account, code Code, captured []*Variable, module *Module) (Value, error) {
	f := &Function{Code: code, Captured: captured, Module: module}
	return f.Value(), a.Alloc(functionSize + 8*int64(len(captured)))
}

// Code is what a function runs: a script's compiled body, or a built-in.
type Code interface {
	// Title returns the function's name, or "" if it has none.
	Title() string
	// Builtin reports whether it is a built-in function.
	Builtin() bool
}

// Variable is a local that outlives its block because a function captured it.
type Variable struct {
	Content Value
	mark    mark
}

// NewVariable returns a captured variable that holds content.
func NewVariable(a *Account, content Value) (Value, error) {
	return (&Variable{Content: content}).Value(), a.Alloc(variableSize)
}

// Module is the state of one script. An exercise and a submission are one each.
type Module struct {
	Globals    []Value
	Random     Random
	Submission *Module // of an exercise that is being marked
	Rules      Rules
	mark       mark
}

// The globals that every module has.
const (
	BoardSlot = iota
	SolutionSlot
)

// Rules bind a module's code at run time, whoever calls it.
type Rules struct {
	Sandboxed  bool // no files, and no standard input
	NoStepping bool // the exercise forbids step, and so after with a count
}

// Random is a stream of random numbers. Scripts rely on a seed giving the same
// numbers in every release, so neither the generator nor Below may change.
type Random struct{ generator rand.PCG }

// Seed restarts the numbers. Each stream gives other numbers for the same seed.
func (r *Random) Seed(seed int64, stream uint64) {
	r.generator.Seed(uint64(seed), stream^0x9E3779B97F4A7C15)
}

// Below returns a number from 0 up to but not including n, each equally
// likely. An n of 0 stands for 2**64.
func (r *Random) Below(n uint64) uint64 {
	if n == 0 {
		return r.generator.Uint64()
	}
	for {
		// The high word is the draw; a low word in the uneven remainder is thrown back.
		high, low := bits.Mul64(r.generator.Uint64(), n)
		if low >= n || low >= -n%n {
			return high
		}
	}
}

// IntN is Below for a positive int.
func (r *Random) IntN(n int) int { return int(r.Below(uint64(n))) }
