// Package exact finds shortest round trips and proves them shortest.
//
// It has two methods. Branch and bound on 1-trees (onetree.go) solves most
// problems of up to some thirty nodes in microseconds. All else goes to branch and
// cut (branchcut.go), which bounds the tours by a linear program. That program is
// solved in floating point, but nothing is concluded from it until it has been
// checked in integers (pricing.go).
//
// No choice depends on the clock or on the number of cores, so a search that runs
// to its end always gives the same tour.
package exact

import (
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
)

const (
	// MaxSmallNodes is the size beyond which a proof in seconds is out of reach.
	MaxSmallNodes = 802

	// MaxNodes is the size beyond which a proof in minutes is.
	MaxNodes = 2002
)

// maxOneTrees is about as much work as branch and cut takes on a small problem.
const maxOneTrees = 1000

// Problem is a symmetric travelling-salesman problem.
type Problem struct {
	N      int     // at least 1, or 2 if Forced
	Dist   []int32 // N*N distances, row by row; none is negative
	Forced bool    // the tour must use the edge 0-1, whose Dist is 0
	Start  []int   // if not nil, a tour to beat; it must obey Forced

	Spare time.Duration // the search stops when the meter has this much time left
}

// Result is a tour and a lower bound on all tours. It is proven when they are equal.
type Result struct {
	Tour          []int // a cycle from node 0; if the problem is Forced it ends with node 1
	Length, Bound int
}

// Solve returns the best tour and bound that it finds before the meter stops it.
// Up to 17 nodes it goes on to a proof whatever the time, unless the meter has an
// error. It is safe to call from several goroutines.
func Solve(m *meter.Meter, p Problem) Result {
	s := newSearch(m, p)
	if p.N > maxOneTreeNodes || !s.branchAndBound(maxOneTrees) {
		s.branchAndCut()
	}
	return s.result()
}
