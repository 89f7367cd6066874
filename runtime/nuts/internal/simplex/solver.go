package simplex

// This file sets up the solver's view of a program. Row i reads
// entries*columns - slack = 0, so that columns and slacks are variables alike.
// One variable for each row is basic; the others rest at a bound, and thereby
// fix the values of the basic ones.

import "math"

// solver holds a loaded program. Variables are numbered columns first, then slacks.
type solver struct {
	columns         int
	rows            [][]Entry
	matrix          vectors // the same entries by column
	low, high, cost []float64
	basis           luFactors
	vertex
	rayGain float64 // how far the objective rises along ray; zero if there is no ray

	saved          vertex // where strong branching began
	basics         []int32
	inverseRow     []float64 // the leaving variable's row of the inverse basis
	inverseEntries []Entry   // its nonzero entries
	ray            float64   // the multiple of inverseRow that shows the program to have no solution
	tableauRow     []float64 // how each variable moves the leaving one
	solved         []bundle  // for each place in the basis, what ftran has last solved for
	scratch        []float64
	candidates     []candidate
	flips          []int32
	work           int
}

// vertex is all that a pivot changes, the factors apart.
type vertex struct {
	head      []int32 // the basic variable at each place
	basic     []bool
	value     []float64
	reduced   []float64 // what one unit more of a variable would cost
	direction []float64 // 1 if a nonbasic variable can rise, -1 if it can fall, else 0
	weight    []float64
	objective float64
}

func (v *vertex) copyFrom(from *vertex) {
	v.head = append(v.head[:0], from.head...)
	v.basic = append(v.basic[:0], from.basic...)
	v.value = append(v.value[:0], from.value...)
	v.reduced = append(v.reduced[:0], from.reduced...)
	v.direction = append(v.direction[:0], from.direction...)
	v.weight = append(v.weight[:0], from.weight...)
	v.objective = from.objective
}

func (p *Program) variable(j int) *variable {
	if j < len(p.columns) {
		return &p.columns[j]
	}
	return &p.slacks[j-len(p.columns)]
}

func (s *solver) load(p *Program) {
	rows, variables := len(p.rows), len(p.columns)+len(p.rows)
	s.columns, s.rows = len(p.columns), p.rows
	s.matrix.transpose(p.rows, s.columns)
	for _, array := range []*[]float64{&s.low, &s.high, &s.cost, &s.value, &s.reduced, &s.direction, &s.weight, &s.tableauRow} {
		*array = resize(*array, variables)
	}
	s.inverseRow, s.scratch, s.solved = resize(s.inverseRow, rows), resize(s.scratch, rows), resize(s.solved, rows)
	s.head, s.basic = resize(s.head, rows), resize(s.basic, variables)
	for j := range variables {
		v := p.variable(j)
		s.low[j], s.high[j], s.cost[j] = v.low, v.high, v.cost
		s.value[j], s.basic[j], s.weight[j] = v.value, v.basic, v.weight
	}
	s.work += 10*variables + 4*len(s.matrix.entries)
	s.refactor()
}

func (s *solver) store(p *Program) {
	for j, value := range s.value {
		v := p.variable(j)
		v.value, v.basic, v.weight = value, s.basic[j], s.weight[j]
	}
}

// refactor factors the basis anew and computes all values afresh, which clears
// away the rounding errors that pivots pile up.
func (s *solver) refactor() {
	s.factorBasis()
	if !s.computeReducedCosts() {
		// The basis of slacks alone has no duals, and so none of the wrong sign.
		for j := range s.basic {
			s.basic[j], s.weight[j] = j >= s.columns, 1
		}
		s.factorBasis()
		s.computeReducedCosts()
	}
	s.computeValues()
	s.work += 2*len(s.matrix.entries) + 10*len(s.value)
}

func (s *solver) factorBasis() {
	s.basics = s.basics[:0]
	for j, basic := range s.basic {
		if basic {
			s.basics = append(s.basics, int32(j))
		}
	}
	s.basis.factor(&s.matrix, s.basics, s.head)
	clear(s.basic)
	for _, j := range s.head {
		s.basic[j] = true
		if !(s.weight[j] >= minWeight) {
			s.weight[j] = 1
		}
	}
}

// multipliers returns the duals that leave each basic variable a reduced cost of zero.
func (s *solver) multipliers() []float64 {
	for place, j := range s.head {
		s.scratch[place] = s.cost[j]
	}
	s.basis.btran(s.scratch)
	return s.scratch
}

func (s *solver) duals() []float64 {
	duals := s.multipliers()
	if s.ray != 0 {
		for i, value := range s.inverseRow {
			duals[i] += float64(s.ray * value)
		}
	}
	return duals
}

// computeReducedCosts also makes the basis dual feasible. It reports false if it
// cannot, because a row would have to go to an upper bound that it does not have.
func (s *solver) computeReducedCosts() bool {
	const beyondRounding = 1e-4
	duals := s.multipliers()
	for i, dual := range duals {
		if j := s.columns + i; dual < -beyondRounding && !s.basic[j] && math.IsInf(s.high[j], 1) {
			return false
		}
	}
	for j := range s.columns {
		s.reduced[j] = s.cost[j] - dot(duals, s.matrix.at(j))
	}
	copy(s.reduced[s.columns:], duals)
	for j, basic := range s.basic {
		if basic {
			s.reduced[j], s.direction[j] = 0, 0
		} else {
			s.makeDualFeasible(j)
		}
	}
	return true
}

// makeDualFeasible makes a nonbasic variable dual feasible. Where its reduced
// cost has the wrong sign and it should not or cannot move, its cost is shifted.
func (s *solver) makeDualFeasible(j int) {
	const worthMoving = 100 * dualTolerance
	atHigh := s.value[j] >= s.high[j]
	if math.Abs(s.reduced[j]) > worthMoving {
		atHigh = s.reduced[j] < 0 && !math.IsInf(s.high[j], 1)
	}
	s.setNonbasic(j, atHigh)
	if s.reduced[j]*s.direction[j] < 0 {
		s.cost[j] -= s.reduced[j]
		s.reduced[j] = 0
	}
}

// setNonbasic puts a nonbasic variable at one of its bounds.
func (s *solver) setNonbasic(j int, atHigh bool) {
	switch {
	case s.low[j] == s.high[j]:
		s.value[j], s.direction[j] = s.low[j], 0
	case atHigh:
		s.value[j], s.direction[j] = s.high[j], -1
	default:
		s.value[j], s.direction[j] = s.low[j], 1
	}
}

func (s *solver) computeValues() {
	clear(s.solved)
	for j, value := range s.value {
		if value != 0 && !s.basic[j] {
			s.addColumn(bundle{values: -value}, j)
		}
	}
	s.basis.ftran(s.solved)
	s.work += 2 * len(s.solved)
	for place, j := range s.head {
		s.value[j] = s.solved[place].values
	}
	s.objective = 0
	for j, value := range s.value {
		s.objective += float64(value * s.cost[j])
	}
}

// addColumn adds multiples of a variable's column to the vectors that are to be solved for.
func (s *solver) addColumn(factor bundle, j int) {
	if j < s.columns {
		addBundle(s.solved, factor, s.matrix.at(j))
	} else {
		addBundle(s.solved, factor, []Entry{{int32(j - s.columns), -1}})
	}
}
