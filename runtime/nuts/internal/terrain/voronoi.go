package terrain

import (
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/world"
)

// This file finds a minimum spanning tree over all pairs of sites with one search
// of the board, by Mehlhorn's method. A breadth-first search starts from all the
// sites at once, each delayed by its penalty, and each cell goes to the site that
// gets there first: an additively weighted Voronoi diagram. Where two regions
// touch there is a path between their sites. These paths hold a minimum spanning
// tree, because a shortest path between any two sites passes from region to
// region, and each boundary that it crosses gives an edge no heavier than itself.

const (
	// UnitsPerVoronoiCell is the work of BoundaryEdges for each cell of the board.
	UnitsPerVoronoiCell = 2

	cellsPerCharge = 1 << 14

	// The owners of cells that no site has reached.
	closed, unlabelled = -2, -1
)

// Voronoi divides a bitboard among its sites, which must all be connected. It
// keeps its memory from one division to the next.
type Voronoi struct {
	board  *Bitboard
	width  int // of the board with a closed rim
	labels []label
}

// A label is the site that a cell belongs to, and the moves from there.
type label struct{ owner, moves int32 }

// NewVoronoi returns the regions of a bitboard.
func NewVoronoi(c *Bitboard) *Voronoi { return &Voronoi{board: c, width: c.cols + 2} }

// BoundaryEdges returns distinct edges that hold a lightest spanning tree under the
// penalties. Each is as long as some way between its sites.
func (r *Voronoi) BoundaryEdges(p graph.Penalties, charge ChargeFunc) ([]graph.Edge, error) {
	if err := r.clear(charge); err != nil {
		return nil, err
	}
	if err := r.partition(p, charge); err != nil {
		return nil, err
	}
	var b boundaries
	for row := range r.board.rows {
		r.scan(row, &b)
		if err := charge(int64(r.width) / 4); err != nil {
			return nil, err
		}
	}
	// A site that starts too late loses its own cell, and borders only on the winner.
	for v, site := range r.board.sites {
		if c := r.labels[r.index(site)]; c.owner != int32(v) {
			b.add(int32(v), c.owner, c.moves)
		}
	}
	return graph.Distinct(len(p), b.edges), nil
}

func (r *Voronoi) index(at world.Cell) int { return (at.Row+1)*r.width + at.Col + 1 }

func (r *Voronoi) clear(charge ChargeFunc) error {
	if r.labels == nil {
		r.labels = make([]label, (r.board.rows+2)*r.width)
	}
	for row := -1; row <= r.board.rows; row++ {
		for col := -1; col <= r.board.cols; col++ {
			at, owner := world.Cell{Row: row, Col: col}, int32(closed)
			if r.board.isOpen(at) {
				owner = unlabelled
			}
			r.labels[r.index(at)].owner = owner
		}
		if err := charge(int64(r.width) / 4); err != nil {
			return err
		}
	}
	return nil
}

// partition is breadth-first search. Its queue stays in order of weight because
// every move weighs the same, and each site joins when its turn has come.
func (r *Voronoi) partition(p graph.Penalties, charge ChargeFunc) error {
	labels, waiting, w := r.labels, graph.ArgSort(p), r.width
	var queue, next []int32
	join := func() {
		if i := r.index(r.board.sites[waiting[0]]); labels[i].owner == unlabelled {
			labels[i], next = label{owner: waiting[0]}, append(next, int32(i))
		}
		waiting = waiting[1:]
	}
	for visits := 1; len(next) > 0 || len(waiting) > 0; {
		if len(next) == 0 {
			join()
		}
		queue, next = next, queue[:0]
		for _, i := range queue {
			onward := label{labels[i].owner, labels[i].moves + 1}
			for len(waiting) > 0 && p[waiting[0]] <= p[onward.owner]+int64(onward.moves)*graph.Scale {
				join()
			}
			for _, offset := range [...]int{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1} {
				if j := int(i) + offset; labels[j].owner == unlabelled {
					labels[j], next = onward, append(next, int32(j))
				}
			}
			if visits++; visits%cellsPerCharge == 0 {
				if err := charge(cellsPerCharge * 3 / 2); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// scan finds where the cells of a row touch other regions, to the right or below.
func (r *Voronoi) scan(row int, b *boundaries) {
	start := r.index(world.Cell{Row: row})
	for i := start; i < start+r.board.cols; i++ {
		c := r.labels[i]
		if c.owner < 0 {
			continue
		}
		for _, offset := range [...]int{1, r.width - 1, r.width, r.width + 1} {
			if other := r.labels[i+offset]; other.owner != c.owner && other.owner >= 0 {
				b.add(c.owner, other.owner, c.moves+1+other.moves)
			}
		}
	}
}

const recentBits = 13

// boundaries collects edges. Most repeat one that was added a moment ago, and a
// small hash table merges those.
type boundaries struct {
	edges  []graph.Edge
	recent [1 << recentBits]int32 // indexes of edges
}

func (b *boundaries) add(from, to, length int32) {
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
