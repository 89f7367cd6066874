package simplex

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

const (
	noCutoff   = 1e6
	manyPivots = 10_000
	nearly     = 1e-5
)

type bounds struct{ low, high float64 }

// model is a program written out in full, and kept in step with the Program under test.
type model struct {
	Program
	random       *rand.Rand
	costs        []float64
	columnBounds []bounds
	matrix       [][]float64
	rowBounds    []bounds
	inside       []float64 // a point that most rows are made to allow
}

func newModel(seed uint64, columns, rows int) *model {
	m := &model{random: rand.New(rand.NewPCG(seed, 0))}
	for range columns {
		m.addRandomColumn()
	}
	for range rows {
		m.addRandomRow()
	}
	return m
}

// randomVector has few and small whole numbers, so that ties are common.
func (m *model) randomVector(n int) (dense []float64, sparse []Entry) {
	dense = make([]float64, n)
	for i := range dense {
		if value := float64(m.random.IntN(6) - 2); value != 0 && m.random.IntN(n) < 4 {
			dense[i], sparse = value, append(sparse, Entry{int32(i), value})
		}
	}
	return dense, sparse
}

func (m *model) addRandomColumn() {
	b := bounds{-float64(m.random.IntN(2)), float64(m.random.IntN(3))}
	cost, inside := float64(m.random.IntN(9)-3), b.high/2
	dense, sparse := m.randomVector(len(m.matrix))
	for i, value := range dense {
		m.matrix[i], inside = append(m.matrix[i], value), 0
	}
	m.costs, m.columnBounds, m.inside = append(m.costs, cost), append(m.columnBounds, b), append(m.inside, inside)
	m.AddColumn(cost, b.low, b.high, sparse, BasisStatus{})
}

func (m *model) addRandomRow() {
	dense, sparse := m.randomVector(len(m.costs))
	sum := dot(m.inside, sparse)
	if m.random.IntN(4*len(m.matrix)+4) == 0 {
		sum += 3
	}
	b := []bounds{{sum, sum}, {sum - 1, sum + 0.5}, {sum, math.Inf(1)}}[m.random.IntN(3)]
	m.matrix, m.rowBounds = append(m.matrix, dense), append(m.rowBounds, b)
	m.AddRow(b.low, b.high, sparse, Basic())
}

// change makes a random edit, without regard to the basis.
func (m *model) change() {
	row, column := m.random.IntN(len(m.matrix)), m.random.IntN(len(m.costs))
	allBut := func(n, i int) []bool { return slices.Insert(slices.Repeat([]bool{true}, n-1), i, false) }
	switch choice := m.random.IntN(5); {
	case choice == 0 && len(m.matrix) > 1:
		m.KeepRows(allBut(len(m.matrix), row))
		m.matrix, m.rowBounds = slices.Delete(m.matrix, row, row+1), slices.Delete(m.rowBounds, row, row+1)
	case choice == 1 && len(m.costs) > 1:
		m.KeepColumns(allBut(len(m.costs), column))
		for i := range m.matrix {
			m.matrix[i] = slices.Delete(m.matrix[i], column, column+1)
		}
		m.costs, m.inside = slices.Delete(m.costs, column, column+1), slices.Delete(m.inside, column, column+1)
		m.columnBounds = slices.Delete(m.columnBounds, column, column+1)
	case choice == 2:
		m.columnBounds[column] = bounds{m.inside[column], m.inside[column] + float64(m.random.IntN(2))}
		m.SetBounds(column, m.columnBounds[column].low, m.columnBounds[column].high)
	case choice == 3:
		m.addRandomColumn()
	default:
		m.addRandomRow()
	}
}

// dualBound is the cost below which some duals show that there is no solution.
func (m *model) dualBound(duals []float64) float64 {
	least := func(rate float64, b bounds) float64 {
		if rate < -1e-7 {
			return rate * b.high
		}
		return rate * b.low
	}
	bound := 0.0
	for i, y := range duals {
		bound += least(y, m.rowBounds[i])
	}
	for j, reduced := range m.costs {
		for i, y := range duals {
			reduced -= y * m.matrix[i][j]
		}
		bound += least(reduced, m.columnBounds[j])
	}
	return bound
}

// solveAndCheck needs no second solver: values that obey the program and cost no
// more than the duals' bound are optimal, and a bound past the cutoff speaks for itself.
func (m *model) solveAndCheck(t *testing.T, cutoff float64) Status {
	t.Helper()
	status := m.Solve(cutoff, manyPivots)
	bound := m.dualBound(m.Duals())
	if status == Unfinished || bound < m.Objective()-nearly || status == Cutoff && bound < cutoff-nearly {
		t.Fatalf("status %d with the objective %v, the cutoff %v and the bound %v", status, m.Objective(), cutoff, bound)
	}
	if status == Cutoff {
		return status
	}
	check := func(value float64, b bounds) {
		if !(value >= b.low-nearly && value <= b.high+nearly) {
			t.Fatalf("%v is not within %v", value, b)
		}
	}
	weigh := func(weights []float64) (sum float64) {
		for j, weight := range weights {
			sum += weight * m.Value(j)
		}
		return sum
	}
	for j, b := range m.columnBounds {
		check(m.Value(j), b)
	}
	for i, b := range m.rowBounds {
		check(weigh(m.matrix[i]), b)
		check(weigh(m.matrix[i]), bounds{m.RowActivity(i), m.RowActivity(i)})
	}
	check(weigh(m.costs), bounds{bound, m.Objective()})
	return status
}

