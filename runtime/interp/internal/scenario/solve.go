package scenario

import (
	"time"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Solve is the expression solve.
func Solve(s *ast.Solve) Action {
	return func(m *vm.Machine, args []value.Value) (value.Value, error) {
		solver, err := solverFor(m, s, args[0])
		if err != nil {
			return value.None(), err
		}
		var goal worlds.Board
		if s.To != nil {
			if goal, err = operandOrCurrent(m, "solve ... to", s.To, args[1]); err != nil {
				return value.None(), err
			}
		}
		var within time.Duration
		if s.Within != nil {
			if within, err = seconds(args[2]); err != nil {
				return value.None(), at(s.Within, err)
			}
		}
		search := func() (value.Value, error) {
			solution, err := Search(m, solver, goal, within)
			if err != nil {
				return value.None(), err
			}
			return value.Of(solution), nil
		}
		// A declared world's search runs the script's own code, so it cannot be answered from memory.
		if m.Solver != nil && !solver.World().IsDeclared() {
			return m.Solver(m, search)
		}
		return search()
	}
}

// Search runs a solver, and tells the front end how it stands. The goal may be nil, and a time of 0 is the default.
func Search(m *vm.Machine, b worlds.Solver, goal worlds.Board, within time.Duration) (*worlds.Solution, error) {
	effort := world.Effort{Within: within}
	if m.InRule { // the search that called the rule has the front end's attention
		return worlds.Solve(m, b, goal, effort)
	}
	if err := m.Host.Emit(event.Progress{}); err != nil {
		return nil, err
	}
	// A front end that cannot show progress loses nothing by it, so the search goes on.
	effort.Progress = func(p world.Progress) { _ = m.Host.Emit(event.Progress{Progress: p}) }
	defer func() { _ = m.Host.Emit(event.Progress{Done: true}) }()
	return worlds.Solve(m, b, goal, effort)
}

func solverFor(m *vm.Machine, s *ast.Solve, on value.Value) (worlds.Solver, error) {
	b, err := operandOrCurrent(m, "solve", s.On, on)
	switch {
	case err != nil:
		return nil, err
	case s.Kind == "":
		return worlds.Need[worlds.Solver](&m.Account, b, "solve")
	}
	kind, err := kindNamed(m, s.Kind)
	if err != nil {
		return nil, err
	}
	return worlds.NeedSolver(&m.Account, b, kind)
}

func seconds(v value.Value) (time.Duration, error) {
	const longest = 100 * 365 * 24 * 60 * 60 // a century is as good as for ever, and fits a Duration
	f, isNumber := v.Number()
	if !isNumber || f < 0 {
		return 0, fault.Hinted("write it as in solve within 2.5", "within needs 0 or more seconds, not %s", value.Brief(v))
	}
	// To a solver a time of 0 means the default.
	return max(time.Duration(min(f, longest)*float64(time.Second)), 1), nil
}

// Announce prints the solution of a solve statement, and makes it the global one.
func Announce(m *vm.Machine, args []value.Value) (value.Value, error) {
	solution, _ := value.As[*worlds.Solution](args[0])
	if err := catchUp(m); err != nil {
		return value.None(), err
	}
	if b, err := current(m, "solve"); err == nil && isRecording(m) {
		if route := solution.Route(b); route != nil {
			if err := record(m, scene.Frame{Board: b, Caption: solution.Headline(), Route: route}); err != nil {
				return value.None(), err
			}
		}
	}
	m.Module.Globals[value.SolutionSlot] = args[0]
	err := m.Host.Print(solution.String() + "\n")
	if advice := solution.Advice(); advice != nil && err == nil {
		advice.Span = m.Site()
		err = worlds.Warn(m, advice)
	}
	return value.None(), err
}
