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

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

type slope struct {
	*layout
	heights []int32
	sources []int32 // by cell: the disorder that the blank adds by leaving it, summed over its exits
}

func newSlope(l *layout) slope {
	return slope{l, make([]int32, l.size), make([]int32, l.size)}
}

// level fits the heights to a board more closely, in a number of sweeps.
func (s slope) level(board []offset, sweeps int) {
	s.measure(board)
	// Going past the average, by nearly as much again on a large board, gets there sooner.
	side := int32(max(s.rows, s.cols))
	overshoot := 2 * unit * side / (side + 10)
	for range sweeps {
		for cell, exits := range s.exits {
			if exits == 0 {
				continue
			}
			sum := s.sources[cell]
			for rest := exits; rest != 0; rest &= rest - 1 {
				sum += s.heights[cell+s.steps[position.FirstDir(rest)]] - s.heights[cell]
			}
			s.heights[cell] += sum * overshoot / (unit * int32(bits.OnesCount8(exits)))
		}
	}
}

func (s slope) measure(board []offset) {
	clear(s.sources)
	pull := func(cell int, d world.Dir) int32 {
		o := s.centre + int(board[cell+s.steps[d]])
		return s.length[o+s.shifts[d]] - s.length[o]
	}
	for cell, exits := range s.exits {
		for _, d := range [...]world.Dir{world.Down, world.Right} {
			if next := cell + s.steps[d]; exits&(1<<d) != 0 {
				rise := (pull(cell, d) - pull(next, d.Opposite())) / 2
				s.sources[cell] += rise
				s.sources[next] -= rise
			}
		}
	}
}
