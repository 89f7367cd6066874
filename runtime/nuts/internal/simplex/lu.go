package simplex

// This file solves equations in the basis matrix B without ever inverting it. B is
// kept as an LU factorisation followed by an eta file: one elementary matrix for
// each pivot since it was factored (the product form of the update). Each factor
// is easy to undo, and a zero in the vector lets a whole column of a factor be
// skipped.
//
// A basic variable takes the place of the row on which it was pivoted, so no
// permutations are needed and every solve works within one vector.

import "slices"

// luFactors is a factored basis.
type luFactors struct {
	diagonal     []Entry // the pivots in their order: the row, and one over the value
	lower        vectors // the multipliers of each pivot that has any
	lowerRows    []int32 // the rows of those pivots
	upperRows    [][]Entry
	upperColumns vectors
	etas         vectors   // the entering column of each later pivot, without the pivot
	denseEtas    []float64 // the same columns, spread out
	filled       []int32   // scratch for inverseRow
	etaPivots    []Entry   // those pivots: the place, and one over the value
	active       elimination
	slackPivots  int // the first so many pivots are slacks
	work         int
}

// factor factors a basis, given as variables: a column, or the count of columns
// plus a row for that row's slack. It puts the variable of each place into head.
// Dependent columns are left out, and slacks fill the places that remain.
func (f *luFactors) factor(matrix *vectors, basics, head []int32) {
	columns := int32(len(matrix.starts) - 1)
	f.diagonal, f.lowerRows, f.etaPivots = f.diagonal[:0], f.lowerRows[:0], f.etaPivots[:0]
	f.lower.reset()
	f.etas.reset()
	e := &f.active
	e.begin(len(head), len(basics))
	for k, v := range basics {
		if row := v - columns; row >= 0 {
			e.columnOf[row], e.rowOf[k] = int32(k), row
			f.diagonal = append(f.diagonal, Entry{row, -1})
		}
	}
	f.slackPivots = len(f.diagonal)
	for k, v := range basics {
		if v < columns {
			e.setColumn(int32(k), matrix.at(int(v)))
		}
	}
	e.run(f)
	f.completeWithSlacks(columns, basics, head)
	f.upperRows = e.rows
	f.upperColumns.transpose(f.upperRows, len(head))
	f.work += 30*len(head) + 10*len(f.upperColumns.entries)
}

// completeWithSlacks fills head, and renames the upper triangle's columns by their places.
func (f *luFactors) completeWithSlacks(columns int32, basics, head []int32) {
	e := &f.active
	for i, row := range e.rows {
		if e.columnOf[i] < 0 {
			head[i] = columns + int32(i)
			f.diagonal = append(f.diagonal, Entry{int32(i), -1})
			continue
		}
		head[i] = basics[e.columnOf[i]]
		kept := row[:0]
		for _, entry := range row {
			if place := e.rowOf[entry.Index]; place >= 0 {
				kept = append(kept, Entry{place, entry.Value})
			}
		}
		e.rows[i] = kept
	}
}

// A bundle is one element of each of the three vectors that a pivot solves for.
// Solving them together reads the factors once, and that is most of the time.
type bundle struct {
	entering float64 // the entering column
	weights  float64 // the leaving row of the inverse, for the steepest-edge weights
	values   float64 // a change in the nonbasic variables
}

// ftran is the forward transformation: it replaces each vector in x by the
// solution of B*solution = x.
func (f *luFactors) ftran(x []bundle) {
	work := 0
	for k, row := range f.lowerRows {
		if b, nonzeros := x[row].scaled(1); nonzeros > 0 {
			column := f.lower.at(k)
			addBundle(x, b, column)
			work += nonzeros * len(column)
		}
	}
	for k := len(f.diagonal) - 1; k >= f.slackPivots; k-- {
		pivot := f.diagonal[k]
		work += substitute(x, pivot, f.upperColumns.at(int(pivot.Index)))
	}
	for _, pivot := range f.diagonal[:f.slackPivots] {
		x[pivot.Index] = x[pivot.Index].negated()
	}
	for k, pivot := range f.etaPivots {
		work += substitute(x, pivot, f.etas.at(k))
	}
	f.work += work
}

// substitute divides an element by its pivot, and takes that multiple of the pivot's
// column from the others. It returns the work done.
func substitute(x []bundle, pivot Entry, column []Entry) int {
	b, nonzeros := x[pivot.Index].scaled(pivot.Value)
	if x[pivot.Index] = b; nonzeros > 0 {
		addBundle(x, b.negated(), column)
	}
	return nonzeros * len(column)
}

