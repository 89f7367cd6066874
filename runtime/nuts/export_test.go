package nuts

import (
	"context"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/tour"
	"github.com/gridlang/gridlang/runtime/world"
)

// SolveBySearch solves a board of at least 3 nuts as if it had too many for a
// proof, with or without a table of distances.
func SolveBySearch(b Board, tabled bool, effort world.Effort) (Solution, error) {
	f, err := newInstance(meter.Start(context.Background(), effort), b)
	if err != nil {
		return Solution{}, err
	}
	sites := f.sparseSpace()
	if tabled {
		if sites, err = f.distanceMatrix(); err != nil {
			return Solution{}, err
		}
	}
	s := newSolver(f)
	err = s.search(sites, tour.UntilStalled)
	return s.solution(), err
}
