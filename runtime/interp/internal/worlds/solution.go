package worlds

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// Solution is a solver's answer, which may be that there is none.
type Solution struct {
	value.Header
	start   Board
	moves   []world.Dir
	optimal bool
	bound   int
	reason  string // why the board is unsolvable; "" if it is not

	isTour bool         // it is a walk over the board
	from   world.Cell   // where a tour starts
	order  []world.Cell // what a tour collects
}

// Solve solves a board. If it is stopped, its error tells of the best answer so far.
func Solve(a *value.Account, b Solver, goal Board, effort world.Effort) (*Solution, error) {
	effort.Budget = a.Budget()
	s, err := b.solve(a.Context(), goal, effort)
	if unsolvable, ok := errors.AsType[*world.UnsolvableError](err); ok {
		s.reason, err = unsolvable.Reason, nil
	}
	if err == nil {
		s.start = b
		return s, a.Alloc(s.Extent())
	}
	if s != nil && len(s.moves) > 0 {
		return nil, &diag.Diagnostic{Message: err.Error(), Cause: err, Detail: "the best so far: " + s.Headline()}
	}
	return nil, err
}

func (s *Solution) solvable() bool { return s.reason == "" }

// Headline returns the length, and what is proven of it.
func (s *Solution) Headline() string {
	switch {
	case !s.solvable():
		return "no solution: " + s.reason
	case s.optimal:
		return text.Count(len(s.moves), "move") + ", proven optimal"
	}
	return fmt.Sprintf("%s, not proven optimal (at least %d are needed)", text.Count(len(s.moves), "move"), s.bound)
}

// Route returns the cells that the solution walks through, if it is a tour of that board.
func (s *Solution) Route(b Board) []world.Cell {
	if !s.isTour || len(s.moves) == 0 || !s.start.Equal(b) {
		return nil
	}
	route := append(make([]world.Cell, 0, len(s.moves)+1), s.from)
	for i, move := range s.moves {
		route = append(route, route[i].Next(move))
	}
	return route
}

// String returns what the solve statement prints: the headline, and under it the moves.
func (s *Solution) String() string {
	var out strings.Builder
	out.WriteString(s.Headline())
	separator := "\n"
	for _, move := range s.moves {
		out.WriteString(separator + move.String())
		separator = " "
	}
	return out.String()
}

// Type implements value.Object.
func (*Solution) Type() string { return "solution" }

// Inline implements value.Object.
func (s *Solution) Inline(int) string { return "<solution: " + s.Headline() + ">" }

// Equal implements value.Object.
func (s *Solution) Equal(other value.Object) bool {
	o, ok := other.(*Solution)
	return ok && s.optimal == o.optimal && s.bound == o.bound && s.reason == o.reason &&
		slices.Equal(s.moves, o.moves) && s.start.Equal(o.start)
}

// Hash implements value.Object.
func (s *Solution) Hash() uint64 { return s.start.Hash() + uint64(len(s.moves)) }

// Extent implements value.Object.
func (s *Solution) Extent() int64 { return 128 + 3*int64(len(s.moves)) + 16*int64(len(s.order)) }

// Footprint implements value.Object.
func (s *Solution) Footprint() int64 { return s.Extent() + s.start.Footprint() }

// Memory implements value.Object.
func (s *Solution) Memory(sizer *value.Sizer) int64 {
	sizer.Add([]value.Value{value.Of(s.start)})
	return s.Extent()
}

// Field implements value.Object.
func (s *Solution) Field(a *value.Account, name string) (value.Value, bool, error) {
	return s.fields().get(a, s, name)
}

// Fields implements value.Object.
func (s *Solution) Fields() []string { return s.fields().names() }

func (s *Solution) fields() fieldTable[*Solution] {
	if s.isTour {
		return solutionFields
	}
	return solutionFields[:len(solutionFields)-1]
}

func (s *Solution) ifSolvable(n int) (value.Value, error) {
	if !s.solvable() {
		return value.None(), nil
	}
	return value.Int(n), nil
}

var solutionFields = fieldTable[*Solution]{
	{"length", func(s *Solution, _ *value.Account) (value.Value, error) { return s.ifSolvable(len(s.moves)) }},
	{"moves", func(s *Solution, a *value.Account) (value.Value, error) { return moveList(a, s.moves) }},
	{"optimal", func(s *Solution, _ *value.Account) (value.Value, error) { return value.Bool(s.optimal), nil }},
	{"bound", func(s *Solution, _ *value.Account) (value.Value, error) { return s.ifSolvable(s.bound) }},
	{"solvable", func(s *Solution, _ *value.Account) (value.Value, error) { return value.Bool(s.solvable()), nil }},
	{"reason", func(s *Solution, _ *value.Account) (value.Value, error) {
		if s.solvable() {
			return value.None(), nil
		}
		return value.String(s.reason), nil
	}},
	// Only a tour has this last one.
	{"order", func(s *Solution, a *value.Account) (value.Value, error) { return cellList(a, s.order) }},
}

func moveList(a *value.Account, moves []world.Dir) (value.Value, error) {
	return value.ListOf(a, uint64(len(moves)), 0, func(i int) value.Value { return moveValue(moves[i]) })
}
