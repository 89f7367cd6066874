package approx

// This file shapes the beam's evaluation with a potential on the blank's cell.
//
// On a shuffled board most tiles want to go toward the middle. A tile moves
// against the blank, so the moves that lower the disorder most all take the blank
// outward, and a beam that goes by disorder alone ends up circling in a corner.
// That gain is only borrowed, since the blank has to come back.
//
// Think of the change in disorder for each move of the blank as a vector field on
// the board. Its gradient part is the borrowed gain, which depends only on where
// the blank ends up; what is left is real progress. So each cell gets a height,
// chosen by least squares so that the differences between neighbours cancel the
// field, and the beam ranks a board by its disorder plus the height under the
// blank. The least-squares heights solve a discrete Poisson equation, whose source
// is the field's divergence. It is solved by successive over-relaxation (SOR), a
// few sweeps at a time, as the board changes slowly.
//
// The heights only steer the search. Whatever they are, the moves found are legal.

import (
	"math/bits"

	"github.com/gridlang/gridlang/runtime/world"
)

// weightBits is the number of binary places in a stencil's weight. Integers give
// the same heights on every machine.
const weightBits = 12

// A stencil is one cell's row of the Poisson equation.
type stencil struct {
	source     int32 // the divergence: the disorder that the blank adds by leaving, summed over its moves
	neighbours int16 // how many of the four lie on the board
	weight     int16 // the relaxation factor over neighbours: how much of the residual a sweep adds
}

// potential holds the height of each cell of a layout.
type potential struct {
	*layout
	heights  []int32 // 0 on the border
	stencils []stencil
}

func newPotential(l *layout) potential {
	s := potential{l, make([]int32, l.size), make([]stencil, l.size)}
	// The relaxation factor is best just below 2 on a large board, and lower on a
	// small one.
	side := max(l.rows, l.cols)
	omega := (2 << weightBits) * side / (side + 10)
	for cell, legalMoves := range l.legalMoves {
		if count := bits.OnesCount8(legalMoves); count > 0 {
			s.stencils[cell] = stencil{neighbours: int16(count), weight: int16(omega / count)}
		}
	}
	return s
}

// penalise raises a cell that the blank has visited, by a small part of the
// average disorder. Between relaxations, that drives the blank out of places that
// it has sorted.
func (s potential) penalise(cell int, disorder int32) {
	s.heights[cell] += 1 + disorder/int32(16*s.size)
}

// relax brings the heights closer to the solution for a board, by a number of SOR
// sweeps.
func (s potential) relax(board []offset, sweeps int) {
	s.addGradient(board, world.Down)
	s.addGradient(board, world.Right)
	h, down := s.heights, s.steps[world.Down]
	for range sweeps {
		for cell := down; cell < len(h)-down; cell++ {
			g := s.stencils[cell]
			off := g.source + h[cell-down] + h[cell+down] + h[cell+1] - int32(g.neighbours)*h[cell] + h[cell-1]
			h[cell] += int32((int64(off)*int64(g.weight) + 1<<(weightBits-1)) >> weightBits)
		}
	}
	for cell := range s.stencils {
		s.stencils[cell].source = 0
	}
}

// addGradient adds one axis of the field to the sources: for each two neighbours,
// the mean of what the blank's move between them adds to the disorder and what the
// move back takes away. SOR is slow to correct an error that spans the board, so
// this also shifts each whole line of heights until the moves into it gain nothing
// on average.
func (s potential) addGradient(board []offset, d world.Dir) {
	lines, cells, along := s.rows, s.cols, s.steps[world.Right]
	if d == world.Right {
		lines, cells, along = s.cols, s.rows, s.steps[world.Down]
	}
	step, shift, length, h := s.steps[d], s.shifts[d], s.length, s.heights
	for line := range lines - 1 {
		first := s.number(world.Cell{}) + line*step
		var tilt int32
		for i := range cells {
			cell := first + i*along
			here, there := s.centre+int(board[cell]), s.centre+int(board[cell+step])
			rise := (length[there+shift] - length[there] - length[here-shift] + length[here]) / 2
			s.stencils[cell].source += rise
			s.stencils[cell+step].source -= rise
			tilt += rise + h[cell+step] - h[cell]
		}
		tilt /= int32(cells)
		for i := range cells {
			h[first+step+i*along] -= tilt
		}
	}
}
