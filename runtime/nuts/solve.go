package nuts

import (
	"context"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/exact"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
	"github.com/gridlang/gridlang/runtime/nuts/internal/tour"
	"github.com/gridlang/gridlang/runtime/world"
)

// MaxNuts is the most nuts that Solve takes on.
const MaxNuts = 100_000

const (
	// Up to alwaysProven nuts a proof takes no time, and is made whatever time is allowed.
	alwaysProven = 15

	// Up to quicklyProven nuts a proof is tried at once, unless the board is slow
	// to walk. Otherwise a search comes first, so that a proof that fails does not
	// cost the answer: a brief search up to likelyProven nuts, and beyond a full one.
	quicklyProven, likelyProven = 200, 400

	// largeProofSpare is more than the longest step of a large proof, so that it ends in time.
	largeProofSpare = time.Second / 4
)

// Solution is a walk that collects every nut and ends at home.
type Solution struct {
	Moves   []world.Dir
	Order   []world.Cell // the nuts, as the moves collect them
	Optimal bool         // whether it is proven that no walk is shorter
	Bound   int          // no walk is shorter than this
}

// Solve returns the shortest walk that it can find from where Larry stands,
// over all the nuts, to his home. Up to 15 nuts it is always proven shortest.
// With the same effort, a proven walk has the same moves on every run, whatever
// the number of cores.
//
// If walls cut off a nut or the home, the error is a *world.UnsolvableError. If
// the context ends or the budget is spent, that error comes with the best walk
// so far, or with the zero Solution if there is none yet.
func Solve(ctx context.Context, b Board, effort world.Effort) (Solution, error) {
	switch {
	case !b.hasLarry:
		return Solution{}, ErrNoLarry
	case b.nuts > MaxNuts:
		return Solution{}, msg.Error("the board has %d nuts, which is past the limit of 100,000 nuts to solve", b.nuts)
	}
	m := meter.Start(ctx, effort)
	f, err := newInstance(m, b)
	if err != nil {
		return Solution{}, err
	}
	s := newSolver(f)
	switch {
	case len(f.sites) <= exact.MaxSmallNodes && f.matrixIsAffordable():
		err = s.prove()
	case effort.Within == 0:
		err = s.search(f.sparseSpace(), tour.UntilStalled)
	case f.largeProofIsFeasible():
		err = s.proveLarge()
	default:
		err = s.search(f.sparseSpace(), tour.UntilTimeout)
	}
	if err != nil {
		return Solution{}, err
	}
	return s.solution(), m.Err()
}

// A solver chooses the methods for an instance, and keeps the best that they find.
// Its methods return an error only while there is no walk.
type solver struct {
	*instance
	expander expander

	bound  int
	tour   []int // the shortest so far, or nil
	length int   // of that tour, which may overstate its walk
	best   Solution
	found  bool // whether best holds a walk

	// A tour from a search that was cut short may not start a proof, since the
	// proven moves would then depend on the clock.
	cutShort bool
}

func newSolver(f *instance) *solver {
	return &solver{instance: f, expander: expander{instance: f}, bound: f.trivialBound()}
}

func (s *solver) solution() Solution {
	if s.found {
		s.best.Bound, s.best.Optimal = s.bound, s.bound == len(s.best.Moves)
	}
	return s.best
}

// updateBest keeps a tour's walk if it is the shortest yet. Of equal walks the first
// stays, so that a proven answer does not depend on who finished the proof.
func (s *solver) updateBest(order []int, length, bound int) {
	s.bound = max(s.bound, bound)
	if s.tour != nil && length >= s.length {
		return
	}
	s.tour, s.length = order, length
	if moves, ok := s.expander.expand(order, length); ok && (!s.found || len(moves) < len(s.best.Moves)) {
		s.best, s.found = Solution{Moves: moves, Order: s.collected(moves)}, true
	}
}

// prove builds the distance matrix and runs the exact solver, from a heuristic
// tour if the instance is large.
func (s *solver) prove() error {
	matrix, err := s.distanceMatrix()
	if err != nil {
		return err
	}
	if nuts := s.board.nuts; nuts > quicklyProven || nuts > alwaysProven && s.slowToExpand() {
		err = s.searchBeforeProof(matrix)
	}
	if err != nil || s.cutShort || s.tour != nil && (s.bound == s.length || !s.meter.Spend(0)) {
		return err
	}
	s.solveExactly(matrix, 0)
	return nil
}

// proveLarge searches until that stalls, which is often the end of a regular
// field, and gives the rest of the time to a proof.
func (s *solver) proveLarge() error {
	err := s.search(s.sparseSpace(), tour.UntilStalled)
	if err != nil || s.cutShort || s.bound == s.length {
		return err
	}
	if matrix, err := s.distanceMatrix(); err == nil && s.meter.Spend(0) {
		s.solveExactly(matrix, largeProofSpare)
	}
	return nil
}

// solveExactly runs the exact solver from the best tour so far, until only the spare time is left.
func (s *solver) solveExactly(matrix space.Matrix, spare time.Duration) {
	result := exact.Solve(s.meter, exact.Problem{N: matrix.N, Dist: matrix.Dist, Forced: s.away, Start: s.tour, Spare: spare})
	s.updateBest(result.Tour, result.Length, result.Bound)
}

func (s *solver) searchBeforeProof(matrix space.Matrix) error {
	rule := tour.Brief
	if s.board.nuts > likelyProven {
		rule = tour.UntilStalled
	}
	if s.bitboard == nil {
		return s.search(s.sparseSpace(), rule)
	}
	return s.search(matrix, rule)
}

// search walks its tour after each stage, so as to have an answer at hand if it
// is told to stop.
func (s *solver) search(sites space.Space, rule tour.StopRule) error {
	problem, err := s.problem(sites)
	if err != nil {
		return err
	}
	search, err := tour.NewSearch(s.meter, problem)
	if err != nil {
		return err
	}
	s.updateBest(search.Tour(), search.Length(), search.Bound())
	search.Prepare(rule)
	before := s.meter.Used()
	s.updateBest(search.Tour(), search.Length(), search.Bound())
	s.cutShort = !search.Improve(rule, s.meter.Used()-before) // the last walk will take about as long
	s.updateBest(search.Tour(), search.Length(), search.Bound())
	return nil
}
