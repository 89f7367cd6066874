package vm

import (
	"context"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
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
	// Solver, if not nil, is handed each search of a built-in solver, and may give its answer from memory.
	Solver func(m *Machine, search func() (value.Value, error)) (value.Value, error)
	Recorder
	Marking

	stack     []value.Value
	frames    []frame
	held      [][]value.Value
	outermost *Routine
	floor     int // how many frames belong to the built-ins and functions that wait for the running call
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
	m.Module, m.outermost = module, top
	result, err := m.Call((&value.Function{Code: top, Module: module}).Value())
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
	for i, f := range slices.Backward(m.frames) {
		if i > 0 {
			d.Calls = append(d.Calls, diag.Call{Function: f.routine.Name, Site: m.frames[i-1].site()})
		}
	}
	return d
}

// Site returns the place in the script that is running; before and after the run, its start.
func (m *Machine) Site() diag.Span {
	if len(m.frames) == 0 {
		return m.outermost.Spans[0]
	}
	return m.frames[len(m.frames)-1].site()
}

// top returns the first register that no frame uses.
func (m *Machine) top() int {
	if len(m.frames) == 0 {
		return 0
	}
	f := &m.frames[len(m.frames)-1]
	return f.base + f.routine.Registers
}

// Call calls a function from Go, as sorted calls its key and a solver a world's
// rules. Calling a script's function allocates nothing.
//
// It may move the registers, so a Native reads its own args before it calls.
// After an error the frames stay as they are, for the error's list of calls, and the run must end.
func (m *Machine) Call(callee value.Value, args ...value.Value) (value.Value, error) {
	base := m.top() + 1
	if err := m.reserve(base + len(args)); err != nil {
		return callee, err
	}
	m.stack[base-1] = callee
	copy(m.stack[base:], args)
	caller, depth := m.Module, len(m.frames)
	err := m.enter(base, len(args))
	if err == nil && len(m.frames) > depth {
		err = m.execute(depth)
	}
	m.Module = caller
	return m.stack[base-1], err
}

// enter starts the call of stack[base-1] on the count arguments after it. A
// built-in runs to its end; a script's function gets a frame.
func (m *Machine) enter(base, count int) error {
	callee := m.stack[base-1]
	if !callee.Is(value.KindFunction) {
		return m.notCallable(callee)
	}
	function := callee.Function()
	routine, compiled := function.Code.(*Routine)
	switch {
	case !compiled:
		return m.callBuiltin(function, base, count)
	case count > len(routine.Params) || count < len(routine.Params)-routine.Optional:
		return routine.wrongCount(count)
	case len(m.frames) > value.MaxDepth:
		return fault.Hinted("a recursive function needs a case in which it returns without calling itself",
			"the recursion is too deep: calls may nest %d deep", value.MaxDepth)
	}
	if err := m.reserve(base + routine.Registers); err != nil {
		return err
	}
	if err := m.Work(routine.Cost); err != nil {
		return err
	}
	for i := count; i < len(routine.Params); i++ {
		m.stack[base+i] = value.Unset()
	}
	m.frames = append(m.frames, frame{function: function, routine: routine, base: base, at: &routine.Code[0]})
	return nil
}

func (m *Machine) callBuiltin(function *value.Function, base, count int) error {
	native := function.Code.(*Native)
	if err := native.CheckCount(count); err != nil {
		return err
	}
	caller := m.Module
	m.Module = function.Module
	// The arguments may lie above every frame, where a call back would write.
	result, err := native.Run(m, slices.Clone(m.stack[base:base+count]))
	m.Module, m.stack[base-1] = caller, result
	return err
}

func (m *Machine) notCallable(callee value.Value) error {
	hint := ""
	if _, indexable := callee.Sequence(); indexable || callee.Is(value.KindMap) {
		hint = "take an item with [ ], not ( )"
	}
	if name, _, _ := strings.Cut(m.Site().Text(), "("); slices.Contains(manual.Names(manual.Function), name) {
		hint = "the variable " + name + " hides the built-in function; give it another name"
	}
	return fault.Hinted(hint, "cannot call %s: it is not a function", callee.Noun())
}

// reserve makes the stack at least size registers long.
func (m *Machine) reserve(size int) error {
	if size <= len(m.stack) {
		return nil
	}
	size = max(2*size, 64)
	if err := m.Alloc(int64(size) * value.Size); err != nil {
		return err
	}
	m.stack = append(make([]value.Value, 0, size), m.stack...)[:size]
	return nil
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

// Pause implements value.Owner. Output then appears promptly, though it is buffered.
func (m *Machine) Pause() error { return m.Host.Flush() }
