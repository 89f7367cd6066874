package run

import (
	"slices"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// loan is a submission's board while a function that its exercise provides works on it.
type loan struct {
	site  diag.Span   // of the submission's call; it has no Source between loans
	board value.Value // what the submission's own global holds meanwhile
}

// ShownSite returns the place that is running or, inside a provided function, the submission's call of it.
func (r *Run) ShownSite() diag.Span {
	if r.loan.site.Source != nil {
		return r.loan.site
	}
	return r.Site()
}

// CallProvided calls the function of that name in the running module's Provider, on the running
// module's board. The Provider is sandboxed meanwhile, so the call has no right that its caller lacks.
// An error is left to be placed at the call, as a built-in's is.
func (r *Run) CallProvided(name string, args []value.Value) (value.Value, error) {
	caller, provider, depth := r.Module, r.Module.Provider, r.Depth()
	isFirst := r.loan.site.Source == nil // or else a provided function has called back
	if isFirst {
		board, marks, wasSandboxed := provider.Globals[value.BoardSlot], provider.Marks, provider.Sandboxed
		r.loan = loan{r.Site(), caller.Globals[value.BoardSlot]}
		provider.Globals[value.BoardSlot], provider.Marks, provider.Sandboxed = r.loan.board, caller.Marks, true
		r.followInstead(caller, provider)
		defer func() {
			r.followInstead(provider, caller)
			provider.Globals[value.BoardSlot], provider.Marks, provider.Sandboxed, r.loan = board, marks, wasSandboxed, loan{}
		}()
	}
	before := caller.Globals[value.BoardSlot] == r.loan.board
	result, err := r.Call(provider.Globals[provider.Names[name]], slices.Clone(args)...)
	if err == nil && (!before || caller.Globals[value.BoardSlot] != r.loan.board) {
		err = fault.New("a function that is handed to %s may change the board only by the functions that the exercise provides", name)
	}
	r.loan.board = provider.Globals[value.BoardSlot]
	r.SetGlobal(value.BoardSlot, r.loan.board)
	r.SetMarks(provider.Marks)
	if err != nil {
		r.Unwind(depth)
		d := diag.From(err)
		d.Span, d.Fixes = diag.Span{}, nil
		return result, d
	}
	return result, nil
}

// followInstead makes the walk and the recordings that follow one module's board follow another's.
func (r *Run) followInstead(from, to *value.Module) {
	if r.Walk != nil && r.Walk.Module == from {
		r.Walk.Module = to
	}
	for _, recording := range r.Recordings {
		if recording.Module == from {
			recording.Module = to
		}
	}
}
