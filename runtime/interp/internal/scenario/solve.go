package scenario

import (
	"time"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Solve is the expression solve.
func Solve(s *ast.Solve) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		solver, err := solverFor(r, s, args[0])
		if err != nil {
			return value.None(), err
		}
		var goal worlds.Board
		if s.To != nil {
			if goal, err = operandOrCurrent(r, "solve ... to", s.To, args[1]); err != nil {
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
			solution, err := Search(r, solver, goal, worlds.Method(s.By), within)
			if err != nil {
				return value.None(), err
			}
			return value.Of(solution), nil
		}
		// A declared world's search runs the script's own code, so it cannot be answered from memory.
		if r.Solver != nil && !solver.World().IsDeclared() {
			return r.Solver(r, search)
		}
		return search()
	}
}

// Search runs a solver, and tells the front end how it stands. The goal may be nil and
// the method empty, and a time of 0 is the default.
func Search(r *run.Run, b worlds.Solver, goal worlds.Board, method worlds.Method, within time.Duration) (*worlds.Solution, error) {
	effort := world.Effort{Within: within}
	if r.InRule { // the search that called the rule has the front end's attention
		return worlds.Solve(r, b, goal, method, effort)
	}
	if err := r.Host.Emit(event.Progress{}); err != nil {
		return nil, err
	}
	// A front end that cannot show progress loses nothing by it, so the search goes on.
	effort.Progress = func(p world.Progress) { _ = r.Host.Emit(event.Progress{Progress: p}) }
	defer func() { _ = r.Host.Emit(event.Progress{Done: true}) }()
	return worlds.Solve(r, b, goal, method, effort)
}

// Hint looks for some way to solve a board within a time: a cheapest one if that is quick, and otherwise any.
func Hint(r *run.Run, b worlds.Solver, within time.Duration) (*worlds.Solution, error) {
	quick := b.World().QuickMethod()
	if quick == "" {
		return Search(r, b, nil, "", within)
	}
	solution, err := Search(r, b, nil, "", within/2)
	if err != nil || solution.Outcome() != worlds.GaveUp {
		return solution, err
	}
	return Search(r, b, nil, quick, within/2)
}

func solverFor(r *run.Run, s *ast.Solve, on value.Value) (worlds.Solver, error) {
	b, err := operandOrCurrent(r, "solve", s.On, on)
	switch {
	case err != nil:
		return nil, err
	case s.Kind == "":
		return worlds.Need[worlds.Solver](&r.Account, b, "solve")
	}
	kind, err := kindNamed(r, s.Kind)
	if err != nil {
		return nil, err
	}
	return worlds.NeedSolver(&r.Account, b, kind)
}

func seconds(v value.Value) (time.Duration, error) {
	const longest = 100 * 365 * 24 * 60 * 60 // a century is as good as for ever, and fits a Duration
	f, isNumber := v.Number()
	if !isNumber || f < 0 {
		return 0, fault.New("within needs 0 or more seconds, not %s", value.Brief(v)).WithHint("write it as in solve within 2.5")
	}
	// To a solver a time of 0 means the default.
	return max(time.Duration(min(f, longest)*float64(time.Second)), 1), nil
}

// Announce prints the solution of a solve statement, and makes it the global one.
func Announce(r *run.Run, args []value.Value) (value.Value, error) {
	solution, _ := value.As[*worlds.Solution](args[0])
	if err := catchUp(r); err != nil {
		return value.None(), err
	}
	if b, ok := globalBoard(r.Module); ok && isRecording(r) {
		if route := solution.Route(b); route != nil {
			if err := record(r, scene.Frame{Board: b, Caption: solution.Headline(), Route: route}); err != nil {
				return value.None(), err
			}
		}
	}
	r.SetGlobal(value.SolutionSlot, args[0])
	err := r.Host.Print(solution.In(r.Language()) + "\n")
	if advice := solution.Advice(); advice != nil && err == nil {
		advice.Span = r.Site()
		err = worlds.Warn(r, advice)
	}
	return value.None(), err
}