// scaled returns the bundle times a factor, with rounding errors made zero, and
// how many of its parts are not.
func (b bundle) scaled(factor float64) (bundle, int) {
	entering, i := dropNegligible(b.entering)
	weights, j := dropNegligible(b.weights)
	values, k := dropNegligible(b.values)
	return bundle{float64(entering * factor), float64(weights * factor), float64(values * factor)}, i + j + k
}

func (b bundle) negated() bundle { return bundle{-b.entering, -b.weights, -b.values} }

// addBundle is addMultiple for three vectors at once.
func addBundle(dense []bundle, factor bundle, sparse []Entry) {
	for _, e := range sparse {
		b := &dense[e.Index]
		b.entering += float64(factor.entering * e.Value)
		b.weights += float64(factor.weights * e.Value)
		b.values += float64(factor.values * e.Value)
	}
}

// divideByPivot divides an element by its pivot, and reports whether it is other than zero.
func divideByPivot(x []float64, pivot Entry) bool {
	value := x[pivot.Index]
	if !isNonzero(value) {
		x[pivot.Index] = 0
		return false
	}
	x[pivot.Index] = float64(value * pivot.Value)
	return true
}

// btran is the backward transformation: it replaces y by the solution of
// solution*B = y.
func (f *luFactors) btran(y []float64) {
	for k, pivot := range slices.Backward(f.etaPivots) {
		y[pivot.Index] = float64((y[pivot.Index] - dot(y, f.etas.at(k))) * pivot.Value)
	}
	f.btranFactors(y)
}

// inverseRow sets y to a row of the inverse of B. This is btran of a unit vector.
// Each eta changes one element, so until the factors only a few are not zero.
func (f *luFactors) inverseRow(y []float64, place int) {
	clear(y)
	y[place], f.filled = 1, append(f.filled[:0], int32(place))
	for k, pivot := range slices.Backward(f.etaPivots) {
		eta, sum := f.denseEtas[k*len(y):][:len(y)], 0.0
		for _, i := range f.filled {
			sum += float64(y[i] * eta[i])
		}
		if y[pivot.Index] = float64((y[pivot.Index] - sum) * pivot.Value); sum != 0 {
			if at, known := slices.BinarySearch(f.filled, pivot.Index); !known {
				f.filled = slices.Insert(f.filled, at, pivot.Index)
			}
		}
	}
	f.btranFactors(y)
}

// btranFactors is the part of btran that comes after the etas.
func (f *luFactors) btranFactors(y []float64) {
	work := 2*len(y) + len(f.etas.entries) + len(f.lower.entries)
	for _, pivot := range f.diagonal {
		if divideByPivot(y, pivot) {
			row := f.upperRows[pivot.Index]
			addMultiple(y, -y[pivot.Index], row)
			work += len(row)
		}
	}
	for k := len(f.lowerRows) - 1; k >= 0; k-- {
		y[f.lowerRows[k]] += dot(y, f.lower.at(k))
	}
	f.work += work
}

// update puts a new variable, whose solved column is given, at a place in the
// basis. It returns the column's nonzero entries at the other places.
func (f *luFactors) update(place int, solved []bundle) []Entry {
	start := len(f.etaPivots) * len(solved)
	f.denseEtas = slices.Grow(f.denseEtas[:start], len(solved))[:start+len(solved)]
	eta := f.denseEtas[start:]
	for i := range eta {
		eta[i], _ = dropNegligible(solved[i].entering)
	}
	eta[place] = 0
	f.etaPivots = append(f.etaPivots, Entry{int32(place), 1 / solved[place].entering})
	f.etas.entries = appendNonzero(f.etas.entries, eta)
	f.etas.finish()
	return f.etas.at(len(f.etaPivots) - 1)
}

// needsRefactoring reports whether the updates now cost more time than factoring anew.
func (f *luFactors) needsRefactoring() bool {
	const maxEtas = 100
	size := len(f.diagonal) + len(f.lower.entries) + len(f.upperColumns.entries)
	return len(f.etaPivots) >= maxEtas || len(f.etaPivots)*len(f.etas.entries) > 60*size+4000
}

// dropEtas returns to the basis as it was factored.
func (f *luFactors) dropEtas() {
	f.etas.reset()
	f.etaPivots = f.etaPivots[:0]
}
