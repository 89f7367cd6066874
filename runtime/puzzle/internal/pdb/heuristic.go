package pdb

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// A move is the blank's cell, plus MaxCells times the direction in which it goes.
type move uint8

const (
	moveCount = 4 * MaxCells
	noMove    = moveCount // what led to the start
)

func (m move) blank() int     { return int(m % MaxCells) }
func (m move) dir() world.Dir { return world.Dir(m / MaxCells) }

// A heuristic is what a search looks up: the rules of the board, and the tables.
type heuristic struct {
	successors [noMove + 1]successors            // what may follow each move
	target     [moveCount]uint8                  // the cell to which a move takes the blank
	swap       [moveCount]uint64                 // a 1 in the place of each of a move's two cells
	lookups    [partitionCount][MaxCells]*lookup // by tile

	blankHome uint64
	root      node                // the start, with no slack yet
	estimates [partitionCount]int // the start's lower bound by each partition
}

// successors lists the legal moves that do not undo the one before.
type successors struct {
	moves [4]trial
	count uint
}

// A lookup follows one pattern's tiles through its table. It has its own copy of
// what it needs, so that no look-up waits on a chain of pointers.
type lookup struct {
	slides [moveCount]slide
	space  *space
	after  []uint16
	bits   []uint64
	perSet uint // the bits in a set of orders
	slot   uint // which of a node's entries is this pattern's
}

// A slide is what a move does to a tile, on the board as the table has it turned.
type slide struct {
	cells    entry // the two that change
	from, to uint8
	back     uint8 // 1 if the tile goes to an earlier cell
}

// newHeuristic returns nil if it cannot get a table.
func newHeuristic(p position.Position, pl plan, get func(goal) *table) *heuristic {
	h := &heuristic{root: node{last: noMove}, blankHome: uint64(p.BlankHome())}
	for cell, home := range p.Homes {
		h.root.board |= uint64(home) << (4 * cell)
	}
	legal := h.addRules(p)
	for which, part := range pl.partitions(p) {
		for i, pt := range part {
			if pt.homes == 0 {
				continue
			}
			t := get(pt.goal)
			if t == nil {
				return nil
			}
			l := &lookup{space: t.space, after: t.after, bits: t.bits, perSet: uint(t.blocks) * blockBits, slot: uint(which*maxPatterns + i)}
			for _, m := range legal {
				l.slides[m] = newSlide(pt.symmetry.Cell(p, int(h.target[m])), pt.symmetry.Cell(p, m.blank()))
			}
			for tile := range pt.homes.cells() {
				h.lookups[which][tile] = l
			}
			e, distance := pt.locate(t, p)
			h.root.entries[l.slot] = e
			h.estimates[which] += distance
		}
	}
	return h
}

func newSlide(from, to int) slide {
	s := slide{cells: 1<<from | 1<<to, from: uint8(from), to: uint8(to)}
	if to < from {
		s.back = 1
	}
	return s
}

// addRules fills in the rules of the board, and returns all the legal moves.
func (h *heuristic) addRules(p position.Position) (legal []move) {
	for m := range move(moveCount) {
		if to := p.Cell(m.blank()).Next(m.dir()); m.blank() < len(p.Homes) && to.In(p.Rows, p.Cols) {
			h.target[m] = uint8(p.Number(to))
			h.swap[m] = 1<<(4*m.blank()) | 1<<(4*h.target[m])
			legal = append(legal, m)
		}
	}
	for _, m := range legal {
		if m.blank() == p.Blank {
			h.successors[noMove].add(m)
		}
		for _, before := range legal {
			if int(h.target[before]) == m.blank() && m.dir() != before.dir().Opposite() {
				h.successors[before].add(m)
			}
		}
	}
	return legal
}

func (s *successors) add(m move) {
	s.moves[s.count] = trial(m) << moveShift
	s.count++
}

// estimate returns the start's lower bound.
func (h *heuristic) estimate() int { return slices.Max(h.estimates[:]) }
