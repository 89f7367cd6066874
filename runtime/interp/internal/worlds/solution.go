package worlds

import (
	"errors"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// Solution is a solver's answer, which may be that there is none, or that it gave up.
type Solution struct {
	value.Header
	start   Board
	hadGoal bool // the script named the goal
	outcome Outcome
	moves   Moves
	optimal bool
	bound   int64                 // no solution costs less
	reason  msg.Message           // why there are no moves, or why they are not proven optimal; may be empty
	extra   fieldTable[*Solution] // the fields that only its world's solutions have

	isTour bool         // it is a walk over the board
	from   world.Cell   // where a tour starts
	order  []world.Cell // what a tour collects

	searchResult // of a declared world
}

// Outcome is how a search ended.
type Outcome uint8

// The outcomes.
const (
	Found      Outcome = iota
	Impossible         // it is proven that there is no solution
	GaveUp             // time or memory ran out first
)

// Solve solves a board. The goal may be nil and the method empty. If it is stopped, its error tells of the best answer so far.
func Solve(r *run.Run, b Solver, goal Board, method Method, effort world.Effort) (s *Solution, err error) {
	effort.Budget = r.Budget()
	if method == "" {
		s, err = b.solve(r, goal, effort)
	} else if declared, ok := b.(*declaredBoard); ok {
		s, err = declared.solveBy(r, goal, method, effort)
	} else {
		return nil, fault.New("solve by %s is for a declared world, but this is %s", method, describe(b)).
			WithHint("leave out by %s: this kind of board has a solver of its own", method)
	}
	if unsolvable, ok := errors.AsType[*world.UnsolvableError](err); ok {
		s.outcome, s.reason, err = Impossible, unsolvable.SayReason(), nil
	}
	if err == nil {
		s.start, s.hadGoal = b, goal != nil
		return s, r.Alloc(s.Extent())
	}
	if s != nil && s.moves.Len() > 0 {
		return nil, fault.Saying(msg.Of(err)).Because(err).WithDetail(msg.New("the best so far: %s", s.Headline()))
	}
	return nil, err
}

// Outcome returns how the search ended.
func (s *Solution) Outcome() Outcome { return s.outcome }

// Moves returns the moves, of which there are none unless the outcome is Found.
func (s *Solution) Moves() Moves { return s.moves }

// Optimal reports whether it is proven that no solution is cheaper.
func (s *Solution) Optimal() bool { return s.optimal }

// Reason returns why there are no moves, or why they are not proven optimal. It may be empty.
func (s *Solution) Reason() msg.Message { return msg.Lines(s.reason, s.evidence) }

// Cost returns what the moves cost together: their number, unless the world gives them costs.
func (s *Solution) Cost() int64 {
	if s.hasCosts {
		return s.cost
	}
	return int64(s.moves.Len())
}

// Headline returns the length, and what is proven of it.
func (s *Solution) Headline() msg.Message {
	n := s.moves.Len()
	length := msg.Plural(n, "%d move", "%d moves", n)
	if s.hasCosts {
		length = msg.Plural(n, "%d move at a cost of %d", "%d moves at a cost of %d", n, s.cost)
	}
	switch {
	case s.outcome == Impossible:
		return msg.New("no solution: %s", s.reason)
	case s.outcome == GaveUp:
		return msg.New("no answer: %s", s.reason)
	case s.optimal && s.estimated:
		return msg.New("%s, proven optimal (the proof rests on the estimate)", length)
	case s.optimal:
		return msg.New("%s, proven optimal", length)
	case !s.reason.IsZero():
		return msg.New("%s, not proven optimal: %s", length, s.reason)
	}
	return msg.New("%s, not proven optimal (at least %d are needed)", length, s.bound)
}

// Advice returns a warning, without its place, if the board has no solution
// but another of its world's usual goals is in reach. Otherwise it returns nil.
func (s *Solution) Advice() *diag.Diagnostic {
	const longest = 200
	b, isPuzzle := s.start.(*puzzleBoard)
	if !isPuzzle || s.outcome != Impossible || s.hadGoal {
		return nil
	}
	advice, goal := b.otherGoal()
	switch {
	case goal == nil:
		return nil
	case goal.Extent() > longest:
		return fault.New(advice).WithHint("if that is your goal, put it in a variable and write solve to goal")
	}
	return fault.New(advice).WithHint("if that is your goal, write solve to %s", goal.Inline(longest))
}

// Route returns the cells that the solution walks through, if it is a walk of Larry that starts on that board.
func (s *Solution) Route(b Board) []world.Cell {
	switch {
	case !s.isTour && s.walk == nil || s.moves.Len() == 0 || !s.start.Equal(b):
		return nil
	case s.walk != nil:
		return s.walk
	}
	route := append(make([]world.Cell, 0, s.moves.Len()+1), s.from)
	for i, move := range s.moves.dirs {
		route = append(route, route[i].Next(move))
	}
	return route
}

// In returns what the solve statement prints: the headline, and under it the moves.
func (s *Solution) In(language msg.Language) string {
	var out strings.Builder
	out.WriteString(msg.Lines(s.Headline(), s.evidence).In(language))
	separator := "\n"
	for i := range s.moves.Len() {
		out.WriteString(separator + s.moves.Text(i))
		separator = " "
	}
	return out.String()
}

// String implements value.Object.
func (s *Solution) String() string { return s.In(msg.English) }

// Type implements value.Object.
func (*Solution) Type() string { return "solution" }

// Inline implements value.Object.
func (s *Solution) Inline(int) string { return "<solution: " + s.Headline().String() + ">" }

// Equal implements value.Object.
func (s *Solution) Equal(other value.Object) bool {
	o, ok := other.(*Solution)
	return ok && s.optimal == o.optimal && s.bound == o.bound && s.reason.String() == o.reason.String() &&
		s.moves.equal(o.moves) && s.start.Equal(o.start)
}

// Hash implements value.Object.
func (s *Solution) Hash() uint64 { return s.start.Hash() + uint64(s.moves.Len()) }

// Extent implements value.Object.
func (s *Solution) Extent() int64 {
	return 128 + 3*int64(len(s.moves.dirs)) + 16*int64(len(s.moves.values)+len(s.order)+len(s.walk)-s.unpaidCells)
}

// Footprint implements value.Object.
func (s *Solution) Footprint() int64 { return s.Extent() + s.start.Footprint() }

// Memory implements value.Object.
func (s *Solution) Memory(sizer *value.Sizer) int64 {
	sizer.Add([]value.Value{value.Of(s.start)})
	sizer.Add(s.moves.values)
	const ownBytes = 256
	return ownBytes + s.Extent() + 16*int64(s.unpaidCells)
}

// Field implements value.Object.
func (s *Solution) Field(a *value.Account, name string) (value.Value, bool, error) {
	if v, ok, err := solutionFields.get(a, s, name); ok {
		return v, true, err
	}
	return s.extra.get(a, s, name)
}

// Fields implements value.Object.
func (s *Solution) Fields() []string { return append(solutionFields.names(), s.extra.names()...) }

// ifFound returns n if the solution has moves to count, and otherwise none.
func (s *Solution) ifFound(n int64) (value.Value, error) {
	if s.outcome != Found {
		return value.None(), nil
	}
	return value.Int(n), nil
}

var solutionFields = fieldTable[*Solution]{
	{name: "length", get: func(s *Solution, _ *value.Account) (value.Value, error) { return s.ifFound(int64(s.moves.Len())) }},
	{name: "moves", get: func(s *Solution, a *value.Account) (value.Value, error) { return s.moves.List(a) }},
	{name: "optimal", get: func(s *Solution, _ *value.Account) (value.Value, error) { return value.Bool(s.optimal), nil }},
	{name: "bound", get: func(s *Solution, _ *value.Account) (value.Value, error) {
		if s.outcome == Impossible {
			return value.None(), nil
		}
		return value.Int(s.bound), nil
	}},
	{name: "solvable", get: func(s *Solution, _ *value.Account) (value.Value, error) {
		if s.outcome == GaveUp {
			return value.None(), nil
		}
		return value.Bool(s.outcome == Found), nil
	}},
	{name: "reason", get: func(s *Solution, _ *value.Account) (value.Value, error) {
		if s.reason.IsZero() {
			return value.None(), nil
		}
		return value.String(s.Reason().String()), nil
	}},
}
