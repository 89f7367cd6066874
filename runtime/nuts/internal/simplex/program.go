// Package simplex solves linear programs by the dual simplex method, and solves
// them again quickly after rows, columns or bounds have changed.
//
// A program minimises the cost of its columns, each between two finite bounds,
// while the weighted sum in each row stays between that row's bounds. Because
// every column is bounded, a basis is made dual feasible just by moving columns to
// their other bound. There is therefore no first phase, and every Solve goes on
// from where the last one ended.
//
// All figures are floating-point estimates: a caller that needs a proof checks
// the dual values in exact arithmetic. They are, however, the same on every
// machine. To that end each product is wrapped in float64(), which forbids the
// compiler to fuse it with an addition.
package simplex

import "slices"

// Entry is a nonzero coefficient. Its Index is a column if the entry is part of
// a row, and a row if it is part of a column.
type Entry struct {
	Index int32
	Value float64
}

// BasisStatus tells whether a column or a row is basic, with its steepest-edge
// weight. Saved from one program and given to a like one, it is a warm start. The
// zero value is nonbasic.
type BasisStatus struct {
	basic  bool
	weight float32
}

// Basic is the status of a new row.
func Basic() BasisStatus { return BasisStatus{basic: true, weight: 1} }

// IsBasic reports whether the column or row is in the basis.
func (s BasisStatus) IsBasic() bool { return s.basic }

// variable is a column, or the slack that holds the sum of a row.
type variable struct {
	low, high float64
	value     float64
	weight    float64 // if basic, the squared length of its row of the inverse basis
	cost      float64
	basic     bool
}

// Program is a linear program with its current basis. The zero value is empty.
type Program struct {
	columns []variable
	slacks  []variable
	rows    [][]Entry
	stale   bool // the program has changed since the solver loaded it
	solver  solver
}

// Reset empties the program but keeps its memory.
func (p *Program) Reset() {
	p.columns, p.slacks, p.rows, p.stale = p.columns[:0], p.slacks[:0], p.rows[:0], true
}

// AddColumn adds a column with finite bounds and its entries in the existing rows.
func (p *Program) AddColumn(cost, low, high float64, entries []Entry, s BasisStatus) {
	for _, e := range entries {
		p.rows[e.Index] = append(p.rows[e.Index], Entry{int32(len(p.columns)), e.Value})
	}
	p.columns = append(p.columns, variable{cost: cost, low: low, high: high, value: low, basic: s.basic, weight: float64(s.weight)})
	p.stale = true
}

// AddRow demands that the sum of the entries lie from low to high. Only high may be infinite.
func (p *Program) AddRow(low, high float64, entries []Entry, s BasisStatus) {
	last := len(p.rows)
	p.rows = slices.Grow(p.rows, 1)[:last+1]
	p.rows[last] = append(p.rows[last][:0], entries...)
	p.slacks = append(p.slacks, variable{low: low, high: high, value: low, basic: s.basic, weight: float64(s.weight)})
	p.stale = true
}

// KeepRows deletes the rows that are not marked. The rest keep their order.
// Deleting a row that is not basic may cost the warm start.
func (p *Program) KeepRows(keep []bool) {
	kept := 0
	for i := range p.rows {
		if keep[i] {
			p.rows[kept], p.rows[i] = p.rows[i], p.rows[kept] // AddRow reuses the deleted row's memory.
			p.slacks[kept] = p.slacks[i]
			kept++
		}
	}
	p.rows, p.slacks, p.stale = p.rows[:kept], p.slacks[:kept], true
}

// KeepColumns deletes the columns that are not marked. The rest keep their order.
// Deleting a basic column may cost the warm start.
func (p *Program) KeepColumns(keep []bool) {
	renamed := make([]int32, len(p.columns))
	kept := p.columns[:0]
	for j, column := range p.columns {
		if keep[j] {
			renamed[j] = int32(len(kept))
			kept = append(kept, column)
		}
	}
	for i, row := range p.rows {
		p.rows[i] = row[:0]
		for _, e := range row {
			if keep[e.Index] {
				p.rows[i] = append(p.rows[i], Entry{renamed[e.Index], e.Value})
			}
		}
	}
	p.columns, p.stale = kept, true
}

// SetBounds changes the bounds of a column.
func (p *Program) SetBounds(column int, low, high float64) {
	p.columns[column].low, p.columns[column].high, p.stale = low, high, true
}

// Value returns the value that the last Solve gave a column.
func (p *Program) Value(column int) float64 { return p.columns[column].value }

// RowActivity returns the value that the last Solve gave a row.
func (p *Program) RowActivity(row int) float64 { return p.slacks[row].value }

// ReducedCost returns, straight after a Solve, what one unit more of a column would cost.
func (p *Program) ReducedCost(column int) float64 { return p.solver.reduced[column] }

// ColumnStatus returns a column's basis status.
func (p *Program) ColumnStatus(column int) BasisStatus { return p.columns[column].status() }

// RowStatus returns a row's basis status.
func (p *Program) RowStatus(row int) BasisStatus { return p.slacks[row].status() }

func (v *variable) status() BasisStatus { return BasisStatus{v.basic, float32(v.weight)} }

// Status says why Solve returned.
type Status int

// The reasons for Solve to return.
const (
	Optimal    Status = iota // the values solve the program
	Cutoff                   // no solution costs less than the cutoff; there may be none at all
	Unfinished               // the pivots ran out
)

// Solve pivots until the program is solved, its cost is known to reach the
// cutoff, which must be finite, or it has made so many pivots.
func (p *Program) Solve(cutoff float64, pivots int) Status {
	p.load()
	status := p.solver.run(cutoff, pivots)
	p.solver.store(p)
	return status
}

func (p *Program) load() {
	if p.stale {
		p.solver.load(p)
		p.stale = false
	}
}

// Objective returns a lower bound on the cost: after an Optimal Solve, the cost itself.
func (p *Program) Objective() float64 { return p.solver.objective + p.solver.rayGain }

// Duals returns a multiplier for each row. Straight after any Solve they bear
// out Objective: it is the least value, over the bounds of the columns and of the
// rows' sums, of cost - Σ dual*(entries - sum). That holds for a program without
// a solution too. The slice is good until the program is next used.
func (p *Program) Duals() []float64 { return p.solver.duals() }

// Work returns a count of the arithmetic done since it was last called.
func (p *Program) Work() int {
	work := p.solver.work + p.solver.basis.work
	p.solver.work, p.solver.basis.work = 0, 0
	return work
}

// resize returns a slice of n zero values, in the memory of s if that suffices.
func resize[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
