// Package ntuple finds short solutions of boards of up to MaxSide x MaxSide, without
// proof, by a beam search with a learnt evaluation.
//
// The evaluation is an n-tuple network: a board's value is the sum of a weight for
// each of its features, and a feature is what a few tiles look like together
// (features.go). The lower the value, the nearer the goal seems. It is a guide and no
// lower bound. The program in ./train fits the weights, on boards that it shuffles.
package ntuple

import (
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// MaxSide is the most rows or columns that the weights know of.
const MaxSide = 10

const (
	// maxBytes is the most memory that one beam takes.
	maxBytes = 80 << 20

	// bytesPerState is what a beam needs for each unit of width, apart from its two boards.
	bytesPerState = 128
)

// Fits reports whether a position is small enough.
func Fits(p position.Position) bool { return max(p.Rows, p.Cols) <= MaxSide }

// MaxWidth returns the widest beam that is modest in memory on a board of so many cells.
func MaxWidth(cells int) int { return maxBytes / (bytesPerState + 2*8*packedWords(cells)) }

// Cost returns about how many units of work a beam takes to go so many moves deep.
func Cost(cells, width, moves int) int64 {
	return setUpCost(cells) + int64(moves)*int64(width)*stateCost(cells)
}

func setUpCost(cells int) int64 { return int64(20 * cells * cells) }
func stateCost(cells int) int64 { return int64(12 + cells/6) }

// A Search looks for a solution of a position that Fits and is not solved.
type Search struct {
	Meter    *meter.Meter
	MaxMoves int           // longer solutions are of no use
	Width    int           // of the beam
	Deadline time.Duration // when to give up, by the meter
	Paced    bool          // whether to narrow the beam so as to finish by the deadline
	Report   func()        // called now and then
}

// Run returns a solution, or nil if the beam finds none that is short enough. If it
// has to give up before it knows, complete is false.
func (s Search) Run(p position.Position) (moves []world.Dir, complete bool) {
	cells := len(p.Homes)
	var unpaid int64
	pay := func(units int64) bool {
		s.Report()
		complete, unpaid = s.Meter.Used() < s.Deadline && s.Meter.Spend(units), 0
		return complete
	}
	if !pay(setUpCost(cells)) {
		return nil, false
	}
	beam := NewBeam(trained(), p, s.MaxMoves, s.Width)
	began, expanded := s.Meter.Used(), int64(0)
	spend := func(states int) bool {
		expanded, unpaid = expanded+int64(states), unpaid+int64(states)*stateCost(cells)
		return states > 0 && unpaid < 4096 || pay(unpaid)
	}
	for width := s.Width; beam.Step(width, spend); {
		if s.Paced && expanded >= 4*batch {
			now := s.Meter.Used()
			perState := max((now-began)/time.Duration(expanded), 1)
			perDepth := (s.Deadline - now) / time.Duration(max(s.MaxMoves-beam.depth, 1))
			width = int(min(max(perDepth/perState, 1), time.Duration(s.Width)))
		}
	}
	return beam.Solution(), complete && pay(unpaid)
}
