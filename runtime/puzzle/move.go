package puzzle

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// target returns the cell to which a move takes the blank, if it is legal.
func (s size) target(blank uint16, d world.Dir) (cell uint16, legal bool) {
	cols := uint16(max(s.cols, 1))
	switch d {
	case world.Up:
		return blank - cols, blank >= cols
	case world.Down:
		return blank + cols, int(blank+cols) < s.cells()
	case world.Left:
		return blank - 1, blank%cols != 0
	case world.Right:
		return blank + 1, (blank+1)%cols != 0
	default:
		return blank, false
	}
}

// CanMove reports whether the blank can go in direction d.
func (b Board) CanMove(d world.Dir) bool {
	_, legal := b.size.target(b.blank, d)
	return legal
}

// Move returns the board after the blank has gone in direction d. If it cannot,
// Move returns b and false.
func (b Board) Move(d world.Dir) (Board, bool) {
	to, legal := b.size.target(b.blank, d)
	if !legal {
		return b, false
	}
	if b.large == nil {
		tile := b.word >> (4 * to & 63) & 15
		b.word ^= tile<<(4*to&63) | tile<<(4*b.blank&63)
	} else {
		b.large = b.slideLarge(int(to))
	}
	b.blank = to
	return b, true
}

// slideLarge returns a large board's tiles after the one in a cell has slid into the blank.
func (b Board) slideLarge(cell int) *cells.Vector {
	tile, tiles := b.tile(cell), *b.large
	for _, changed := range [...]int{cell, int(b.blank)} {
		// XOR with the tile takes it out of the one cell and puts it into the other.
		for i, bits := range [...]byte{byte(tile), byte(tile >> 8)} {
			if at := 2*changed + i; bits != 0 {
				tiles = tiles.With(at, tiles.At(at)^bits)
			}
		}
	}
	return &tiles
}

// Apply returns the board after all the moves. If one is illegal it returns b
// and a *world.MoveError.
func (b Board) Apply(moves []world.Dir) (Board, error) {
	// A single move on a large board costs as much as unpacking this many cells.
	const cellsPerMove = 200
	if b.large != nil && len(moves) > 1+b.size.cells()/cellsPerMove {
		return b.applyUnpacked(moves)
	}
	after := b
	for i, d := range moves {
		var legal bool
		if after, legal = after.Move(d); !legal {
			return b, illegalMove(i, d)
		}
	}
	return after, nil
}

func (b Board) applyUnpacked(moves []world.Dir) (Board, error) {
	tiles, blank := b.Tiles(), b.blank
	for i, d := range moves {
		to, legal := b.size.target(blank, d)
		if !legal {
			return b, illegalMove(i, d)
		}
		tiles[blank], tiles[to] = tiles[to], 0
		blank = to
	}
	return pack(b.Rows(), b.Cols(), tiles), nil
}

func illegalMove(index int, d world.Dir) error {
	var reason msg.Text
	switch d {
	case world.Up:
		reason = "the blank is on the top row"
	case world.Down:
		reason = "the blank is on the bottom row"
	case world.Left:
		reason = "the blank is at the left edge"
	case world.Right:
		reason = "the blank is at the right edge"
	default:
		reason = "the blank moves only up, down, left or right"
	}
	return world.NewMoveError(index, d, msg.New(reason))
}
