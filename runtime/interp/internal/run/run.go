// Package run holds what one run of a script has beside its machine: the way to the
// outside, the rule that is running, recordings and marking. Built-ins are handed a Run.
package run

import (
	"context"
	"slices"
	"unsafe"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// Run is one run of a script, an input or a test.
type Run struct {
	vm.Machine // stands first, as Native needs
	Host       *host.Host
	// InRule is set by CallRule while a world's rule runs. A rule must give the same answer
	// for the same board, so random numbers, the clock, input and files are then errors.
	InRule bool
	// Searches is how many searches of declared worlds are under way. A rule of one may start another.
	Searches int
	// Solver, if not nil, is handed each search of a built-in solver, and may give its answer from memory.
	Solver func(r *Run, search func() (value.Value, error)) (value.Value, error)
	Recorder
	Marking
	ruleState

	held      [][]value.Value
	checking  bool  // a job of Check is under way
	checkWork int64 // that all those have taken
}

// Action is the code of a built-in function, or of part of a statement. It must not keep args, which are registers.
type Action = func(r *Run, args []value.Value) (value.Value, error)

// Native returns an action as the machine calls it. A machine hands on its own address, which is also
// that of its Run, so the function can be used as it is; a wrapper would add a call to every built-in.
func Native(action Action) vm.Action {
	const _ = -unsafe.Offsetof(Run{}.Machine) // compiles only if it is 0
	return *(*vm.Action)(unsafe.Pointer(&action))
}

// New returns a run that is about to start.
func New(ctx context.Context, h *host.Host, limits value.Limits) *Run {
	r := &Run{Host: h}
	r.Account = value.NewAccount(ctx, limits, r)
	return r
}

// Language returns the language of whoever reads what the run says.
func (r *Run) Language() msg.Language { return r.Host.Config().Language }

// Execute calls a top level, or another function whose code is a vm.Routine. Its error is a *diag.Diagnostic.
func (r *Run) Execute(f *value.Function, args ...value.Value) (value.Value, error) {
	result, err := r.Start(f, args...)
	if flushErr := r.Host.Flush(); err == nil {
		err = flushErr
	}
	if err != nil {
		return result, r.salvageRecordings(r.Diagnose(err))
	}
	return result, nil
}

// Hold counts the memory of values that only a built-in can reach, until it calls release.
func (r *Run) Hold(values []value.Value) (release func()) {
	r.held = append(r.held, values)
	return func() { r.held = slices.Delete(r.held, len(r.held)-1, len(r.held)) }
}

// Roots implements value.Owner.
func (r *Run) Roots(sizer *value.Sizer) {
	r.Machine.Roots(sizer)
	for _, values := range r.held {
		sizer.Add(values)
	}
	for i := range r.undo {
		sizer.Add(r.undo[i].globals[:])
	}
	r.measureRecordings(sizer)
	if r.Walk != nil && r.Walk.Strict {
		sizer.Add(r.Walk.Moves.Items)
	}
}

// Flush implements value.Owner.
func (r *Run) Flush() error { return r.Host.Flush() }
