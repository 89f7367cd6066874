package route

import (
	"math/rand/v2"
	"testing"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
)

func TestEveryRectangleIsSolved(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	check := func(rows, cols, walk int) {
		p := puzzletest.Walk(random, rows, cols, walk)
		puzzletest.CheckSolves(t, p, ByLines(puzzletest.Unhurried(), p))
		puzzletest.CheckSolves(t, p, Reversed(ByBeam(puzzletest.Unhurried(), p.Inverse(), 1+random.IntN(8), func() {})))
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
		for exits := p.Exits()[p.Blank]; exits != 0; exits &= exits - 1 {
			d, next := position.FirstDir(exits), p.Clone()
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
		lines += len(ByLines(puzzletest.Unhurried(), p))
		narrow += len(ByBeam(puzzletest.Unhurried(), p, 32, func() {}))
		wide += len(ByBeam(puzzletest.Unhurried(), p, 1024, func() {}))
	}
	if lines <= narrow || narrow <= wide {
		t.Errorf("%d moves by lines, %d by a narrow beam and %d by a wide one", lines, narrow, wide)
	}
}
