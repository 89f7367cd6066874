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
func (f *Flood) Route(from, to int32, pay Pay) ([]world.Dir, error) {
	at, goal := f.chart.sites[from], f.chart.sites[to]
	moves := AppendStraight(make([]world.Dir, 0, KingMoves(at, goal)), at, goal)
	if f.chart.allows(at, moves) {
		return moves, pay(int64(len(moves)))
	}
	// Flood from the goal, and then walk downhill.
	for f.start(to, pay); f.layer(at) < 0; {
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
	f.unpaid += int64(len(moves))
	return moves, f.settle()
}

// layer returns the moves from the flood's start to a cell, modulo 3, or -1 if
// the flood has not come there.
func (f *Flood) layer(at world.Cell) int32 {
	tile, bit := f.chart.locate(at)
	switch t := &f.tiles[tile]; {
	case f.chart.open[tile]&^t.dry&bit == 0:
		return -1
	case t.layers[0]&bit != 0:
		return 0
	case t.layers[1]&bit != 0:
		return 1
	}
	return 2
}

func (c *Chart) allows(at world.Cell, moves []world.Dir) bool {
	for _, dir := range moves {
		if at = at.Next(dir); !c.isOpen(at) {
			return false
		}
	}
	return true
}
