package exact

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
)

const (
	// Work is counted in steps of about a nanosecond, and the meter is told of it in batches.
	stepsPerUnit  = 16
	unitsPerBatch = 5000

	// alwaysProven is the number of nodes up to which time does not stop the search:
	// the 15 nuts for which a proof is promised, Larry and his home.
	alwaysProven = 17
)

// search is what every method shares: the problem, the best tour and bound so far, and the meter.
type search struct {
	Problem
	tactics
	tour          []int32
	length, bound int

	meter   *meter.Meter
	steps   int // work that the meter has not been told of
	stopped bool
	silent  bool // it reports no progress

	localSearches uint64 // how many there have been, which seeds the next
}

func newSearch(m *meter.Meter, p Problem) *search {
	s := &search{Problem: p, tactics: tacticsFor(p.N), meter: m}
	s.tour = s.farthestInsertion()
	s.length = s.lengthOf(s.tour)
	if p.Start != nil {
		s.updateIncumbent(narrowed(p.Start))
	}
	return s
}

// fork returns a search of the same problem for another goroutine.
func (s *search) fork() *search {
	return &search{
		Problem: s.Problem, tactics: s.tactics, meter: s.meter,
		tour: slices.Clone(s.tour), length: s.length, localSearches: 1 << 32, silent: true,
	}
}

// mergeFrom takes over what another search of the same problem knows.
func (s *search) mergeFrom(other *search) {
	s.updateIncumbent(other.tour)
	s.steps, other.steps = s.steps+other.steps, 0
	s.stopped = s.stopped || other.stopped
}

func (s *search) dist(u, v int32) int { return int(s.Dist[int(u)*s.N+int(v)]) }

// isForced reports whether every tour must use the edge u-v.
func (s *search) isForced(u, v int32) bool { return s.Forced && u+v == 1 }

func (s *search) lengthOf(tour []int32) int {
	length, from := 0, tour[len(tour)-1]
	for _, to := range tour {
		length += s.dist(from, to)
		from = to
	}
	return length
}

// updateIncumbent keeps a copy of a tour if it is the shortest so far.
func (s *search) updateIncumbent(tour []int32) {
	if length := s.lengthOf(tour); length < s.length {
		s.length = length
		copy(s.tour, tour)
	}
}

// spend counts steps of work, and reports whether the search may go on.
func (s *search) spend(steps int) bool {
	if s.steps += steps; s.steps >= stepsPerUnit*unitsPerBatch {
		s.flushWork()
		if !s.silent {
			s.meter.Report(msg.New("proving"), s.length, min(s.bound, s.length))
		}
	}
	return !s.stopped
}

// flushWork tells the meter of the work done.
func (s *search) flushWork() {
	inTime := s.meter.Spend(int64(s.steps/stepsPerUnit)) && s.meter.Used()+s.Spare < s.meter.Allowed()
	s.steps = 0
	s.stopped = !inTime && (s.N > alwaysProven || s.meter.Err() != nil)
}

func (s *search) result() Result {
	if s.stopped {
		// Left to finish, the search might have proven another tour of this length.
		s.bound = min(s.bound, max(s.length-1, 0))
	}
	s.flushWork()
	tour, start := make([]int, s.N), slices.Index(s.tour, 0)
	for i := range tour {
		tour[i] = int(s.tour[(start+i)%s.N])
	}
	if s.Forced && tour[1] == 1 {
		slices.Reverse(tour[1:])
	}
	return Result{Tour: tour, Length: s.length, Bound: min(s.bound, s.length)}
}
