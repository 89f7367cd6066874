package simplex

// This file computes the sparse LU factors of a basis by Gaussian elimination,
// with a simple form of Markowitz's rule. The order of the pivots decides how many
// zeros fill in. A singleton row or column causes no fill at all, and most of a
// basis falls that way. For the rest it takes the shortest column, and in it the
// shortest row whose entry is large enough to be stable (threshold pivoting).

import (
	"math"
	"slices"
)

const (
	minPivot       = 1e-7
	pivotThreshold = 0.1 // a pivot is at least this share of its column's largest entry
)

// elimination is the part of a matrix that has not been pivoted on yet.
type elimination struct {
	rows             [][]Entry
	rowsOf           [][]int32 // for each column, at least the rows that have an entry in it
	count            []int32   // for each column, its entries
	columnOf         []int32   // for each row, its pivot's column, or -1
	rowOf            []int32   // for each column, its pivot's row, or -1
	activeColumns    []int32   // at least the columns that may still be pivoted on
	singletonRows    []int32   // rows that had one entry when last changed
	singletonColumns []int32
	pivotRow         []float64 // the pivot's row, spread out
	pivotColumn      []Entry   // the pivot's column
}

// begin starts on an empty matrix with so many rows and columns.
func (e *elimination) begin(rows, columns int) {
	e.rows, e.rowsOf = emptyLists(e.rows, rows), emptyLists(e.rowsOf, columns)
	e.count, e.pivotRow = resize(e.count, columns), resize(e.pivotRow, columns)
	e.columnOf, e.rowOf = resize(e.columnOf, rows), resize(e.rowOf, columns)
	for i := range e.columnOf {
		e.columnOf[i] = -1
	}
	for j := range e.rowOf {
		e.rowOf[j] = -1
	}
	e.activeColumns, e.singletonRows, e.singletonColumns = e.activeColumns[:0], e.singletonRows[:0], e.singletonColumns[:0]
}

// emptyLists returns n empty lists, reusing the memory of earlier ones.
func emptyLists[T any](lists [][]T, n int) [][]T {
	const room = 8
	lists = lists[:cap(lists)]
	if missing := n - len(lists); missing > 0 {
		lists = slices.Grow(lists, missing)
		for block := make([]T, (cap(lists)-len(lists))*room); len(block) > 0; block = block[room:] {
			lists = append(lists, block[:0:room])
		}
	}
	for i := range n {
		lists[i] = lists[i][:0]
	}
	return lists[:n]
}

// setColumn fills in a column, but for the rows that are already pivoted on.
func (e *elimination) setColumn(column int32, entries []Entry) {
	for _, entry := range entries {
		e.rows[entry.Index] = append(e.rows[entry.Index], Entry{column, entry.Value})
		if e.columnOf[entry.Index] < 0 {
			e.rowsOf[column] = append(e.rowsOf[column], entry.Index)
		}
	}
	e.count[column] = int32(len(e.rowsOf[column]))
	e.activeColumns = append(e.activeColumns, column)
	if e.count[column] == 1 {
		e.singletonColumns = append(e.singletonColumns, column)
	}
}

// run eliminates as many columns as are independent, and records the steps in f.
func (e *elimination) run(f *luFactors) {
	for i, row := range e.rows {
		if len(row) == 1 {
			e.singletonRows = append(e.singletonRows, int32(i))
		}
	}
	for {
		column := e.nextColumn(f)
		if column < 0 {
			return
		}
		e.extractColumn(column)
		if pivot := e.choosePivot(); pivot.Index >= 0 {
			e.pivot(f, pivot, column)
		}
		e.count[column] = 0
	}
}

// nextColumn returns the column to pivot on next, singletons first, or -1 when
// none is left.
func (e *elimination) nextColumn(f *luFactors) int32 {
	for len(e.singletonColumns) > 0 {
		if column := pop(&e.singletonColumns); e.count[column] == 1 {
			return column
		}
	}
	for len(e.singletonRows) > 0 {
		if row := pop(&e.singletonRows); e.columnOf[row] < 0 && len(e.rows[row]) == 1 {
			return e.rows[row][0].Index
		}
	}
	return e.shortestColumn(f)
}

