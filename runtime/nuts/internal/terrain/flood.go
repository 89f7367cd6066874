package terrain

import "github.com/gridlang/gridlang/runtime/nuts/internal/graph"

// This file is breadth-first search, a tile at a time. The front is a list of
// tiles with a bit for each cell just reached. A few shifts move all the bits
// of a tile in all eight directions, and a mask drops the walls and the cells
// seen before.

const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << (tileSide - 1)
	lastRow     = tileSide * (tileSide - 1) // the shift from a tile's top row to its bottom row

	// tilesPerPayment is how many tiles a flood moves between payments. Each costs a unit.
	tilesPerPayment = 1 << 14
)

// Flood searches a chart, from one site at a time and on one goroutine.
type Flood struct {
	chart *Chart
	pay   Pay // for the search under way

	tiles   []tileState
	wet     []int32 // the tiles to be reset before the next search
	front   []wave
	filling []int32 // the tiles of the next front
	moves   int32   // from the start to the front
	unpaid  int64
}

type tileState struct {
	dry, next uint64
	// Neighbours differ by at most one move, so the moves modulo 3 are enough to
	// find the way back. Cells that are wet but in neither layer have 2.
	layers [2]uint64
}

type wave struct {
	tile int32
	bits uint64
}

// NewFlood returns a flood of a chart.
func NewFlood(c *Chart) *Flood {
	f := &Flood{chart: c, tiles: make([]tileState, len(c.open))}
	for tile, open := range c.open {
		f.tiles[tile].dry = open
	}
	return f
}

func (f *Flood) start(site int32, pay Pay) {
	for _, tile := range f.wet {
		f.tiles[tile] = tileState{dry: f.chart.open[tile]}
	}
	f.pay, f.wet, f.moves = pay, f.wet[:0], -1
	tile, bit := f.chart.locate(f.chart.sites[site])
	f.pour(int32(tile), bit)
	f.gather()
}

// advance moves the front on by one move.
func (f *Flood) advance() error {
	for _, w := range f.front {
		left, right := w.bits&leftColumn, w.bits&rightColumn
		f.spread(w.tile, w.bits|(w.bits^left)>>1|(w.bits^right)<<1)
		if left != 0 {
			f.spread(w.tile-1, left<<(tileSide-1))
		}
		if right != 0 {
			f.spread(w.tile+1, right>>(tileSide-1))
		}
	}
	f.unpaid += int64(len(f.front))
	f.gather()
	if f.unpaid < tilesPerPayment {
		return nil
	}
	return f.settle()
}

func (f *Flood) settle() error {
	units := f.unpaid
	f.unpaid = 0
	return f.pay(units)
}

// spread wets some cells of a tile, and the cells above and below them.
func (f *Flood) spread(tile int32, bits uint64) {
	f.pour(tile, bits|bits<<tileSide|bits>>tileSide)
	if top := bits << lastRow; top != 0 {
		f.pour(tile-int32(f.chart.stride), top)
	}
	if bottom := bits >> lastRow; bottom != 0 {
		f.pour(tile+int32(f.chart.stride), bottom)
	}
}

func (f *Flood) pour(tile int32, bits uint64) {
	t := &f.tiles[tile]
	if bits &= t.dry; bits != 0 {
		if t.next == 0 {
			f.filling = append(f.filling, tile)
		}
		t.next |= bits
	}
}

// gather makes the cells just wetted the front.
func (f *Flood) gather() {
	f.moves++
	layer, front := int(f.moves%3), f.front[:0]
	for _, tile := range f.filling {
		t := &f.tiles[tile]
		if t.dry == f.chart.open[tile] {
			f.wet = append(f.wet, tile)
		}
		if layer < len(t.layers) {
			t.layers[layer] |= t.next
		}
		front = append(front, wave{tile, t.next})
		t.dry, t.next = t.dry&^t.next, 0
	}
	f.front, f.filling = front, f.filling[:0]
}

// meet tells of each site on the front.
func (f *Flood) meet(found func(site int32)) {
	for _, w := range f.front {
		for held := w.bits & f.chart.occupied[w.tile]; held != 0; held &= held - 1 {
			found(f.chart.ranked[f.chart.rank(int(w.tile), held&-held)])
		}
	}
}

// Unreachable is the distance of a site that walls cut off.
const Unreachable = -1

// Measure fills in the distances from one site to the first len(distances) sites.
func (f *Flood) Measure(from int32, distances []int32, pay Pay) error {
	for v := range distances {
		distances[v] = Unreachable
	}
	missing := len(distances)
	for f.start(from, pay); missing > 0 && len(f.front) > 0; {
		f.meet(func(site int32) {
			if int(site) < len(distances) {
				distances[site] = f.moves
				missing--
			}
		})
		if err := f.advance(); err != nil {
			return err
		}
	}
	return f.settle()
}

// AppendNearest appends edges from a site to the k nearest others, or to as
// many as it meets before it has wetted maxTiles.
func (f *Flood) AppendNearest(edges []graph.Edge, from int32, k, maxTiles int, pay Pay) ([]graph.Edge, error) {
	want := len(edges) + k
	for f.start(from, pay); len(edges) < want && len(f.front) > 0 && len(f.wet) < maxTiles; {
		if err := f.advance(); err != nil {
			return nil, err
		}
		f.meet(func(site int32) {
			if len(edges) < want {
				edges = append(edges, graph.Edge{A: from, B: site, Length: f.moves})
			}
		})
	}
	return edges, f.settle()
}
