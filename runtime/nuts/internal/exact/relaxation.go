package exact

// This file keeps the linear relaxation of a subproblem. It has a column for each
// edge, from 0 (unused) to 1 (used), a degree row for each node, whose edges add
// up to 2, and a row for each cut. Every tour is a solution, so none is shorter
// than the optimum. Most edges are too long to be of any use; they stay inactive,
// outside the program, until pricing calls for them.

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
	"github.com/gridlang/gridlang/runtime/nuts/internal/simplex"
)

const (
	// tolerance is the least use of an edge that is not a rounding error.
	tolerance = 1e-6

	// maxPerturbation is the most that is added to an edge's length to make its cost.
	maxPerturbation = 1e-6

	furtherEffort = 3 // how many times harder a second search for cuts tries, when the first has failed
)

// relaxation is a subproblem with its linear program.
type relaxation struct {
	*search
	sub       subproblem
	program   simplex.Program
	separator *cuts.Separator
	duals     fixedDuals
	solution  []cuts.Edge // the edges that the last solution uses
	entries   []simplex.Entry
	keep      []bool
	pool      *cuts.Pool  // only read while a subproblem is processed
	binding   []*cuts.Cut // the cuts that the last subproblem's bound rested on
}

func newRelaxation(s *search, pool *cuts.Pool) *relaxation {
	return &relaxation{search: s, separator: cuts.NewSeparator(s.N), pool: pool}
}

// load takes up a subproblem, and owns it from then on.
func (r *relaxation) load(sub subproblem) {
	r.program.Reset()
	r.sub = sub
	r.sub.columns, r.sub.rows = sub.columns[:0], sub.rows[:0]
	for _, status := range sub.degrees {
		r.program.AddRow(2, 2, nil, status)
	}
	for _, c := range sub.columns {
		r.addColumn(c)
	}
	for _, row := range sub.rows {
		r.addRow(row)
	}
}

// save returns a copy of the subproblem that will start from the present basis.
func (r *relaxation) save() subproblem {
	sub := r.sub
	sub.columns, sub.degrees, sub.rows = slices.Clone(sub.columns), slices.Clone(sub.degrees), slices.Clone(sub.rows)
	for j := range sub.columns {
		sub.columns[j].status = r.program.ColumnStatus(j)
	}
	for v := range sub.degrees {
		sub.degrees[v] = r.program.RowStatus(v)
	}
	for i := range sub.rows {
		sub.rows[i].status = r.program.RowStatus(r.N + i)
	}
	return sub
}

// cost is an edge's length plus a tiny fixed perturbation. Equal lengths abound on
// a grid, and the simplex method would stall on the degenerate vertices that they
// make.
func (r *relaxation) cost(e edge) float64 {
	hash := uint64(int(e.u)*r.N+int(e.v)+1) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>31) * 0xbf58476d1ce4e5b9
	return float64(r.dist(e.u, e.v)) + float64(maxPerturbation/(1<<24)*float64(hash>>40))
}

// cutoff is the cost from which the program shows, perturbations apart, that no tour beats the best.
func (r *relaxation) cutoff() float64 {
	return float64(r.length) - 0.9
}

// looksPruned reports whether the program's cost is high enough for pricing to prune the subproblem.
func (r *relaxation) looksPruned() bool { return r.program.Objective() > float64(r.length)-0.99 }

func (r *relaxation) addColumn(c column) {
	r.entries = append(r.entries[:0], simplex.Entry{Index: c.u, Value: 1}, simplex.Entry{Index: c.v, Value: 1})
	for i, row := range r.sub.rows {
		if k := row.cut.Coefficient(c.u, c.v); k != 0 {
			r.entries = append(r.entries, simplex.Entry{Index: int32(r.N + i), Value: float64(k)})
		}
	}
	r.program.AddColumn(r.cost(c.edge), float64(c.low), float64(c.high), r.entries, c.status)
	r.sub.columns = append(r.sub.columns, c)
	r.steps += 20 + 5*len(r.sub.rows)
}

func (r *relaxation) addRow(row row) {
	r.entries = r.entries[:0]
	for j, c := range r.sub.columns {
		if k := row.cut.Coefficient(c.u, c.v); k != 0 {
			r.entries = append(r.entries, simplex.Entry{Index: int32(j), Value: float64(k)})
		}
	}
	r.program.AddRow(float64(row.low()), row.high(), r.entries, row.status)
	r.sub.rows = append(r.sub.rows, row)
	r.steps += 3 * len(r.sub.columns)
}

// purgeCuts deletes the cuts that have not been needed for more than so many rounds.
func (r *relaxation) purgeCuts(maxAge int8) {
	r.keep = r.keep[:0]
	for range r.N {
		r.keep = append(r.keep, true)
	}
	kept := r.sub.rows[:0]
	for i, row := range r.sub.rows {
		if row.kind == atLeast && r.program.RowStatus(r.N+i).IsBasic() {
			row.age++
		} else {
			row.age = 0
		}
		r.keep = append(r.keep, row.age <= maxAge)
		if row.age <= maxAge {
			kept = append(kept, row)
		}
	}
	r.sub.rows = kept
	r.program.KeepRows(r.keep)
}

// solve runs the simplex method, and gives up if that goes round in circles or the meter says so.
func (r *relaxation) solve() simplex.Status {
	const batch = 10
	status := simplex.Unfinished
	for left := 50 * (r.N + len(r.sub.rows)); left > 0 && status == simplex.Unfinished; left -= batch {
		status = r.program.Solve(r.cutoff(), batch)
		if !r.spend(r.program.Work()) {
			break
		}
	}
	r.solution = r.solution[:0]
	for j, c := range r.sub.columns {
		if x := r.program.Value(j); x > tolerance {
			r.solution = append(r.solution, cuts.Edge{U: c.u, V: c.v, X: x})
		}
	}
	return status
}

// separate returns cuts that the solution breaks.
func (r *relaxation) separate() []*cuts.Cut {
	found, work := r.pool.Violated(r.solution, r.poolCuts)
	found = append(found, r.separator.Separate(r.solution, r.separation)...)
	if len(found) == 0 {
		found = r.separator.Separate(r.solution, r.separation.Times(furtherEffort))
	}
	r.spend(work + r.separator.Work())
	return found
}

// noteBindingCuts lists the cuts that the solution just meets, for the pool.
func (r *relaxation) noteBindingCuts() {
	r.binding = r.binding[:0]
	for i, row := range r.sub.rows {
		if !r.program.RowStatus(r.N + i).IsBasic() {
			r.binding = append(r.binding, row.cut)
		}
	}
}

func (r *relaxation) addCuts(found []*cuts.Cut) {
	if len(found) > 0 {
		r.purgeCuts(r.maxCutAge)
	}
	for _, cut := range found {
		r.addRow(row{cut: cut, status: simplex.Basic()})
	}
}
