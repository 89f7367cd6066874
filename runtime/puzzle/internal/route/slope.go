package route

// Levelling the ground for the blank.
//
// On a shuffled board most tiles want to go toward the middle, so the moves that
// look best all take the blank outward, and it ends up circling in a corner.
// That gain is only borrowed: the blank has to come back. So each cell is given
// a height that cancels the average gain of going there, and the beam is left to
// compare what moves really achieve. The heights solve Poisson's equation on the
// board, by repeated averaging.

import (
	"math/bits"

	"github.com/gridlang/gridlang/runtime/world"
)

// shareBits is the precision of a ground's share. Whole numbers give the same heights on every machine.
const shareBits = 12

// A ground is what one cell's height is worked out from.
type ground struct {
	source int32 // the disorder that the blank adds by leaving, summed over the exits
	exits  int16 // how many
	share  int16 // the part of its error that a sweep adds to the height
}

type slope struct {
	*layout
	heights []int32 // 0 on the border
	grounds []ground
}

func newSlope(l *layout) slope {
	s := slope{l, make([]int32, l.size), make([]ground, l.size)}
	// Going past the average, by nearly as much again on a large board, gets there sooner.
	side := max(l.rows, l.cols)
	overshoot := (2 << shareBits) * side / (side + 10)
	for cell, exits := range l.exits {
		if count := bits.OnesCount8(exits); count > 0 {
			s.grounds[cell] = ground{exits: int16(count), share: int16(overshoot / count)}
		}
	}
	return s
}

// tread raises a cell that the blank has visited, by a small part of the average
// disorder. Between levellings, that drives it out of places that it has sorted.
func (s slope) tread(cell int, disorder int32) {
	s.heights[cell] += 1 + disorder/int32(16*s.size)
}

// level fits the heights to a board more closely, in a number of sweeps.
func (s slope) level(board []offset, sweeps int) {
	s.measure(board, world.Down)
	s.measure(board, world.Right)
	h, down := s.heights, s.steps[world.Down]
	for range sweeps {
		for cell := down; cell < len(h)-down; cell++ {
			g := s.grounds[cell]
			off := g.source + h[cell-down] + h[cell+down] + h[cell+1] - int32(g.exits)*h[cell] + h[cell-1]
			h[cell] += int32((int64(off)*int64(g.share) + 1<<(shareBits-1)) >> shareBits)
		}
	}
	for cell := range s.grounds {
		s.grounds[cell].source = 0
	}
}

// measure adds to the sources what the blank's moves in one direction, and back,
// do to a board. Averaging is slow to tilt a whole board, so it also raises each
// line until the moves into it gain nothing on average.
func (s slope) measure(board []offset, d world.Dir) {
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
			s.grounds[cell].source += rise
			s.grounds[cell+step].source -= rise
			tilt += rise + h[cell+step] - h[cell]
		}
		tilt /= int32(cells)
		for i := range cells {
			h[first+step+i*along] -= tilt
		}
	}
}
