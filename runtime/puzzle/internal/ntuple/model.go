package ntuple

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// Unit is the value of 1 in a weight. Of two boards in a beam, the one whose value
// is lower by Unit is e times as likely to lead to the solution.
const Unit = 256

// Weights holds a weight for each feature. They are integers, so that a search goes
// the same way on every machine.
type Weights []int16

// Untrained returns weights that know only that the farthest tiles are the most pressing.
func Untrained() Weights {
	f := allFeatures()
	w := make(Weights, f.count)
	for rows := range MaxSide {
		for cols := range MaxSide {
			w[f.offset.ofSymbols(exact.symbol(vector{rows, cols}))] = int16(Unit * (2*(rows+cols) + rows*rows + cols*cols) / 6)
		}
	}
	return w
}

// IsPair reports whether a weight is for a pair of tiles, of which a board has far
// more than of any other feature.
func IsPair(index int) bool {
	pair := &allFeatures().pair
	return pair.first <= index && index < pair.first+pair.count
}

//go:generate go run ./train -o weights.bin

// trainedWeights has two bytes for each weight, the low one first.
//
//go:embed weights.bin
var trainedWeights []byte

var trained = sync.OnceValue(func() *Model {
	w := make(Weights, len(trainedWeights)/2)
	for i := range w {
		w[i] = int16(binary.LittleEndian.Uint16(trainedWeights[2*i:]))
	}
	return NewModel(w)
})

const nearSymbols = (2*int(near)+1)*(2*int(near)+1) + 2

// A blockTable has the value of every block, by its symbols read as the digits of a number.
type blockTable [nearSymbols * nearSymbols * nearSymbols * nearSymbols]int16

// Model is a set of weights, with the tables that are the same for boards of every size.
type Model struct {
	weights Weights
	blocks  [arrangements]blockTable
}

// NewModel sums weights into tables.
func NewModel(w Weights) *Model {
	m := &Model{weights: w}
	for arrangement := range arrangements {
		m.fillBlocks(arrangement)
	}
	return m
}

func (m *Model) sum(features []int) (value int16) {
	for _, i := range features {
		value += m.weights[i]
	}
	return value
}

func (m *Model) fillBlocks(arrangement int) {
	const n = nearSymbols
	f := allFeatures()

	// The value of each of a block's corners, by the three symbols that it sees in reading order.
	corners := new([4][n][n][n]int16)
	for i := range n * n * n {
		a, b, c := i/(n*n), i/n%n, i%n
		for corner, symbols := range [...]block{{a, b, c, 0}, {a, b, 0, c}, {a, 0, b, c}, {0, a, b, c}} {
			features := f.ofCorner(arrangement, f.corners(symbols)[corner])
			corners[corner][a][b][c] = m.sum(features[:])
		}
	}
	for i := range n * n * n {
		a, b, c := i/(n*n), i/n%n, i%n
		for d := range n {
			m.blocks[arrangement][i*n+d] = m.weights[f.ofSigns(arrangement, block{a, b, c, d})] +
				corners[0][a][b][c] + corners[1][a][b][d] + corners[2][a][c][d] + corners[3][b][c][d]
		}
	}
}
