package simplex

// This file solves equations in the basis matrix B without ever inverting it.
// B is kept as a product: a lower and an upper triangle from the elimination,
// then one update for each pivot since. Each factor is easy to undo, and a zero
// in the vector lets a whole column of a factor be skipped.
//
// A basic variable takes the place of the row on which it was pivoted, so that
// every solve works within one vector.

// factors is a factored basis.
type factors struct {
	diagonal     []Entry // the pivots in their order: the row, and one over the value
	lower        vectors // the multipliers of each pivot that has any
	lowerRows    []int32 // the rows of those pivots
	upperRows    [][]Entry
	upperColumns vectors
	updates      vectors // the entering column of each later pivot, without the pivot
	updatePivots []Entry // those pivots: the place, and one over the value
	active       elimination
	slackPivots  int // the first so many pivots are slacks
	work         int
}

// factor factors a basis, given as variables: a column, or the count of columns
// plus a row for that row's slack. It puts the variable of each place into head.
// Dependent columns are left out, and slacks fill the places that remain.
func (f *factors) factor(matrix *vectors, basics, head []int32) {
	columns := int32(len(matrix.starts) - 1)
	f.diagonal, f.lowerRows, f.updatePivots = f.diagonal[:0], f.lowerRows[:0], f.updatePivots[:0]
	f.lower.reset()
	f.updates.reset()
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
func (f *factors) completeWithSlacks(columns int32, basics, head []int32) {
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

// solve replaces x by the solution of B*solution = x.
func (f *factors) solve(x []float64) {
	work := 2 * len(x)
	for k, row := range f.lowerRows {
		if value := x[row]; matters(value) {
			column := f.lower.at(k)
			addMultiple(x, value, column)
			work += len(column)
		}
	}
	for k := len(f.diagonal) - 1; k >= f.slackPivots; k-- {
		if pivot := f.diagonal[k]; settle(x, pivot) {
			column := f.upperColumns.at(int(pivot.Index))
			addMultiple(x, -x[pivot.Index], column)
			work += len(column)
		}
	}
	for _, pivot := range f.diagonal[:f.slackPivots] {
		x[pivot.Index] = -x[pivot.Index]
	}
	for k, pivot := range f.updatePivots {
		if settle(x, pivot) {
			column := f.updates.at(k)
			addMultiple(x, -x[pivot.Index], column)
			work += len(column)
		}
	}
	f.work += work
}

// settle divides an element by its pivot, and reports whether it is other than zero.
func settle(x []float64, pivot Entry) bool {
	value := x[pivot.Index]
	if !matters(value) {
		x[pivot.Index] = 0
		return false
	}
	x[pivot.Index] = float64(value * pivot.Value)
	return true
}

// solveTransposed replaces y by the solution of solution*B = y.
func (f *factors) solveTransposed(y []float64) {
	work := 2*len(y) + len(f.updates.entries) + len(f.lower.entries)
	for k := len(f.updatePivots) - 1; k >= 0; k-- {
		pivot := f.updatePivots[k]
		y[pivot.Index] = float64((y[pivot.Index] - dot(y, f.updates.at(k))) * pivot.Value)
	}
	for _, pivot := range f.diagonal {
		if settle(y, pivot) {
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

// replace puts a new variable, whose solved column is given, at a place in the
// basis. It returns the column's nonzero entries at the other places.
func (f *factors) replace(place int, column []float64) []Entry {
	f.updatePivots = append(f.updatePivots, Entry{int32(place), 1 / column[place]})
	column[place] = 0
	f.updates.entries = appendNonzero(f.updates.entries, column)
	f.updates.finish()
	return f.updates.at(len(f.updatePivots) - 1)
}

// worn reports whether the updates now cost more time than factoring anew.
func (f *factors) worn() bool {
	const mostUpdates = 100
	size := len(f.diagonal) + len(f.lower.entries) + len(f.upperColumns.entries)
	return len(f.updatePivots) >= mostUpdates || len(f.updatePivots)*len(f.updates.entries) > 60*size+4000
}

// forgetUpdates returns to the basis as it was factored.
func (f *factors) forgetUpdates() {
	f.updates.reset()
	f.updatePivots = f.updatePivots[:0]
}
