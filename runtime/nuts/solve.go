package nuts

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/exact"
	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
	"github.com/gridlang/gridlang/runtime/world"
)

// MaxNuts is the most nuts that Solve takes on.
const MaxNuts = 100_000

// Solution is a walk that collects every nut and ends at home.
type Solution struct {
	Moves   []world.Dir
	Order   []world.Cell // the nuts, as the moves collect them
	Optimal bool         // whether it is proven that no walk is shorter
	Bound   int          // no walk is shorter than this
}

// Solve returns the shortest walk that it can find.
func Solve(ctx context.Context, b Board, effort world.Effort) (Solution, error) {
	if !b.hasLarry {
		return Solution{}, ErrNoLarry
	}
	if b.nuts > MaxNuts {
		return Solution{}, fmt.Errorf("the board has %d nuts, which is past the limit of 100,000 nuts to solve", b.nuts)
	}
	m := meter.Start(ctx, effort)
	sites := []world.Cell{b.larry}
	forced := b.larry != b.home
	if forced {
		sites = append(sites, b.home)
	}
	sites = append(sites, b.Nuts()...)
	n := len(sites)
	var s Solution
	for _, c := range sites {
		d, ok, err := b.Distance(ctx, b.larry, c, effort.Budget)
		if err != nil {
			return Solution{}, err
		}
		if !ok && c == b.home {
			return Solution{}, &world.UnsolvableError{Reason: fmt.Sprintf("walls cut off Larry's home at %v", c)}
		}
		if !ok {
			return Solution{}, &world.UnsolvableError{Reason: fmt.Sprintf("walls cut off the nut at %v", c)}
		}
		s.Bound = max(s.Bound, d)
	}
	stops := b.Nuts()
	if n <= exact.MaxNodes && b.nuts > 1 {
		p := exact.Problem{N: n, Dist: make([]int32, n*n), Forced: forced}
		for i := range n {
			for j := range i {
				d, _, _ := b.Distance(context.Background(), sites[i], sites[j], nil)
				if forced && i == 1 {
					d = 0
				}
				p.Dist[i*n+j], p.Dist[j*n+i] = int32(d), int32(d)
			}
		}
		r := exact.Solve(m, p)
		stops, s.Bound = nil, r.Bound
		for _, i := range r.Tour {
			stops = append(stops, sites[i])
		}
	}
	at := b.larry
	for _, c := range append(stops, b.home) {
		for _, dir := range terrain.Route(b.ground(), at, c) {
			s.Moves, at = append(s.Moves, dir), at.Next(dir)
			if b.At(at) == '#' && !slices.Contains(s.Order, at) {
				s.Order = append(s.Order, at)
			}
		}
	}
	if b.nuts <= 1 {
		s.Bound = len(s.Moves)
	}
	s.Optimal = s.Bound == len(s.Moves)
	return s, m.Err()
}
