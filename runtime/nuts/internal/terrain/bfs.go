package terrain

import "github.com/gridlang/gridlang/runtime/nuts/internal/graph"

// This file is breadth-first search, a tile at a time. The frontier is a list of
// tiles with a bit for each cell just reached. A few shifts move all the bits
// of a tile in all eight directions, and a mask drops the walls and the cells
// seen before.

const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << (tileSide - 1)
	lastRow     = tileSide * (tileSide - 1) // the shift from a tile's top row to its bottom row

	// tilesPerCharge is how many tiles a search moves between charges. Each costs a unit.
	tilesPerCharge = 1 << 14
)

// BFS searches a bitboard, from one site at a time and on one goroutine.
type BFS struct {
	board  *Bitboard
	charge ChargeFunc // for the search under way

	tiles     []tileState
	touched   []int32 // the tiles to be reset before the next search
	frontier  []frontierTile
	nextTiles []int32 // the tiles of the next frontier
	moves     int32   // from the start to the frontier
	uncharged int64
}

type tileState struct {
	unvisited, next uint64
	// Neighbours differ by at most one move, so the moves modulo 3 are enough to
	// find the way back. Cells that are visited but in neither layer have 2.
	layers [2]uint64
}

type frontierTile struct {
	tile int32
	bits uint64
}

// NewBFS returns a search of a bitboard.
func NewBFS(c *Bitboard) *BFS {
	f := &BFS{board: c, tiles: make([]tileState, len(c.open))}
	for tile, open := range c.open {
		f.tiles[tile].unvisited = open
	}
	return f
}

func (f *BFS) start(site int32, charge ChargeFunc) {
	for _, tile := range f.touched {
		f.tiles[tile] = tileState{unvisited: f.board.open[tile]}
	}
	f.charge, f.touched, f.moves = charge, f.touched[:0], -1
	tile, bit := f.board.locate(f.board.sites[site])
	f.enqueue(int32(tile), bit)
	f.nextLayer()
}

// advance moves the frontier on by one move.
func (f *BFS) advance() error {
	for _, w := range f.frontier {
		left, right := w.bits&leftColumn, w.bits&rightColumn
		f.enqueueVertically(w.tile, w.bits|(w.bits^left)>>1|(w.bits^right)<<1)
		if left != 0 {
			f.enqueueVertically(w.tile-1, left<<(tileSide-1))
		}
		if right != 0 {
			f.enqueueVertically(w.tile+1, right>>(tileSide-1))
		}
	}
	f.uncharged += int64(len(f.frontier))
	f.nextLayer()
	if f.uncharged < tilesPerCharge {
		return nil
	}
	return f.flushWork()
}

func (f *BFS) flushWork() error {
	units := f.uncharged
	f.uncharged = 0
	return f.charge(units)
}

// enqueueVertically reaches some cells of a tile, and the cells above and below them.
func (f *BFS) enqueueVertically(tile int32, bits uint64) {
	f.enqueue(tile, bits|bits<<tileSide|bits>>tileSide)
	if top := bits << lastRow; top != 0 {
		f.enqueue(tile-int32(f.board.stride), top)
	}
	if bottom := bits >> lastRow; bottom != 0 {
		f.enqueue(tile+int32(f.board.stride), bottom)
	}
}

func (f *BFS) enqueue(tile int32, bits uint64) {
	t := &f.tiles[tile]
	if bits &= t.unvisited; bits != 0 {
		if t.next == 0 {
			f.nextTiles = append(f.nextTiles, tile)
		}
		t.next |= bits
	}
}

// nextLayer makes the cells just visited the frontier.
func (f *BFS) nextLayer() {
	f.moves++
	layer, frontier := int(f.moves%3), f.frontier[:0]
	for _, tile := range f.nextTiles {
		t := &f.tiles[tile]
		if t.unvisited == f.board.open[tile] {
			f.touched = append(f.touched, tile)
		}
		if layer < len(t.layers) {
			t.layers[layer] |= t.next
		}
		frontier = append(frontier, frontierTile{tile, t.next})
		t.unvisited, t.next = t.unvisited&^t.next, 0
	}
	f.frontier, f.nextTiles = frontier, f.nextTiles[:0]
}

// eachFrontierSite tells of each site on the frontier.
func (f *BFS) eachFrontierSite(found func(site int32)) {
	for _, w := range f.frontier {
		for held := w.bits & f.board.occupied[w.tile]; held != 0; held &= held - 1 {
			found(f.board.ranked[f.board.rank(int(w.tile), held&-held)])
		}
	}
}

// Unreachable is the distance of a site that walls cut off.
const Unreachable = -1

// Distances fills in the distances from one site to the first len(distances) sites.
func (f *BFS) Distances(from int32, distances []int32, charge ChargeFunc) error {
	for v := range distances {
		distances[v] = Unreachable
	}
	missing := len(distances)
	for f.start(from, charge); missing > 0 && len(f.frontier) > 0; {
		f.eachFrontierSite(func(site int32) {
			if int(site) < len(distances) {
				distances[site] = f.moves
				missing--
			}
		})
		if err := f.advance(); err != nil {
			return err
		}
	}
	return f.flushWork()
}

// AppendNearest appends edges from a site to the k nearest others, or to as
// many as it meets before it has visited maxTiles.
func (f *BFS) AppendNearest(edges []graph.Edge, from int32, k, maxTiles int, charge ChargeFunc) ([]graph.Edge, error) {
	want := len(edges) + k
	for f.start(from, charge); len(edges) < want && len(f.frontier) > 0 && len(f.touched) < maxTiles; {
		if err := f.advance(); err != nil {
			return nil, err
		}
		f.eachFrontierSite(func(site int32) {
			if len(edges) < want {
				edges = append(edges, graph.Edge{A: from, B: site, Length: f.moves})
			}
		})
	}
	return edges, f.flushWork()
}
