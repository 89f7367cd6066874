// Package solver decides which methods work on a position, and in what order.
//
// Two kinds of search close in on the answer. One finds solutions, ever shorter.
// The other rules out lengths, ever longer, until it finds a solution itself or
// meets the best one known. They take turns by a schedule that depends on the
// position alone. Time can only cut that schedule short, so a proven answer is
// the same on every run. What is found outside the schedule is kept as a fallback.
package solver

import (
	"context"
	"sync"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/approx"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/idastar"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/pdb"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// Stage names for progress reports.
const (
	building   msg.Text = "building tables"
	searching  msg.Text = "searching"
	shortening msg.Text = "shortening"
)

// The work that an IDA* search does between looks at the meter: alone, and beside another.
const (
	slice     = 20_000
	raceSlice = 50_000
)

// Answer is what is known of a position's shortest solution.
type Answer struct {
	Moves []world.Dir // the best solution found, or nil
	Bound int         // no solution is shorter
}

// Proven reports whether the moves are known to be a shortest solution.
func (a Answer) Proven() bool { return a.Moves != nil && len(a.Moves) == a.Bound }

type solver struct {
	Answer
	start    position.Position
	effort   world.Effort
	meter    *meter.Meter
	fallback []world.Dir // the best solution found outside the schedule
	proving  int64       // the work that prove has done

	// The IDA* searches. Only a large board that is not easy has one from the goal.
	fromStart, fromGoal *idastar.Search
}

// Solve searches for the shortest solution of a solvable position. Its error is
// the context's or world.ErrBudget, and comes with the answer so far.
func Solve(ctx context.Context, p position.Position, effort world.Effort) (Answer, error) {
	s := solver{start: p, effort: effort, meter: meter.Start(ctx, effort), fromStart: idastar.New(p)}
	s.Bound = s.fromStart.Bound()
	switch cells := len(p.Homes); {
	case s.meter.Charge(int64(cells)) != nil:
	case cells < pdb.MinCells:
		for !s.Proven() && s.meter.Charge(s.runIDAStar()) == nil {
		}
	case cells <= pdb.MaxCells:
		s.solveByPatterns(ctx)
	default:
		s.solveLarge()
	}
	if !s.Proven() {
		s.useFallback()
	}
	return s.Answer, s.meter.Err()
}

func (s *solver) report(stage msg.Text) {
	s.meter.Report(msg.New(stage), len(s.best()), s.Bound)
}

// best returns the shortest solution found, in the schedule or outside it.
func (s *solver) best() []world.Dir { return shorter(s.Moves, s.fallback) }

// updateBest takes a solution if it is the shortest so far.
func (s *solver) updateBest(moves []world.Dir) { s.Moves = shorter(s.Moves, moves) }

// shorter returns the shorter of two solutions, or the first of equals. Either may be nil.
func shorter(first, second []world.Dir) []world.Dir {
	if first == nil || second != nil && len(second) < len(first) {
		return second
	}
	return first
}

// runIDAStar runs the IDA* search for a slice at most, and returns the work done.
// An iteration can be far smaller from one end than from the other, so if there is a
// search from the goal, the two race, and the loser skips the rest of its iteration.
func (s *solver) runIDAStar() int64 {
	if s.fromGoal == nil {
		moves, spent := s.fromStart.Run(slice)
		s.updateBest(moves)
		s.Bound = s.fromStart.Bound()
		return spent
	}
	var forward, back []world.Dir
	var spentForward, spentBack int64
	var group sync.WaitGroup
	s.fromStart.RaiseBound(s.Bound)
	s.fromGoal.RaiseBound(s.Bound)
	group.Go(func() { back, spentBack = s.fromGoal.Run(raceSlice) })
	forward, spentForward = s.fromStart.Run(raceSlice)
	group.Wait()
	s.updateBest(forward)
	s.updateBest(approx.Reversed(back))
	s.Bound = max(s.fromStart.Bound(), s.fromGoal.Bound())
	return spentForward + spentBack
}

// prove gives the IDA* search a turn of so many units, and returns the work done.
func (s *solver) prove(units int64) (spent int64) {
	for spent < units && !s.Proven() {
		work := s.runIDAStar()
		spent, s.proving = spent+work, s.proving+work
		if !s.meter.Spend(work) {
			break
		}
		s.report(searching)
	}
	return spent
}

// A beam looks for a solution, and reports whether it had the time that it needed.
type beam func(position.Position) (moves []world.Dir, complete bool)

// fromBothEnds runs a beam from a position's start and another from its goal. It
// returns the shorter solution, and whether both were complete.
func (s *solver) fromBothEnds(p position.Position, run beam) (moves []world.Dir, complete bool) {
	var forward []world.Dir
	var group sync.WaitGroup
	group.Go(func() { forward, complete = run(p) })
	if s.meter.Counted() {
		group.Wait() // work must be charged in one order
	}
	back, backComplete := run(p.Inverse())
	group.Wait()
	return shorter(forward, approx.Reversed(back)), complete && backComplete
}

// beams runs the beams of package approx from both ends.
func (s *solver) beams(width int) (moves []world.Dir, complete bool) {
	return s.fromBothEnds(s.start, func(p position.Position) ([]world.Dir, bool) {
		return approx.BeamSearch(s.meter, p, width, func() { s.report(shortening) })
	})
}

// keep takes what scheduled beams have found, and reports whether the schedule can
// go on. What they found when they were cut short is only a fallback.
func (s *solver) keep(moves []world.Dir, complete bool) bool {
	if complete {
		s.updateBest(moves)
	} else {
		s.fallback = shorter(s.fallback, moves)
	}
	return complete
}

// useFallback ends a search that has no proof. The fallback is never called proven,
// since with more time other moves of that length might have been given.
func (s *solver) useFallback() {
	if s.updateBest(s.fallback); s.Proven() {
		s.Bound -= min(2, s.Bound)
	}
}
