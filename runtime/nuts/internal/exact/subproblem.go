package exact

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
	"github.com/gridlang/gridlang/runtime/nuts/internal/simplex"
)

type edge struct{ u, v int32 }

// column is an edge of the program, and the least and the most of it that may be used.
type column struct {
	edge
	low, high int8
	status    simplex.BasisStatus
}

// row is a cut of the program.
type row struct {
	cut    *cuts.Cut
	kind   rowKind
	age    int8 // the rounds for which it has not been needed
	status simplex.BasisStatus
}

// rowKind tells the cuts that all tours obey from those that split a subproblem.
type rowKind int8

const (
	atLeast   rowKind = iota // the cut itself
	exactly                  // only tours that just meet the cut
	exceeding                // only tours that exceed it
)

func (r row) low() int {
	if r.kind == exceeding {
		return r.cut.RHS + 2
	}
	return r.cut.RHS
}

func (r row) high() float64 {
	if r.kind == exactly {
		return float64(r.cut.RHS)
	}
	return math.Inf(1)
}

// subproblem is the tours that use only its columns and inactive edges, and obey its rows.
type subproblem struct {
	columns  []column
	inactive []edge // shared between subproblems, so never changed in place
	degrees  []simplex.BasisStatus
	rows     []row
	bound    int // none of its tours that beats the best so far is shorter
	depth    int
}

// rootProblem starts with columns for the best tour's edges and those to near neighbours.
func (s *search) rootProblem(near [][]int32) subproblem {
	n := int32(s.N)
	chosen := make([]bool, n*n)
	choose := func(u, v int32) { chosen[min(u, v)*n+max(u, v)] = true }
	for i, u := range s.tour {
		choose(u, s.tour[(i+1)%s.N])
		for _, v := range near[u] {
			choose(u, v)
		}
	}
	sub := subproblem{degrees: slices.Repeat([]simplex.BasisStatus{simplex.Basic()}, s.N), inactive: make([]edge, 0, n*n/2)}
	for u := range n {
		for v := u + 1; v < n; v++ {
			switch {
			case s.isForced(u, v):
				sub.columns = append(sub.columns, column{edge: edge{u, v}, low: 1, high: 1})
			case chosen[u*n+v]:
				sub.columns = append(sub.columns, column{edge: edge{u, v}, high: 1})
			default:
				sub.inactive = append(sub.inactive, edge{u, v})
			}
		}
	}
	s.steps += s.N * s.N
	return sub
}

// nearNeighbours lists the few nodes nearest to each.
func (s *search) nearNeighbours() [][]int32 {
	const few = 5
	n := int32(s.N)
	near := make([][]int32, n)
	for u := range n {
		list := make([]int32, 0, few+1)
		// Starting after u shares out the ties among the nodes.
		for i := u + 1; i < u+n; i++ {
			v, at := i%n, len(list)
			for at > 0 && s.dist(u, list[at-1]) > s.dist(u, v) {
				at--
			}
			if at < few {
				list = slices.Insert(list, at, v)[:min(len(list)+1, few)]
			}
		}
		near[u] = list
	}
	s.steps += 3 * s.N * s.N
	return near
}
