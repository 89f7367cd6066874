//go:build !js

// Train fits the weights of package ntuple, from nothing, on boards that it shuffles.
//
// It solves each board with a narrow beam. At each depth one board of the beam turns
// out to lead to the solution, and the weights are moved so as to make that one more
// likely under a softmax of the beam's values. The gradient is the difference between
// its features and those of a rival, drawn from that softmax. Better weights give shorter
// solutions to learn from, and whatever they overrate fills the beam and is corrected.
//
// The same flags give the same weights, on any number of cores.
package main

import (
	"encoding/binary"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"sync"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/ntuple"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
)

const (
	gamesPerBatch    = 16
	batchesPerReport = 100

	// A narrow beam is quick to learn from. A wider one looks further ahead, and takes over for the last part.
	firstWidth = 64
	lastWidth  = 160
	lastPart   = 0.25

	// Boards at neighbouring depths teach much the same, so only one depth in so many is used.
	depthsPerSample = 2

	// The first steps, in ntuple.Units. They shrink to nothing by the last batch.
	learningRate     = 0.02
	pairLearningRate = 0.004

	// A weight whose gradient is usually below this is seldom seen, and takes smaller steps.
	rareGradient = 6
)

func main() {
	output := flag.String("o", "weights.bin", "the file to write")
	batches := flag.Int("batches", 3000, "how many batches of boards to learn from")
	flag.Parse()

	o := newOptimiser(ntuple.Untrained())
	games := make([]game, gamesPerBatch)
	for i := range games {
		games[i] = game{random: rand.New(rand.NewPCG(1, uint64(i))), gradient: make([]int32, len(o.weights))}
	}
	for batch := 1; batch <= *batches; batch++ {
		left := 1 - float64(batch-1)/float64(*batches)
		width := firstWidth
		if left < lastPart {
			width = lastWidth
		}
		model := ntuple.NewModel(o.rounded())
		var group sync.WaitGroup
		for i := range games {
			group.Go(func() { games[i].play(model, width) })
		}
		group.Wait()
		o.step(games, left)
		if batch%batchesPerReport == 0 || batch == *batches {
			report(batch, games)
			if err := save(*output, o.rounded()); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func save(file string, w ntuple.Weights) error {
	data, err := binary.Append(nil, binary.LittleEndian, w)
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o666)
}

// report logs how the games have gone since the last report.
func report(batches int, games []game) {
	var moves, manhattan, lost int
	for i := range games {
		g := &games[i]
		moves, manhattan, lost = moves+g.moves, manhattan+g.manhattan, lost+g.lost
		g.moves, g.manhattan, g.lost = 0, 0, 0
	}
	log.Printf("batch %d: %.3f moves for each step of Manhattan distance; %d boards unsolved",
		batches, float64(moves)/float64(manhattan), lost)
}

// A game solves one board of each batch.
type game struct {
	random   *rand.Rand
	gradient []int32

	moves, manhattan, lost int
}

// shuffle returns a board of any size and goal, most often about 6 x 6 with the
// blank's home in a corner, and anything from lightly to wholly shuffled.
func (g *game) shuffle() position.Position {
	sides := [...]int{2, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 8, 9, 10}
	rows, cols := sides[g.random.IntN(len(sides))], sides[g.random.IntN(len(sides))]
	if g.random.IntN(2) == 0 {
		cols = rows
	}
	cells := rows * cols
	blankHome := cells - 1
	if g.random.IntN(2) == 0 {
		blankHome = g.random.IntN(cells)
	}
	moves := cells*cells/8<<g.random.IntN(6) + g.random.IntN(cells)
	if p := puzzletest.WalkFrom(g.random, puzzletest.Solved(rows, cols, blankHome), moves); cells > 16 && !p.Solved() {
		return p
	}
	return g.shuffle()
}

// play solves a new board, and finds the gradient. A board that it fails to solve teaches nothing.
func (g *game) play(model *ntuple.Model, width int) {
	clear(g.gradient)
	p := g.shuffle()
	manhattan := p.Manhattan()
	beam := ntuple.NewBeam(model, p, 3*manhattan+60, width)
	rivals := map[int]position.Position{} // by the index of the last move
	for i := 0; beam.Step(width, func(int) bool { return true }); i++ {
		if i%depthsPerSample == 0 {
			rivals[i] = g.drawRival(beam)
		}
	}
	if beam.Solution() == nil {
		g.lost++
		return
	}
	g.moves, g.manhattan = g.moves+len(beam.Solution()), g.manhattan+manhattan
	for i, d := range beam.Solution() {
		p.Move(d)
		if rival, ok := rivals[i]; ok {
			ntuple.CountDifference(g.gradient, p, rival)
		}
	}
}

// drawRival draws a board from the softmax of a beam's values.
func (g *game) drawRival(beam *ntuple.Beam) position.Position {
	lowest := beam.Value(0)
	for i := range beam.Len() {
		lowest = min(lowest, beam.Value(i))
	}
	total, drawn := 0.0, 0
	for i := range beam.Len() {
		odds := math.Exp(float64(lowest-beam.Value(i)) / ntuple.Unit)
		if total += odds; g.random.Float64()*total < odds {
			drawn = i
		}
	}
	return beam.Position(drawn)
}

// An optimiser moves weights by RMSProp: each by its gradient, over the usual size of its gradient.
type optimiser struct {
	weights     []float64
	meanSquares []float64 // of the gradients that were not 0
}

func newOptimiser(start ntuple.Weights) *optimiser {
	o := &optimiser{make([]float64, len(start)), make([]float64, len(start))}
	for i, w := range start {
		o.weights[i] = float64(w)
	}
	return o
}

// step follows the games' gradients, at a share of the full learning rate.
func (o *optimiser) step(games []game, share float64) {
	for i := range o.weights {
		var gradient float64
		for k := range games {
			gradient += float64(games[k].gradient[i])
		}
		if gradient == 0 {
			continue
		}
		if o.meanSquares[i] == 0 {
			o.meanSquares[i] = gradient * gradient
		}
		o.meanSquares[i] += (gradient*gradient - o.meanSquares[i]) / 50
		rate := learningRate
		if ntuple.IsPair(i) {
			rate = pairLearningRate
		}
		o.weights[i] -= share * rate * ntuple.Unit * gradient / (math.Sqrt(o.meanSquares[i]) + rareGradient)
	}
}

func (o *optimiser) rounded() ntuple.Weights {
	rounded := make(ntuple.Weights, len(o.weights))
	for i, w := range o.weights {
		rounded[i] = int16(math.Round(w))
	}
	return rounded
}
