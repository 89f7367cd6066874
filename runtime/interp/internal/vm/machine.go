package vm

import (
	"errors"
	"slices"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// Machine runs instructions. Its owner gives it an Account before it starts.
type Machine struct {
	value.Account
	// Module is the module whose code, or built-in, is running.
	Module *value.Module

	stack     []value.Value // the registers of every frame
	frames    []frame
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

// Start makes the outermost call, of a function whose code is a Routine.
func (m *Machine) Start(f *value.Function, args ...value.Value) (value.Value, error) {
	m.Module, m.outermost = f.Module, f.Code.(*Routine)
	return m.Call(f.Value(), args...)
}

// Diagnose gives an error its place and its calls. A failed call leaves its frames standing for this.
func (m *Machine) Diagnose(err error) *diag.Diagnostic {
	d := fault.At(m.Site(), err)
	m.Explain(d)
	if len(m.frames) > ordinaryDepth && (errors.Is(err, world.ErrBudget) || errors.Is(err, value.ErrOutOfMemory)) {
		d.WithHint(recursionHint)
	}
	d.Calls = m.calls()
	return d
}

// Unwind drops the frames that a failed call has left above a depth, so that its error is placed at the call.
func (m *Machine) Unwind(depth int) { m.frames = m.frames[:depth] }

// Try runs Go code that calls into the script. If that fails, it ends the calls
// that the failure has left standing, so that the run can go on.
func (m *Machine) Try(job func() error) error {
	depth, top := len(m.frames), m.top()
	err := job()
	if err != nil {
		clear(m.stack[top:max(top, m.top())])
		m.frames = m.frames[:depth]
	}
	return err
}

// StackSize returns how many registers there are. A call that needs more pays for them.
func (m *Machine) StackSize() int { return len(m.stack) }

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

// Roots adds all that the running code can reach to a sizer.
func (m *Machine) Roots(sizer *value.Sizer) {
	sizer.Add(m.stack[:m.top()])
	sizer.AddModule(m.Module)
}

// InSubmission reports whether any of a submission's code is among the calls under way.
func (m *Machine) InSubmission() bool {
	return m.Module.Sandboxed || slices.ContainsFunc(m.frames, func(f frame) bool { return f.function.Module.Sandboxed })
}
