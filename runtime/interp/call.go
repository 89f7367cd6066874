package interp

import (
	"context"
	"strings"

	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// Function is a function of a script's, for a front end to call.
type Function struct {
	session  *Session
	function *value.Function
	routine  *vm.Routine
}

// Function returns the script's function that a global holds, or nil if there is none.
func (s *Session) Function(name string) *Function {
	slot, ok := s.globals[name]
	if !ok || !s.module.Globals[slot].Is(value.KindFunction) {
		return nil
	}
	function := s.module.Globals[slot].Function()
	routine, compiled := function.Code.(*vm.Routine)
	if !compiled {
		return nil
	}
	return &Function{s, function, routine}
}

// Takes reports whether the function can be called with so many arguments.
func (f *Function) Takes(count int) bool {
	return len(f.routine.Params)-f.routine.Optional <= count && count <= len(f.routine.Params)
}

// Argument is a value for a call.
type Argument = value.Value

// Int returns an int as an argument.
func Int(n int64) Argument { return value.Int(n) }

// String returns a string as an argument. Bytes that are not UTF-8 become the replacement character.
func String(s string) Argument { return value.String(strings.ToValidUTF8(s, "\uFFFD")) }

// Result is what a call has returned.
type Result struct {
	Value
	Printed string // the whole of it, as print shows it
}

// Call calls the function, within the limits of one run. What it does to the
// globals and the random numbers stays done, also after an error.
func (f *Function) Call(ctx context.Context, args ...Argument) (Result, error) {
	const longest = 200
	s := f.session
	r := run.New(ctx, s.host, s.limits)
	result, err := guarded(r, f.function, args...)
	s.showNearby(r, err, false)
	if s.limits.Uncounted = r.Uncounted(); err != nil {
		return Result{}, err
	}
	printed, err := value.Text(&r.Account, result)
	if err != nil {
		return Result{}, err
	}
	return Result{describe(result, longest), printed.Str()}, nil
}
