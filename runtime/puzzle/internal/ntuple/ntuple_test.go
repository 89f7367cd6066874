package ntuple

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
	"github.com/gridlang/gridlang/runtime/world"
)

func always(int) bool { return true }

func randomModel(random *rand.Rand) *Model {
	w := Untrained()
	for i := range w {
		w[i] = int16(random.IntN(Unit) - Unit/2)
	}
	return NewModel(w)
}

// difference returns by how much p's value is above q's, from their lists of features.
func difference(m *Model, p, q position.Position) (sum int32) {
	counts := make([]int32, len(m.weights))
	CountDifference(counts, p, q)
	for i, count := range counts {
		sum += count * int32(m.weights[i])
	}
	return sum
}

func TestValuesInABeamAreTheSumsOfTheirFeatures(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	m := randomModel(random)
	for _, size := range [][2]int{{2, 4}, {2, 10}, {10, 2}, {3, 7}, {5, 5}, {8, 6}, {MaxSide, MaxSide}} {
		start := puzzletest.Walk(random, size[0], size[1], 5000)
		beam := NewBeam(m, start, 10_000, 20)
		for depth := 0; depth < 50 && beam.Step(20, always); depth++ {
			i := random.IntN(beam.Len())
			if got, want := beam.Value(i), difference(m, beam.Position(i), start); got != want {
				t.Fatalf("%v to %v: a change of %d, want %d", start, beam.Position(i), got, want)
			}
		}
	}
}

func TestMirrorImagesHaveOneValue(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	m := randomModel(random)
	for i := range 32 {
		p := puzzletest.Walk(random, 2+random.IntN(MaxSide-1), 2+random.IntN(MaxSide-1), 2000)
		q := puzzletest.WalkFrom(random, p, 500)
		s := position.Symmetry{FlipRows: i&1 != 0, FlipCols: i&2 != 0, Transpose: i&4 != 0}
		if got, want := difference(m, s.Apply(p), s.Apply(q)), difference(m, p, q); got != want {
			t.Errorf("%v and %v differ by %d, but by %d after %+v", p, q, want, got, s)
		}
	}
}

func TestTrainedWeightsAreThoseOfTheFeatures(t *testing.T) {
	if got, want := len(trainedWeights), 2*allFeatures().count; got != want {
		t.Errorf("weights.bin has %d bytes, want %d: run go generate", got, want)
	}
}

func search(maxMoves, width int) Search {
	return Search{Meter: puzzletest.UnlimitedMeter(), MaxMoves: maxMoves, Width: width, Deadline: time.Hour, Report: func() {}}
}

func TestShuffledBoardsAreSolvedInFewMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	var moves, manhattan int
	for _, size := range [][2]int{{5, 5}, {3, 9}, {7, 7}, {8, 5}, {MaxSide, MaxSide}} {
		p := puzzletest.Walk(random, size[0], size[1], 50_000)
		solution, _ := search(2000, 200).Run(p)
		puzzletest.CheckSolves(t, p, solution)
		moves, manhattan = moves+len(solution), manhattan+p.Manhattan()
	}
	if 2*moves > 3*manhattan {
		t.Errorf("%d moves for a Manhattan distance of %d", moves, manhattan)
	}
}

func TestWideBeamFindsTheShortestAndHeedsItsLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for range 20 {
		p := puzzletest.Walk(random, 3+random.IntN(3), 3+random.IntN(3), 25)
		least := len(puzzletest.Shortest(p))
		moves, _ := search(least, 2000).Run(p)
		puzzletest.CheckSolves(t, p, moves)
		if moves, complete := search(least-2, 2000).Run(p); moves != nil || !complete {
			t.Errorf("%v: %v in under %d moves; complete: %v", p, moves, least, complete)
		}
	}
}

func TestOnlyAPacedBeamThatIsTooWideFinishesInTime(t *testing.T) {
	p := puzzletest.Walk(rand.New(rand.NewPCG(5, 0)), 6, 6, 20_000)
	for _, paced := range []bool{false, true} {
		s := search(2*p.Manhattan(), 50_000)
		s.Meter = meter.Start(t.Context(), world.Effort{Budget: world.NewBudget(1 << 40)})
		s.Deadline, s.Paced = 40*time.Millisecond, paced
		if moves, complete := s.Run(p); complete != paced || (moves != nil) != paced {
			t.Errorf("paced %v: %d moves; complete: %v", paced, len(moves), complete)
		}
	}
}
