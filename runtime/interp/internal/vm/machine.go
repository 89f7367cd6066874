package vm

import (
	"context"
	"errors"
	"slices"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// Machine is one run of a script, an input or a test.
type Machine struct {
	value.Account
	Host *host.Host
	// Module is the module whose code, or built-in, is running.
	Module *value.Module
	// InRule is set while a world's rule runs. A rule must give the same answer
	// for the same board, so random numbers, the clock, input and files are then errors.
	InRule bool
	// Searches is how many searches of declared worlds are under way. A rule of one may start another.
	Searches int
	// Solver, if not nil, is handed each search of a built-in solver, and may give its answer from memory.
	Solver func(m *Machine, search func() (value.Value, error)) (value.Value, error)
	Recorder
	Marking

	stack     []value.Value // the registers of every frame
	frames    []frame
	held      [][]value.Value
	outermost *Routine
	floor     int // how many frames there were before the latest call from Go
	nesting   int // how many calls from Go are under way
	busy      int // the registers below this hold the arguments of a built-in that has no frame over them
}

// frame is a call under way. Its registers start at stack[base], and its result goes just below them.
type frame struct {
	function *value.Function
	routine  *Routine
	base     int
	at       *Instruction // the one it is running; kept up to date whenever anything else may look
}

// site returns the place of the instruction that the frame is running.
func (f *frame) site() diag.Span { return f.routine.Spans[f.at.index(f.routine.Code)] }

// New returns a machine for one run.
func New(ctx context.Context, h *host.Host, limits value.Limits) *Machine {
	m := &Machine{Host: h}
	m.Account = value.NewAccount(ctx, limits, m)
	return m
}

// Run runs a top level in a module, and returns what that returns. Its error is a *diag.Diagnostic.
func (m *Machine) Run(top *Routine, module *value.Module) (value.Value, error) {
	return m.RunFunction(&value.Function{Code: top, Module: module})
}

// RunFunction is Run for a function whose code is a Routine.
func (m *Machine) RunFunction(f *value.Function, args ...value.Value) (value.Value, error) {
	m.Module, m.outermost = f.Module, f.Code.(*Routine)
	result, err := m.Call(f.Value(), args...)
	if flushErr := m.Host.Flush(); err == nil {
		err = flushErr
	}
	if err != nil {
		return result, m.salvageRecordings(m.diagnose(err))
	}
	return result, nil
}

// diagnose gives an error its place and its calls. A failed call leaves its frames standing for this.
func (m *Machine) diagnose(err error) *diag.Diagnostic {
	d := fault.At(m.Site(), err)
	m.Explain(d)
	if len(m.frames) > ordinaryDepth && (errors.Is(err, world.ErrBudget) || errors.Is(err, value.ErrOutOfMemory)) {
		d.Hint = recursionHint
	}
	d.Calls = m.calls()
	return d
}

// calls lists the calls under way, innermost first. Of a very deep recursion, it
// lists each run of one call once and only the runs at both ends, and counts the rest.
func (m *Machine) calls() []diag.Call {
	const runsAtEachEnd = 100
	var calls []diag.Call
	abridge := len(m.frames)-1 > ordinaryDepth
	for i := len(m.frames) - 1; i > 0; i-- {
		call := diag.Call{Function: m.frames[i].routine.Name, Site: m.frames[i-1].site()}
		if last := len(calls) - 1; abridge && last >= 0 && i > runsAtEachEnd &&
			(last >= runsAtEachEnd || calls[last].Function == call.Function && calls[last].Site == call.Site) {
			calls[last].Omitted++
		} else {
			calls = append(calls, call)
		}
	}
	return calls
}

// Site returns the place in the script that is running; before and after the run, its start.
func (m *Machine) Site() diag.Span {
	if len(m.frames) == 0 {
		return m.outermost.Spans[0]
	}
	return m.frames[len(m.frames)-1].site()
}

// Hold counts the memory of values that only a built-in can reach, until it calls release.
func (m *Machine) Hold(values []value.Value) (release func()) {
	m.held = append(m.held, values)
	return func() { m.held = slices.Delete(m.held, len(m.held)-1, len(m.held)) }
}

// Roots implements value.Owner.
func (m *Machine) Roots(sizer *value.Sizer) {
	sizer.Add(m.stack[:m.top()])
	sizer.AddModule(m.Module)
	for _, values := range m.held {
		sizer.Add(values)
	}
	m.measureRecordings(sizer)
	m.measureWalk(sizer)
}

// Flush implements value.Owner.
func (m *Machine) Flush() error { return m.Host.Flush() }
