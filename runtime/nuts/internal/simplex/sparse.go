package simplex

import (
	"math"
	"slices"
)

// vectors is a list of sparse vectors, stored end to end.
type vectors struct {
	starts  []int32 // vector k is entries[starts[k]:starts[k+1]]
	entries []Entry
}

func (v *vectors) reset() { v.starts, v.entries = append(v.starts[:0], 0), v.entries[:0] }

func (v *vectors) at(k int) []Entry { return v.entries[v.starts[k]:v.starts[k+1]] }

// finish makes a vector of the entries appended since the last one.
func (v *vectors) finish() { v.starts = append(v.starts, int32(len(v.entries))) }

// transpose makes v the columns of the matrix with the given rows.
func (v *vectors) transpose(rows [][]Entry, columns int) {
	// Counts are kept two places up, so that filling moves each start into its place.
	starts := resize(v.starts, columns+2)
	for _, row := range rows {
		for _, e := range row {
			starts[e.Index+2]++
		}
	}
	for j := 2; j < len(starts); j++ {
		starts[j] += starts[j-1]
	}
	entries := resize(v.entries, int(starts[columns+1]))
	for i, row := range rows {
		for _, e := range row {
			entries[starts[e.Index+1]] = Entry{int32(i), e.Value}
			starts[e.Index+1]++
		}
	}
	v.starts, v.entries = starts[:columns+1], entries
}

// addMultiple adds factor times a sparse vector to a dense one.
func addMultiple(dense []float64, factor float64, sparse []Entry) {
	for _, e := range sparse {
		dense[e.Index] += float64(factor * e.Value)
	}
}

func dot(dense []float64, sparse []Entry) float64 {
	sum := 0.0
	for _, e := range sparse {
		sum += float64(dense[e.Index] * e.Value)
	}
	return sum
}

// negligible is the size of a rounding error.
const negligible = 1e-11

// isNonzero reports whether a value is more than a rounding error. Squaring is quicker than math.Abs.
func isNonzero(value float64) bool { return value*value > negligible*negligible }

// dropNegligible returns a value and 1 if it is nonzero, and otherwise two zeros. It
// masks the bits, since the processor could not predict a branch.
func dropNegligible(value float64) (float64, int) {
	nonzero := 0
	if isNonzero(value) {
		nonzero = 1
	}
	return math.Float64frombits(math.Float64bits(value) & -uint64(nonzero)), nonzero
}

// appendNonzero appends the elements of a dense vector that are nonzero. It writes each
// before it knows, which spares the processor a branch that it cannot predict.
func appendNonzero(sparse []Entry, dense []float64) []Entry {
	end := len(sparse)
	sparse = slices.Grow(sparse, len(dense))[:end+len(dense)]
	for i, value := range dense {
		sparse[end] = Entry{int32(i), value}
		if isNonzero(value) {
			end++
		}
	}
	return sparse[:end]
}