// shortestColumn returns an open column with the fewest entries, or -1. None has just one.
func (e *elimination) shortestColumn(f *luFactors) int32 {
	best, fewest := int32(-1), int32(math.MaxInt32)
	for k := len(e.activeColumns) - 1; k >= 0 && fewest > 2; k-- {
		column := e.activeColumns[k]
		if count := e.count[column]; count <= 0 {
			e.activeColumns[k] = e.activeColumns[len(e.activeColumns)-1]
			pop(&e.activeColumns)
		} else if count < fewest {
			best, fewest = column, count
		}
		f.work += 2
	}
	return best
}

func pop(stack *[]int32) int32 {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

// extractColumn moves a column's entries out of the open rows and into pivotColumn.
func (e *elimination) extractColumn(column int32) {
	e.pivotColumn = e.pivotColumn[:0]
	for _, i := range e.rowsOf[column] {
		if e.columnOf[i] >= 0 {
			continue
		}
		row := e.rows[i]
		for k, entry := range row {
			if entry.Index == column {
				e.pivotColumn = append(e.pivotColumn, Entry{i, entry.Value})
				row[k] = row[len(row)-1]
				e.rows[i] = row[:len(row)-1]
				break
			}
		}
	}
}

// choosePivot returns an entry of pivotColumn, or the index -1 if all are too small.
func (e *elimination) choosePivot() Entry {
	least := minPivot
	for _, entry := range e.pivotColumn {
		least = max(least, pivotThreshold*math.Abs(entry.Value))
	}
	best, shortest := Entry{Index: -1}, math.MaxInt
	for _, entry := range e.pivotColumn {
		if length := len(e.rows[entry.Index]); length < shortest && math.Abs(entry.Value) >= least {
			best, shortest = entry, length
		}
	}
	return best
}

// pivot eliminates the pivot's column from the other rows, and records the
// multipliers in f.
func (e *elimination) pivot(f *luFactors, pivot Entry, column int32) {
	source := e.rows[pivot.Index]
	e.columnOf[pivot.Index], e.rowOf[column] = column, pivot.Index
	f.diagonal = append(f.diagonal, Entry{pivot.Index, 1 / pivot.Value})
	if len(e.pivotColumn) > 1 {
		for _, entry := range e.pivotColumn {
			if entry.Index != pivot.Index {
				multiplier := Entry{entry.Index, -entry.Value / pivot.Value}
				f.lower.entries = append(f.lower.entries, multiplier)
				e.addRow(multiplier, source)
				f.work += 4 * (len(source) + len(e.rows[entry.Index]))
			}
		}
		f.lower.finish()
		f.lowerRows = append(f.lowerRows, pivot.Index)
	}
	for _, entry := range source {
		e.dropEntry(entry.Index)
	}
}

// addRow adds the multiplier's value times the source to the row that it names.
func (e *elimination) addRow(multiplier Entry, source []Entry) {
	row := e.rows[multiplier.Index]
	if len(source) > 0 {
		spread := e.pivotRow
		for _, entry := range source {
			spread[entry.Index] = float64(multiplier.Value * entry.Value)
		}
		kept := 0
		for _, entry := range row {
			entry.Value += spread[entry.Index]
			spread[entry.Index] = 0
			if isNonzero(entry.Value) {
				row[kept] = entry
				kept++
			} else {
				e.dropEntry(entry.Index)
			}
		}
		row = row[:kept]
		for _, entry := range source {
			if column := entry.Index; spread[column] != 0 {
				row = append(row, Entry{column, spread[column]})
				spread[column] = 0
				e.rowsOf[column] = append(e.rowsOf[column], multiplier.Index)
				e.count[column]++
			}
		}
		e.rows[multiplier.Index] = row
	}
	if len(row) == 1 {
		e.singletonRows = append(e.singletonRows, multiplier.Index)
	}
}

// dropEntry notes that a column has one entry fewer.
func (e *elimination) dropEntry(column int32) {
	e.count[column]--
	if e.count[column] == 1 {
		e.singletonColumns = append(e.singletonColumns, column)
	}
}
