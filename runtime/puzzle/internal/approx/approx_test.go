package approx

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
	"github.com/gridlang/gridlang/runtime/world"
)

func byBeam(p position.Position, width int) []world.Dir {
	moves, _ := BeamSearch(puzzletest.UnlimitedMeter(), p, width, func() {})
	return moves
}

func TestBeamShortOfTimeKeepsItsHeadway(t *testing.T) {
	p := puzzletest.Walk(rand.New(rand.NewPCG(4, 0)), 20, 20, 2_000_000)
	m := meter.Start(t.Context(), world.Effort{Within: 10 * time.Millisecond, Budget: world.NewBudget(1 << 40)})
	moves, complete := BeamSearch(m, p, 8, func() {})
	puzzletest.CheckSolves(t, p, moves)
	if byLines := LineByLine(puzzletest.UnlimitedMeter(), p); complete || len(moves) >= len(byLines) {
		t.Errorf("%d moves against %d by lines; whole: %v", len(moves), len(byLines), complete)
	}
}

func TestEveryRectangleIsSolved(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	check := func(rows, cols, walk int) {
		p := puzzletest.Walk(random, rows, cols, walk)
		puzzletest.CheckSolves(t, p, LineByLine(puzzletest.UnlimitedMeter(), p))
		puzzletest.CheckSolves(t, p, Reversed(byBeam(p.Inverse(), 1+random.IntN(8))))
	}
	for range 1000 {
		check(2+random.IntN(6), 2+random.IntN(6), random.IntN(1<<random.IntN(11)))
	}
	for _, size := range [][2]int{{2, 100}, {100, 2}, {3, 40}, {25, 25}, {100, 100}} {
		check(size[0], size[1], 5_000)
	}
}

func TestDisorderChangesAsItIsCounted(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 500 {
		p := puzzletest.Walk(random, 2+random.IntN(8), 2+random.IntN(8), random.IntN(500))
		l := newLayout(p)
		board, scratch := make([]offset, l.size), make([]offset, l.size)
		before := l.fill(board, p)
		for legalMoves := p.LegalMoves()[p.Blank]; legalMoves != 0; legalMoves &= legalMoves - 1 {
			d, next := position.FirstDir(legalMoves), p.Clone()
			next.Move(d)
			if got, want := l.change(board, l.number(p.Cell(p.Blank)), d), l.fill(scratch, next)-before; got != want {
				t.Fatalf("%v, %v: a change of %d, want %d", p, d, got, want)
			}
		}
	}
}

func TestWiderBeamsAreShorter(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	var lines, narrow, wide int
	for range 5 {
		p := puzzletest.Walk(random, 6, 6, 20_000)
		lines += len(LineByLine(puzzletest.UnlimitedMeter(), p))
		narrow += len(byBeam(p, 32))
		wide += len(byBeam(p, 1024))
	}
	if lines <= narrow || narrow <= wide {
		t.Errorf("%d moves by lines, %d by a narrow beam and %d by a wide one", lines, narrow, wide)
	}
}
