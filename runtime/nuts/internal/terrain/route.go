package terrain

import (
	"cmp"
	"slices"

	"github.com/gridlang/gridlang/runtime/world"
)

// AppendStraight appends the moves between two cells, first along a diagonal
// and then along a row or a column, whatever walls are in the way.
func AppendStraight(moves []world.Dir, from, to world.Cell) []world.Dir {
	toward := [3][3]world.Dir{
		{world.UpLeft, world.Up, world.UpRight},
		{world.Left, 0, world.Right},
		{world.DownLeft, world.Down, world.DownRight},
	}
	for from != to {
		dir := toward[cmp.Compare(to.Row, from.Row)+1][cmp.Compare(to.Col, from.Col)+1]
		moves, from = append(moves, dir), from.Next(dir)
	}
	return moves
}

// Route returns the moves of a shortest route between two connected sites.
func (f *BFS) Route(from, to int32, charge ChargeFunc) ([]world.Dir, error) {
	at, goal := f.board.sites[from], f.board.sites[to]
	moves := AppendStraight(make([]world.Dir, 0, KingMoves(at, goal)), at, goal)
	if f.board.allows(at, moves) {
		return moves, charge(int64(len(moves)))
	}
	// Search from the goal, and then walk downhill.
	for f.start(to, charge); f.layer(at) < 0; {
		if err := f.advance(); err != nil {
			return nil, err
		}
	}
	moves = slices.Grow(moves[:0], int(f.moves))
	for left := f.moves - 1; left >= 0; left-- {
		dir := world.Up
		for f.layer(at.Next(dir)) != left%3 {
			dir++
		}
		moves, at = append(moves, dir), at.Next(dir)
	}
	f.uncharged += int64(len(moves))
	return moves, f.flushWork()
}

// layer returns the moves from the search's start to a cell, modulo 3, or -1 if
// the search has not come there.
func (f *BFS) layer(at world.Cell) int32 {
	tile, bit := f.board.locate(at)
	switch t := &f.tiles[tile]; {
	case f.board.open[tile]&^t.unvisited&bit == 0:
		return -1
	case t.layers[0]&bit != 0:
		return 0
	case t.layers[1]&bit != 0:
		return 1
	}
	return 2
}

func (c *Bitboard) allows(at world.Cell, moves []world.Dir) bool {
	for _, dir := range moves {
		if at = at.Next(dir); !c.isOpen(at) {
			return false
		}
	}
	return true
}
