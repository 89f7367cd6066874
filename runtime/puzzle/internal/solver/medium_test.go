package solver

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/approx"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
)

func TestEveryStretchThatIsReworkedKeepsTheSolutionWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for reworked := range 12 {
		p := puzzletest.Walk(random, 3, 3, 101)
		s := &solver{start: p, meter: puzzletest.UnlimitedMeter()}
		s.Moves = approx.LineByLine(s.meter, p)
		// Half way back and home again is a detour that every stretch has a part of.
		half := len(s.Moves) / 2
		there := s.Moves[half:]
		s.Moves = append(append(s.Moves, approx.Reversed(there)...), there...)

		m := mediumSolver{solver: s, part: p, deadline: time.Hour, reworked: reworked}
		m.rework()
		puzzletest.CheckSolves(t, p, s.best())
		if len(s.best()) >= len(s.Moves) {
			t.Errorf("stretch %d: still %d moves", reworked, len(s.best()))
		}
	}
}
