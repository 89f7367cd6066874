// Package tour finds short tours where there are too many sites for a proof.
//
// A greedy tour is improved by Lin and Kernighan's search, and then kicked and
// mended over and over on two cores. A Held-Karp ascent supplies both the lower
// bound and the choice of edges worth trying.
//
// The search goes through the same tours in the same order on every run. The
// clock only decides how far it gets.
package tour

import (
	"math"
	"sync"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/bound"
	"github.com/gridlang/gridlang/runtime/nuts/internal/cores"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

const (
	// The ascent gets one part in ascentShare of the time, within these limits.
	ascentShare                    = 5
	minAscentSteps, maxAscentSteps = 20, 400
	ascentStepsPerRound            = 50

	// A shift is the work that each worker does between two mergers of their tours.
	minShift, shiftPerNode = 20_000, 4

	// The search heats up once it has made so many kicks for each node.
	coldKicksPerNode = 10

	// An impatient search makes at least so many kicks for each node. It then
	// stops once doubling its effort has gained less than one part in worthwhile.
	patientKicksPerNode = 40
	worthwhile          = 10_000
)

// Search is a search for a short tour of at least 4 sites.
type Search struct {
	meter   *meter.Meter
	space   space.Space
	ascent  *bound.Ascent
	floor   int
	workers [2]*worker
	best    ring
}

// Begin finds a first tour and a first bound. If forced, a tour goes from site
// 1 to site 0 for nothing. The floor is a lower bound that the caller knows.
func Begin(m *meter.Meter, sites space.Space, forced bool, floor int) (*Search, error) {
	m.Report("finding neighbours", 0, floor)
	edges, err := sites.Neighbours(m)
	if err != nil {
		return nil, err
	}
	n := len(sites.Points())
	g := graph.New(n, edges)
	s := &Search{meter: m, space: sites, floor: floor}
	ruler := sites.Ruler(g)
	var order []int32
	var guides []guide
	cores.Both(m, func() {
		order, _ = greedy(m, g, edges, forced)
	}, func() {
		s.ascent = bound.NewAscent(sites, edges, forced)
		guides = newGuides(m, sites.Points(), ruler, edges, s.ascent.Penalties)
	})
	if err := m.Err(); err != nil {
		return nil, err
	}
	s.workers[0] = newWorker(guides, ruler, newRing(order, ruler, forced), 0)
	s.workers[1] = newWorker(guides, sites.Ruler(g), new(ring), 1)
	s.workers[1].journal = new(journal)
	s.workers[0].descend(m)
	s.best.copyFrom(s.workers[0].ring)
	return s, nil
}

// Tour returns the best tour, from site 0. If it is forced it ends with site 1.
func (s *Search) Tour() []int { return s.best.order() }

// Length returns the best tour's length.
func (s *Search) Length() int { return s.best.length }

// Bound returns a length that no tour falls below.
func (s *Search) Bound() int { return max(s.floor, s.ascent.Bound) }

// Improve searches until the tour is proven shortest or the meter has only the
// spare time left. If impatient, it also stops when it gains next to nothing.
func (s *Search) Improve(spare time.Duration, impatient bool) {
	if !s.goesOn(spare) {
		return
	}
	s.climb()
	nextReview, reviewed := patientKicksPerNode*len(s.best.stops)/2, math.MaxInt
	for s.goesOn(spare) {
		s.meter.Report("improving the tour", s.Length(), s.Bound())
		s.shift()
		if impatient && s.kicks() >= nextReview {
			if reviewed-s.Length() <= s.Length()/worthwhile {
				return
			}
			nextReview, reviewed = 2*nextReview, s.Length()
		}
	}
}

func (s *Search) goesOn(spare time.Duration) bool {
	return s.Length() > s.Bound() && s.meter.Spend(0) && s.meter.Used()+spare < s.meter.Allowed()
}

func (s *Search) kicks() int { return s.workers[0].kicks + s.workers[1].kicks }

// climb raises the bound on one core while the other kicks, and then lets the
// penalties guide the workers.
func (s *Search) climb() {
	w, known := s.workers[0], s.Bound()
	share := int64(s.meter.Allowed() / (time.Second / meter.UnitsPerSecond) / ascentShare)
	steps := int(max(minAscentSteps, min(share/s.ascent.StepCost(), maxAscentSteps)))
	rounds := max(1, min(int64(steps/ascentStepsPerRound), share/2/(1+s.space.SkeletonCost())))
	quota, enough := int64(steps)*s.ascent.StepCost()+rounds*s.space.SkeletonCost(), s.Length()
	// With a tour in it, the sparse graph cannot lead the penalties far astray.
	s.ascent.Edges = graph.Distinct(len(w.guides), append(s.ascent.Edges, w.ring.edges()...))
	cores.Both(s.meter, func() {
		s.ascent.Climb(s.meter, steps, int(rounds), enough)
	}, func() {
		for quota > 0 && w.ring.length > known {
			work := w.kickFor(minShift, 0)
			if quota -= work; !s.meter.Spend(work) {
				return
			}
			s.meter.Report("raising the bound", w.ring.length, known)
		}
	})
	s.keepBest()
	if !s.meter.Spend(0) {
		return
	}
	if guides := newGuides(s.meter, s.space.Points(), w.ruler, s.ascent.Edges, s.ascent.Penalties); guides != nil {
		w.guides, s.workers[1].guides = guides, guides
	}
}

// shift lets both workers kick the tour for a while, and merges their changes.
func (s *Search) shift() {
	first, second := s.workers[0], s.workers[1]
	n := len(first.guides)
	quota, heat := int64(minShift+shiftPerNode*n), 0
	if s.kicks() > coldKicksPerNode*n {
		heat = 256 * s.Length() / n / 4
	}
	second.ring.copyFrom(first.ring)
	var work int64
	var group sync.WaitGroup
	group.Go(func() { work = second.kickFor(quota, heat) })
	own := first.kickFor(quota, heat)
	group.Wait()
	first.moved += int64(n + second.journal.replay(first.ring))
	s.keepBest()
	s.meter.Spend(work + own)
}

func (s *Search) keepBest() {
	if r := s.workers[0].ring; r.length < s.best.length {
		s.best.copyFrom(r)
	}
}