// copyWith returns the same program in the same basis, but with other bounds on its rows.
func (m *model) copyWith(rowBounds []bounds) *Program {
	p := new(Program)
	for j, b := range m.columnBounds {
		p.AddColumn(m.costs[j], b.low, b.high, nil, m.ColumnStatus(j))
	}
	for i, b := range rowBounds {
		p.AddRow(b.low, b.high, m.rows[i], m.RowStatus(i))
	}
	return p
}

func TestSmallProgram(t *testing.T) {
	// Minimise x + 2y, where x + y >= 3, x - y <= 1, and both are from 0 to 5.
	var p Program
	p.AddColumn(1, 0, 5, nil, BasisStatus{})
	p.AddColumn(2, 0, 5, nil, BasisStatus{})
	p.AddRow(3, math.Inf(1), []Entry{{0, 1}, {1, 1}}, Basic())
	p.AddRow(-5, 1, []Entry{{0, 1}, {1, -1}}, Basic())
	if status := p.Solve(noCutoff, 1); status != Unfinished {
		t.Errorf("one pivot gave status %d", status)
	}
	status := p.Solve(noCutoff, manyPivots)
	got := append([]float64{p.Value(0), p.Value(1), p.Objective()}, p.Duals()...)
	if want := []float64{2, 1, 4, 1.5, -0.5}; status != Optimal || !slices.Equal(got, want) {
		t.Errorf("got status %d and %v, want %v", status, got, want)
	}
	p.AddColumn(4, 0, 1, []Entry{{0, 2}}, BasisStatus{})
	if p.Solve(noCutoff, manyPivots); p.ReducedCost(2) != 1 {
		t.Errorf("got the reduced cost %v, want 1", p.ReducedCost(2))
	}
}

func TestRandomProgramsThroughChanges(t *testing.T) {
	outcomes := map[Status]int{}
	for seed := range uint64(1500) {
		size := 1 + int(seed%12)
		if seed%50 == 0 {
			size = 120
		}
		m := newModel(seed, 2*size, size)
		for range 12 {
			outcomes[m.solveAndCheck(t, noCutoff)]++
			m.change()
		}
	}
	if outcomes[Optimal] < 1000 || outcomes[Cutoff] < 1000 {
		t.Errorf("the programs were too much alike: %v", outcomes)
	}
}

func TestCutoffStopsEarlyAndSolveGoesOn(t *testing.T) {
	for seed := range uint64(200) {
		whole, stopped := newModel(seed, 40, 20), newModel(seed, 40, 20)
		if whole.solveAndCheck(t, noCutoff) != Optimal {
			continue
		}
		if stopped.solveAndCheck(t, whole.Objective()-1) != Cutoff || stopped.solveAndCheck(t, noCutoff) != Optimal {
			t.Errorf("seed %d: the cutoff was not heeded, or not lifted", seed)
		}
	}
}

func TestSavedBasisSavesWork(t *testing.T) {
	cold, warm := 0, 0
	for seed := range uint64(20) {
		m := newModel(seed, 200, 100)
		if m.solveAndCheck(t, noCutoff) != Optimal {
			continue
		}
		p := m.copyWith(m.rowBounds)
		if p.Solve(noCutoff, manyPivots) != Optimal || math.Abs(p.Objective()-m.Objective()) > nearly {
			t.Errorf("seed %d: got %v from the saved basis, want %v", seed, p.Objective(), m.Objective())
		}
		cold, warm = cold+m.Work(), warm+p.Work()
	}
	if 3*warm >= cold {
		t.Errorf("the work was %d from saved bases and %d without", warm, cold)
	}
}

func TestAnyStartingBasisWillDo(t *testing.T) {
	for seed := range uint64(300) {
		m := newModel(seed, 16, 8)
		for j := range len(m.columns) + len(m.slacks) {
			m.variable(j).basic = m.random.IntN(2) == 0
		}
		m.solveAndCheck(t, noCutoff)
	}
}

func TestStrongBranchPredictsAndLeavesNoTrace(t *testing.T) {
	for seed := range uint64(300) {
		m := newModel(seed, 30, 15)
		if m.solveAndCheck(t, noCutoff) != Optimal {
			continue
		}
		objective := m.Objective()
		for i := range m.rowBounds {
			if !m.RowStatus(i).IsBasic() {
				continue
			}
			tighter := slices.Clone(m.rowBounds)
			tighter[i] = bounds{m.RowActivity(i) + 0.5, m.RowActivity(i) + 1}
			p := m.copyWith(tighter)
			p.Solve(noCutoff, manyPivots)
			want := min(p.Objective(), noCutoff)
			short := m.StrongBranch(i, tighter[i].low, tighter[i].high, noCutoff, 1)
			long := m.StrongBranch(i, tighter[i].low, tighter[i].high, noCutoff, manyPivots)
			if short < objective-nearly || short > want+nearly || math.Abs(long-want) > nearly {
				t.Fatalf("seed %d: from %v the probes gave %v and %v, want %v", seed, objective, short, long, want)
			}
		}
		if m.Solve(noCutoff, 1) != Optimal || math.Abs(m.Objective()-objective) > nearly {
			t.Fatalf("seed %d: probing changed the objective from %v to %v", seed, objective, m.Objective())
		}
		m.solveAndCheck(t, noCutoff)
	}
}
