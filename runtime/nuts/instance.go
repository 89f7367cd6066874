package nuts

import (
	"slices"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/exact"
	"github.com/gridlang/gridlang/runtime/nuts/internal/parallel"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
	"github.com/gridlang/gridlang/runtime/nuts/internal/tour"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// Up to alwaysMatrixSites sites, a full distance matrix is the quickest way to
	// deal with walls.
	alwaysMatrixSites = 32

	// cheapMatrixWork is the work of a distance matrix that is made however little time is allowed.
	cheapMatrixWork = meter.UnitsPerSecond / 50

	// proofTimeAtThousand is about what an easy proof for 1000 sites takes. It grows
	// with the fourth power of their number.
	proofTimeAtThousand = 4 * time.Second
)

// An instance is a board seen as a travelling salesman problem. Site 0 is Larry.
// If he is away from home then site 1 is his home, and the open path is made a
// tour by forcing an edge of length 0 from there back to site 0. The other sites
// are the nuts.
type instance struct {
	meter *meter.Meter
	board Board
	sites []world.Cell
	away  bool

	bitboard  *terrain.Bitboard // nil without walls, as is bfs
	bfs       *terrain.BFS
	bfsCost   int64   // the work of measuring from one site to all
	fromLarry []int32 // the distance of each site
}

// newInstance lists a board's sites, and makes sure that Larry can reach them all.
func newInstance(m *meter.Meter, b Board) (*instance, error) {
	f := &instance{meter: m, board: b, sites: []world.Cell{b.larry}, away: b.larry != b.home}
	if f.away {
		f.sites = append(f.sites, b.home)
	}
	f.sites = append(f.sites, b.Nuts()...)
	setUp := int64(len(f.sites) + b.rows*b.cols/256)
	if b.walls > 0 {
		f.bitboard = terrain.NewBitboard(b.terrain(), f.sites)
		f.bfs = terrain.NewBFS(f.bitboard)
		setUp += f.bitboard.Area() / 16
	}
	if err := m.Charge(setUp); err != nil {
		return nil, err
	}
	f.fromLarry = make([]int32, len(f.sites))
	err := f.distancesFrom(f.bfs, 0, f.fromLarry, func(units int64) error {
		f.bfsCost += units
		return m.Charge(units)
	})
	if err != nil {
		return nil, err
	}
	if v := slices.Index(f.fromLarry, terrain.Unreachable); v >= 0 {
		return nil, f.unreachableError(f.sites[v])
	}
	return f, nil
}

func (f *instance) unreachableError(c world.Cell) error {
	if c == f.board.home {
		return world.NewUnsolvableError(msg.New("walls cut off Larry's home at %v", c))
	}
	return world.NewUnsolvableError(msg.New("walls cut off the nut at %v", c))
}

// distancesFrom fills in the distances from one site to the first len(distances) sites.
func (f *instance) distancesFrom(bfs *terrain.BFS, from int, distances []int32, charge terrain.ChargeFunc) error {
	if f.bitboard != nil {
		return bfs.Distances(int32(from), distances, charge)
	}
	for v := range distances {
		distances[v] = int32(terrain.KingMoves(f.sites[from], f.sites[v]))
	}
	return charge(int64(len(distances) / 8))
}

// largeProofIsFeasible reports whether the time allowed gives a proof a fair chance.
// With less, the search makes better use of it.
func (f *instance) largeProofIsFeasible() bool {
	n := len(f.sites)
	thousands := float64(n) / 1000
	needed := time.Duration(float64(proofTimeAtThousand) * thousands * thousands * thousands * thousands)
	return n > exact.MaxSmallNodes && n <= exact.MaxNodes && f.meter.Allowed() >= needed && f.matrixIsAffordable()
}

// matrixIsAffordable reports whether there is time for the matrix of all the distances,
// which a proof needs. Among walls it may take up to half the time.
func (f *instance) matrixIsAffordable() bool {
	n := len(f.sites)
	allowed := int64(f.meter.Allowed() / (time.Second / meter.UnitsPerSecond))
	if f.meter.Counted() {
		allowed /= 2 // the work of both cores counts
	}
	return n <= alwaysMatrixSites || int64(n)*f.bfsCost <= max(cheapMatrixWork, allowed)
}

// trivialBound returns a lower bound that takes no search: every nut takes a
// move, and Larry must get to the farthest site.
func (f *instance) trivialBound() int {
	bound := int(slices.Max(f.fromLarry))
	if !f.away {
		bound *= 2
	}
	if f.board.nuts > 0 {
		bound = max(bound, f.board.nuts+1)
	}
	return bound
}

// slowToExpand reports whether turning a tour into moves may take so long that it
// cannot be left until the solver is told to stop.
func (f *instance) slowToExpand() bool { return int64(len(f.sites))*f.bfsCost > 4*expansionGrace }

// distanceMatrix measures all pairs of sites, on two cores if that takes long.
func (f *instance) distanceMatrix() (space.Matrix, error) {
	n := len(f.sites)
	t := space.Matrix{N: n, Dist: make([]int32, n*n)}
	fillRows := func(bfs *terrain.BFS, first, step int) {
		for a := first; a < n && f.distancesFrom(bfs, a, t.Dist[a*n:][:a], f.meter.Charge) == nil; {
			a += step
		}
	}
	if f.bitboard != nil && int64(n)*f.bfsCost > cheapMatrixWork/16 {
		parallel.Both(f.meter, func() { fillRows(f.bfs, 1, 2) }, func() { fillRows(terrain.NewBFS(f.bitboard), 2, 2) })
	} else {
		fillRows(f.bfs, 1, 1)
	}
	if f.away {
		t.Dist[n] = 0
	}
	for a := range n {
		for b := range a {
			t.Dist[b*n+a] = t.Dist[a*n+b]
		}
	}
	return t, f.meter.Err()
}

// sparseSpace returns a space that needs no matrix of all the distances.
func (f *instance) sparseSpace() space.Space {
	if f.bitboard == nil {
		return space.NewChebyshev(f.sites)
	}
	return space.NewWalled(f.bitboard)
}

// problem returns the instance in the form that package tour takes.
func (f *instance) problem(sites space.Space) (tour.Problem, error) {
	p := tour.Problem{Space: sites, Forced: f.away, FromStart: f.fromLarry, FromEnd: f.fromLarry}
	if !f.away {
		return p, nil
	}
	p.FromEnd = make([]int32, len(f.sites))
	return p, f.distancesFrom(f.bfs, 1, p.FromEnd, f.meter.Charge)
}
