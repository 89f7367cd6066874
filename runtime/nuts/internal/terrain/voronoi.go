package terrain

import (
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/world"
)

// This file finds the lightest spanning tree over all pairs of sites with one
// search of the board. All the sites flood at once, each starting late by its
// penalty, and each cell goes to the site that gets there first. Where two
// regions touch there is a way between their sites. Mehlhorn showed that these
// ways hold a lightest tree: a shortest way between any two sites passes from
// region to region, and each such border gives an edge no heavier than it.

const (
	// UnitsPerBorderCell is the work of Borders for each cell of the board.
	UnitsPerBorderCell = 2

	cellsPerPayment = 1 << 14

	// The owners of cells that no site has claimed.
	closed, unclaimed = -2, -1
)

// Regions divides a chart among its sites, which must all be connected. It
// keeps its memory from one division to the next.
type Regions struct {
	chart  *Chart
	width  int // of the board with a closed rim
	claims []claim
}

// A claim is the site that a cell belongs to, and the moves from there.
type claim struct{ owner, moves int32 }

// NewRegions returns the regions of a chart.
func NewRegions(c *Chart) *Regions { return &Regions{chart: c, width: c.cols + 2} }

// Borders returns distinct edges that hold a lightest spanning tree under the
// penalties. Each is as long as some way between its sites.
func (r *Regions) Borders(p graph.Penalties, pay Pay) ([]graph.Edge, error) {
	if err := r.clear(pay); err != nil {
		return nil, err
	}
	if err := r.divide(p, pay); err != nil {
		return nil, err
	}
	var b borders
	for row := range r.chart.rows {
		r.scan(row, &b)
		if err := pay(int64(r.width) / 4); err != nil {
			return nil, err
		}
	}
	// A site that starts too late loses its own cell, and borders only on the winner.
	for v, site := range r.chart.sites {
		if c := r.claims[r.index(site)]; c.owner != int32(v) {
			b.add(int32(v), c.owner, c.moves)
		}
	}
	return graph.Distinct(len(p), b.edges), nil
}

func (r *Regions) index(at world.Cell) int { return (at.Row+1)*r.width + at.Col + 1 }

func (r *Regions) clear(pay Pay) error {
	if r.claims == nil {
		r.claims = make([]claim, (r.chart.rows+2)*r.width)
	}
	for row := -1; row <= r.chart.rows; row++ {
		for col := -1; col <= r.chart.cols; col++ {
			at, owner := world.Cell{Row: row, Col: col}, int32(closed)
			if r.chart.isOpen(at) {
				owner = unclaimed
			}
			r.claims[r.index(at)].owner = owner
		}
		if err := pay(int64(r.width) / 4); err != nil {
			return err
		}
	}
	return nil
}

// divide is breadth-first search. Its queue stays in order of weight because
// every move weighs the same, and each site joins when its turn has come.
func (r *Regions) divide(p graph.Penalties, pay Pay) error {
	claims, waiting, w := r.claims, graph.Ranking(p), r.width
	var queue, next []int32
	join := func() {
		if i := r.index(r.chart.sites[waiting[0]]); claims[i].owner == unclaimed {
			claims[i], next = claim{owner: waiting[0]}, append(next, int32(i))
		}
		waiting = waiting[1:]
	}
	for visits := 1; len(next) > 0 || len(waiting) > 0; {
		if len(next) == 0 {
			join()
		}
		queue, next = next, queue[:0]
		for _, i := range queue {
			onward := claim{claims[i].owner, claims[i].moves + 1}
			for len(waiting) > 0 && p[waiting[0]] <= p[onward.owner]+int64(onward.moves)*graph.Scale {
				join()
			}
			for _, offset := range [...]int{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1} {
				if j := int(i) + offset; claims[j].owner == unclaimed {
					claims[j], next = onward, append(next, int32(j))
				}
			}
			if visits++; visits%cellsPerPayment == 0 {
				if err := pay(cellsPerPayment * 3 / 2); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// scan finds where the cells of a row touch other regions, to the right or below.
func (r *Regions) scan(row int, b *borders) {
	start := r.index(world.Cell{Row: row})
	for i := start; i < start+r.chart.cols; i++ {
		c := r.claims[i]
		if c.owner < 0 {
			continue
		}
		for _, offset := range [...]int{1, r.width - 1, r.width, r.width + 1} {
			if other := r.claims[i+offset]; other.owner != c.owner && other.owner >= 0 {
				b.add(c.owner, other.owner, c.moves+1+other.moves)
			}
		}
	}
}

const recentBits = 13

// borders collects edges. Most repeat one that was added a moment ago, and a
// small hash table merges those.
type borders struct {
	edges  []graph.Edge
	recent [1 << recentBits]int32 // indexes of edges
}

func (b *borders) add(from, to, length int32) {
	from, to = min(from, to), max(from, to)
	slot := &b.recent[(uint32(from)*0x9E3779B1+uint32(to)*0x85EBCA6B)>>(32-recentBits)]
	if int(*slot) < len(b.edges) {
		if e := &b.edges[*slot]; e.A == from && e.B == to {
			e.Length = min(e.Length, length)
			return
		}
	}
	*slot = int32(len(b.edges))
	b.edges = append(b.edges, graph.Edge{A: from, B: to, Length: length})
}
