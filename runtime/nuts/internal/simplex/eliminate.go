package simplex

// This file factors a basis by Gaussian elimination. The order of the pivots
// decides how many zeros fill in. A row or column with one entry left causes no
// fill at all, and most of a basis falls that way; for the rest we take the
// shortest column, and in it the shortest row whose entry is not too small.

import (
	"math"
	"slices"
)

const (
	smallestPivot  = 1e-7
	pivotThreshold = 0.1 // a pivot is at least this share of its column's largest entry
)

// elimination is the part of a matrix that has not been pivoted on yet.
type elimination struct {
	rows       [][]Entry
	rowsOf     [][]int32 // for each column, at least the rows that have an entry in it
	count      []int32   // for each column, its entries
	columnOf   []int32   // for each row, its pivot's column, or -1
	rowOf      []int32   // for each column, its pivot's row, or -1
	open       []int32   // at least the columns that may still be pivoted on
	loneRows   []int32   // rows that had one entry when last changed
	loneCols   []int32
	pivotRow   []float64 // the pivot's row, spread out
	pivotStack []Entry   // the pivot's column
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
	e.open, e.loneRows, e.loneCols = e.open[:0], e.loneRows[:0], e.loneCols[:0]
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
	e.open = append(e.open, column)
	if e.count[column] == 1 {
		e.loneCols = append(e.loneCols, column)
	}
}

// run eliminates as many columns as are independent, and records the steps in f.
func (e *elimination) run(f *factors) {
	for i, row := range e.rows {
		if len(row) == 1 {
			e.loneRows = append(e.loneRows, int32(i))
		}
	}
	for {
		column := e.nextColumn(f)
		if column < 0 {
			return
		}
		e.gather(column)
		if pivot := e.choosePivot(); pivot.Index >= 0 {
			e.pivot(f, pivot, column)
		}
		e.count[column] = 0
	}
}

func (e *elimination) nextColumn(f *factors) int32 {
	for len(e.loneCols) > 0 {
		if column := pop(&e.loneCols); e.count[column] == 1 {
			return column
		}
	}
	for len(e.loneRows) > 0 {
		if row := pop(&e.loneRows); e.columnOf[row] < 0 && len(e.rows[row]) == 1 {
			return e.rows[row][0].Index
		}
	}
	return e.shortestColumn(f)
}

// shortestColumn returns an open column with the fewest entries, or -1. None has just one.
func (e *elimination) shortestColumn(f *factors) int32 {
	best, fewest := int32(-1), int32(math.MaxInt32)
	for k := len(e.open) - 1; k >= 0 && fewest > 2; k-- {
		column := e.open[k]
		if count := e.count[column]; count <= 0 {
			e.open[k] = e.open[len(e.open)-1]
			pop(&e.open)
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

// gather moves a column's entries out of the open rows and into pivotStack.
func (e *elimination) gather(column int32) {
	e.pivotStack = e.pivotStack[:0]
	for _, i := range e.rowsOf[column] {
		if e.columnOf[i] >= 0 {
			continue
		}
		row := e.rows[i]
		for k, entry := range row {
			if entry.Index == column {
				e.pivotStack = append(e.pivotStack, Entry{i, entry.Value})
				row[k] = row[len(row)-1]
				e.rows[i] = row[:len(row)-1]
				break
			}
		}
	}
}

// choosePivot returns an entry of pivotStack, or the index -1 if all are too small.
func (e *elimination) choosePivot() Entry {
	least := smallestPivot
	for _, entry := range e.pivotStack {
		least = max(least, pivotThreshold*math.Abs(entry.Value))
	}
	best, shortest := Entry{Index: -1}, math.MaxInt
	for _, entry := range e.pivotStack {
		if length := len(e.rows[entry.Index]); length < shortest && math.Abs(entry.Value) >= least {
			best, shortest = entry, length
		}
	}
	return best
}

func (e *elimination) pivot(f *factors, pivot Entry, column int32) {
	source := e.rows[pivot.Index]
	e.columnOf[pivot.Index], e.rowOf[column] = column, pivot.Index
	f.diagonal = append(f.diagonal, Entry{pivot.Index, 1 / pivot.Value})
	if len(e.pivotStack) > 1 {
		for _, entry := range e.pivotStack {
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
		e.lose(entry.Index)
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
			if matters(entry.Value) {
				row[kept] = entry
				kept++
			} else {
				e.lose(entry.Index)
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
		e.loneRows = append(e.loneRows, multiplier.Index)
	}
}

// lose notes that a column has one entry fewer.
func (e *elimination) lose(column int32) {
	e.count[column]--
	if e.count[column] == 1 {
		e.loneCols = append(e.loneCols, column)
	}
}
