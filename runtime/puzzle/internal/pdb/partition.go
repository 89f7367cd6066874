package pdb

// Splitting the tiles into patterns.
//
// A move slides one tile, so it counts in one pattern only, and the distances of
// a partition's patterns add up to a lower bound. Each board is split in two ways,
// and the higher sum is taken. Patterns that are mirror images share a table.

import (
	"strings"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
)

const (
	partitionCount = 2 // how many ways each board is split
	maxPatterns    = 3 // the most patterns in a partition
)

// A plan draws the partitions of a shape whose blank belongs at the bottom right.
// Each letter marks the homes of one pattern's tiles.
type plan [partitionCount]string

// plans returns the plan to start with, and one with larger tables for hard
// boards if the shape has any. On the largest shapes, these partitions left the
// fewest nodes to search on random boards of all that were tried.
func (s shape) plans() (usual, large plan) {
	switch s {
	case shape{4, 4}:
		return plan{"ccca bbaa bbaa bba.", "cbbb cbbb caaa aaa."}, plan{"aaaa aaac bbbb bbb.", "aabb aabb aabb acb."}
	case shape{5, 3}:
		return plan{"aaa aaa bbb bbb cc.", "cca aaa aab bbb bb."}, plan{"aaa aaa abb bbb bb.", "aaa aaa bba bbb bb."}
	case shape{4, 3}:
		return plan{"aaa aaa bbb bb.", "aaa aab abb bb."}, plan{}
	case shape{8, 2}:
		return plan{"cc ca aa aa ab bb bb b.", "aa aa aa cc cb bb bb b."}, plan{"aa aa aa ac bb bb bb b.", "ca aa aa aa bb bb bb b."}
	case shape{7, 2}:
		return plan{"aa aa aa bb bb bb c.", "ca aa aa ab bb bb b."}, plan{}
	case shape{6, 2}:
		return plan{"aa aa aa bb bb b.", "aa aa ab bb bb b."}, plan{}
	default:
		return plan{"aa aa bb bb b.", "aa aa ab bb b."}, plan{}
	}
}

// A pattern is a set of tiles, with the way to turn the board to use its table.
type pattern struct {
	homes    cellSet
	symmetry position.Symmetry
	goal     goal
}

// A partition is the patterns that share out the tiles. Spare ones have no homes.
type partition [maxPatterns]pattern

// partitions fits the plan to a position's goal.
func (pl plan) partitions(p position.Position) (partitions [partitionCount]partition) {
	for which, drawing := range pl {
		letters := []byte(strings.ReplaceAll(drawing, " ", ""))
		slideBlankHome(letters, p, which == 0)
		for cell, letter := range letters {
			if letter != '.' {
				partitions[which][letter-'a'].homes |= 1 << cell
			}
		}
		for i := range partitions[which] {
			partitions[which][i].chooseSymmetry(p)
		}
	}
	return partitions
}

// slideBlankHome moves a drawing's blank from the last cell to its home in p,
// as in the puzzle, so that the patterns keep their shapes as far as they can.
func slideBlankHome(letters []byte, p position.Position, leftFirst bool) {
	home := p.Cell(p.BlankHome())
	for cell := len(letters) - 1; cell != p.BlankHome(); {
		next := cell - p.Cols
		if at := p.Cell(cell); at.Row == home.Row || leftFirst && at.Col != home.Col {
			next = cell - 1
		}
		letters[cell], letters[next] = letters[next], letters[cell]
		cell = next
	}
}

// chooseSymmetry picks the least of the pattern's mirror images to stand for them all.
func (pt *pattern) chooseSymmetry(p position.Position) {
	board, least := shape{p.Rows, p.Cols}, uint64(1)<<32
	for i := range 8 {
		symmetry := position.Symmetry{FlipRows: i&1 != 0, FlipCols: i&2 != 0, Transpose: i&4 != 0}
		if symmetry.Transpose && p.Rows != p.Cols {
			return
		}
		var homes cellSet
		for home := range pt.homes.cells() {
			homes |= 1 << symmetry.Cell(p, home)
		}
		atHome := board.masks().placement(homes, symmetry.Cell(p, p.BlankHome()))
		if key := uint64(atHome.tiles)<<16 | uint64(atHome.region); key < least {
			least, pt.symmetry, pt.goal = key, symmetry, goal{board, atHome}
		}
	}
}

// locate returns the pattern's entry for a position, and its distance.
func (pt *pattern) locate(t *table, p position.Position) (entry, int) {
	p = pt.symmetry.Apply(p)
	var tiles cellSet
	order := make([]uint8, 0, maxTiles)
	for cell, home := range p.Homes {
		if pt.goal.tiles&(1<<home) != 0 {
			tiles |= 1 << cell
			order = append(order, uint8(pt.goal.tiles.rank(int(home))))
		}
	}
	number := orderNumber(order)
	distance := t.distance(t.number(tiles, p.Blank), number)
	return newEntry(tiles, number, distance), distance
}
