package nuts

import (
	"fmt"
	"slices"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/cores"
	"github.com/gridlang/gridlang/runtime/nuts/internal/exact"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
	"github.com/gridlang/gridlang/runtime/nuts/internal/tour"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// Up to alwaysTabled sites, no way round walls is quicker than a table.
	alwaysTabled = 32

	// quickTable is the work of a table that is made however little time is allowed.
	quickTable = meter.UnitsPerSecond / 50
)

// A field is a board seen as a travelling salesman's problem. Site 0 is Larry.
// If he is away from home then site 1 is his home, and a tour must close by
// going from there to site 0, for nothing. The other sites are the nuts.
type field struct {
	meter *meter.Meter
	board Board
	sites []world.Cell
	away  bool

	chart     *terrain.Chart // nil without walls, as is flood
	flood     *terrain.Flood
	floodCost int64   // the work of measuring from one site to all
	fromLarry []int32 // the distance of each site
}

// survey lists a board's sites, and makes sure that Larry can reach them all.
func survey(m *meter.Meter, b Board) (*field, error) {
	f := &field{meter: m, board: b, sites: []world.Cell{b.larry}, away: b.larry != b.home}
	if f.away {
		f.sites = append(f.sites, b.home)
	}
	f.sites = append(f.sites, b.Nuts()...)
	setUp := int64(len(f.sites) + b.rows*b.cols/256)
	if b.walls > 0 {
		f.chart = terrain.NewChart(b.ground(), f.sites)
		f.flood = terrain.NewFlood(f.chart)
		setUp += f.chart.Area() / 16
	}
	if err := m.Charge(setUp); err != nil {
		return nil, err
	}
	f.fromLarry = make([]int32, len(f.sites))
	err := f.measure(f.flood, 0, f.fromLarry, func(units int64) error {
		f.floodCost += units
		return m.Charge(units)
	})
	if err != nil {
		return nil, err
	}
	if v := slices.Index(f.fromLarry, terrain.Unreachable); v >= 0 {
		return nil, f.cutOff(f.sites[v])
	}
	return f, nil
}

func (f *field) cutOff(c world.Cell) error {
	what := "the nut"
	if c == f.board.home {
		what = "Larry's home"
	}
	return &world.UnsolvableError{Reason: fmt.Sprintf("walls cut off %s at %v", what, c)}
}

// measure fills in the distances from one site to the first len(distances) sites.
func (f *field) measure(flood *terrain.Flood, from int, distances []int32, pay terrain.Pay) error {
	if f.chart != nil {
		return flood.Measure(int32(from), distances, pay)
	}
	for v := range distances {
		distances[v] = int32(terrain.KingMoves(f.sites[from], f.sites[v]))
	}
	return pay(int64(len(distances) / 8))
}

// suitsProof reports whether a proof is within reach. It needs a table of all
// the distances, which among walls may take up to half the time.
func (f *field) suitsProof() bool {
	n := len(f.sites)
	allowed := int64(f.meter.Allowed() / (time.Second / meter.UnitsPerSecond))
	if f.meter.Counted() {
		allowed /= 2 // the work of both cores counts
	}
	return n <= alwaysTabled || n <= exact.MaxNodes && int64(n)*f.floodCost <= max(quickTable, allowed)
}

// plainBound returns a lower bound that takes no search: every nut takes a
// move, and Larry must get to the farthest site.
func (f *field) plainBound() int {
	bound := int(slices.Max(f.fromLarry))
	if !f.away {
		bound *= 2
	}
	if f.board.nuts > 0 {
		bound = max(bound, f.board.nuts+1)
	}
	return bound
}

// slowToWalk reports whether turning a tour into moves may take so long that it
// cannot be left until the solver is told to stop.
func (f *field) slowToWalk() bool { return int64(len(f.sites))*f.floodCost > 4*walkingGrace }

// table measures all pairs of sites, on two cores if that takes long.
func (f *field) table() (space.Table, error) {
	n := len(f.sites)
	t := space.Table{N: n, Dist: make([]int32, n*n)}
	fillRows := func(flood *terrain.Flood, first, step int) {
		for a := first; a < n && f.measure(flood, a, t.Dist[a*n:][:a], f.meter.Charge) == nil; {
			a += step
		}
	}
	if f.chart != nil && int64(n)*f.floodCost > quickTable/16 {
		cores.Both(f.meter, func() { fillRows(f.flood, 1, 2) }, func() { fillRows(terrain.NewFlood(f.chart), 2, 2) })
	} else {
		fillRows(f.flood, 1, 1)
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

func (f *field) sparseSpace() space.Space {
	if f.chart == nil {
		return space.NewOpen(f.sites)
	}
	return space.NewRoads(f.chart)
}

// problem puts the field to the search for a short tour.
func (f *field) problem(sites space.Space) (tour.Problem, error) {
	p := tour.Problem{Space: sites, Forced: f.away, FromStart: f.fromLarry, FromEnd: f.fromLarry}
	if !f.away {
		return p, nil
	}
	p.FromEnd = make([]int32, len(f.sites))
	return p, f.measure(f.flood, 1, p.FromEnd, f.meter.Charge)
}
