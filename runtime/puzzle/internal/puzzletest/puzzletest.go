// Package puzzletest has what the tests of the puzzle's solvers share: positions
// to solve, and a plain search to hold the answers to.
package puzzletest

import (
	"context"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// Solved returns the solved position with the blank on a given cell.
func Solved(rows, cols, blank int) position.Position {
	p := position.Position{Rows: rows, Cols: cols, Homes: make([]uint16, rows*cols), Blank: blank}
	for cell := range p.Homes {
		p.Homes[cell] = uint16(cell)
	}
	return p
}

// Walk returns a position so many random moves from a goal whose blank is
// anywhere.
func Walk(random *rand.Rand, rows, cols, moves int) position.Position {
	return WalkFrom(random, Solved(rows, cols, random.IntN(rows*cols)), moves)
}

// WalkFrom returns the position after so many random moves, none undoing the last.
func WalkFrom(random *rand.Rand, p position.Position, moves int) position.Position {
	p = p.Clone()
	exits := p.LegalMoves()
	for onward := exits[p.Blank]; moves > 0; {
		if d := world.Dir(random.IntN(4)); onward&(1<<d) != 0 {
			p.Move(d)
			onward = position.WithoutReverse(exits[p.Blank], d)
			moves--
		}
	}
	return p
}

// CheckSolves fails the test unless the moves are legal and solve the position.
func CheckSolves(t testing.TB, p position.Position, moves []world.Dir) {
	t.Helper()
	end := p.Clone()
	for i, d := range moves {
		if !end.Cell(end.Blank).Next(d).In(p.Rows, p.Cols) {
			t.Fatalf("%v: move %d leaves the board", p, i)
		}
		end.Move(d)
	}
	if !end.Solved() {
		t.Fatalf("%v: %d moves lead to %v", p, len(moves), end)
	}
}

// Shortest returns the first shortest solution in the order U, D, L, R, by the
// plainest IDA*.
func Shortest(p position.Position) []world.Dir {
	p, moves := p.Clone(), []world.Dir{}
	var search func(distance, left int) bool
	search = func(distance, left int) bool {
		for d := world.Up; d <= world.Right && distance > 0 && distance <= left; d++ {
			to := p.Cell(p.Blank)
			from := to.Next(d)
			if !from.In(p.Rows, p.Cols) || len(moves) > 0 && moves[len(moves)-1] == d.Opposite() {
				continue
			}
			home := p.Cell(int(p.Homes[p.Number(from)]))
			p.Move(d)
			moves = append(moves, d)
			if search(distance+position.Distance(to, home)-position.Distance(from, home), left-1) {
				return true
			}
			p.Move(d.Opposite())
			moves = moves[:len(moves)-1]
		}
		return distance == 0
	}
	distance := p.Manhattan()
	for limit := distance; !search(distance, limit); {
		limit += 2
	}
	return moves
}

// UnlimitedMeter returns a meter that no test outlasts.
func UnlimitedMeter() *meter.Meter {
	return meter.Start(context.Background(), world.Effort{Within: time.Hour})
}

// RaceEnabled reports whether the race detector is on, under which the heaviest
// tests take a sample.
func RaceEnabled() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
