package simplex

// This file solves equations in the basis matrix B without ever inverting it. B is
// kept as an LU factorisation followed by an eta file: one elementary matrix for
// each pivot since it was factored (the product form of the update). Each factor
// is easy to undo, and a zero in the vector lets a whole column of a factor be
// skipped.
//
// A basic variable takes the place of the row on which it was pivoted, so no
// permutations are needed and every solve works within one vector.

// luFactors is a factored basis.
type luFactors struct {
	diagonal     []Entry // the pivots in their order: the row, and one over the value
	lower        vectors // the multipliers of each pivot that has any
	lowerRows    []int32 // the rows of those pivots
	upperRows    [][]Entry
	upperColumns vectors
	etas         vectors // the entering column of each later pivot, without the pivot
	etaPivots    []Entry // those pivots: the place, and one over the value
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

// ftran is the forward transformation: it replaces x by the solution of B*solution
// = x.
func (f *luFactors) ftran(x []float64) {
	work := 2 * len(x)
	for k, row := range f.lowerRows {
		if value := x[row]; isNonzero(value) {
			column := f.lower.at(k)
			addMultiple(x, value, column)
			work += len(column)
		}
	}
	for k := len(f.diagonal) - 1; k >= f.slackPivots; k-- {
		if pivot := f.diagonal[k]; divideByPivot(x, pivot) {
			column := f.upperColumns.at(int(pivot.Index))
			addMultiple(x, -x[pivot.Index], column)
			work += len(column)
		}
	}
	for _, pivot := range f.diagonal[:f.slackPivots] {
		x[pivot.Index] = -x[pivot.Index]
	}
	for k, pivot := range f.etaPivots {
		if divideByPivot(x, pivot) {
			column := f.etas.at(k)
			addMultiple(x, -x[pivot.Index], column)
			work += len(column)
		}
	}
	f.work += work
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
	work := 2*len(y) + len(f.etas.entries) + len(f.lower.entries)
	for k := len(f.etaPivots) - 1; k >= 0; k-- {
		pivot := f.etaPivots[k]
		y[pivot.Index] = float64((y[pivot.Index] - dot(y, f.etas.at(k))) * pivot.Value)
	}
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
func (f *luFactors) update(place int, column []float64) []Entry {
	f.etaPivots = append(f.etaPivots, Entry{int32(place), 1 / column[place]})
	column[place] = 0
	f.etas.entries = appendNonzero(f.etas.entries, column)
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
