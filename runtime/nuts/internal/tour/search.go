// Package tour finds short tours where there are too many sites for a proof.
//
// A greedy tour is improved by Lin and Kernighan's search, and then kicked and
// mended over and over on two cores. That tour is allowed to wander, and the best
// tour takes from it whatever parts are better. A Held-Karp ascent supplies both
// the lower bound and the choice of edges worth trying.
//
// The search goes through the same tours in the same order on every run. The
// clock only decides how far it gets.
package tour

import (
	"math"
	"sync"
	"sync/atomic"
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
	minShift, shiftPerNode = 20_000, 3
	shiftsPerCrossover     = 4

	// The kicks come in cycles of so many for each node. The first is cold. The
	// others start hotter and hotter, up to hottestCycle, and cool off evenly.
	cycleKicksPerNode = 4
	hottestCycle      = 6

	// A search that is not tireless first weighs up stopping after so many cycles.
	briefCycles, impatientCycles = 4, 8

	// Ways form a tree, or nearly, if its tour exceeds the bound by at most one part in treelikeGap.
	treelikeGap = 8

	// A gain of less than one part in worthwhile is next to nothing.
	worthwhile = 10_000
)

// Patience says how long a search goes on while it has time and no proof.
type Patience int

// The kinds of patience.
const (
	Brief     Patience = iota // a few cycles of kicks, to make ready for a proof
	Impatient                 // until doubling the effort has gained next to nothing
	Tireless                  // as long as it may
)

// Search is a search for a short tour.
type Search struct {
	meter   *meter.Meter
	space   space.Space
	ascent  *bound.Ascent
	workers [2]*worker
	best    ring
	child   ring // room for crossOver
	shifts  int
	length  atomic.Int64 // the best ring's, which the ascent reads while a worker lowers it
}

// Problem asks for a short tour of at least 4 sites that starts at site 0.
type Problem struct {
	Space  space.Space
	Forced bool // the tour ends at site 1, and goes from there to site 0 for nothing

	// The true distance of each site from where the tour starts and ends.
	FromStart, FromEnd []int32
}

// Begin finds a first tour and a first bound.
func Begin(m *meter.Meter, p Problem) (*Search, error) {
	m.Report("finding neighbours", 0, 0)
	edges, err := p.Space.Neighbours(m)
	if err != nil {
		return nil, err
	}
	g := graph.New(len(p.FromStart), edges)
	s := &Search{meter: m, space: p.Space}
	for i := range s.workers {
		s.workers[i] = newWorker(g.Len(), p.Space.Ruler(g), uint64(i))
	}
	first, second := s.workers[0], s.workers[1]
	second.journal = new(journal)
	cores.Both(m, func() {
		first.guides = newGuides(m, p.Space.Points(), first.ruler, edges, make(graph.Penalties, g.Len()))
	}, func() {
		first.ring = s.firstRing(p, g, edges, second.ruler)
	})
	if first.guides == nil || first.ring == nil {
		return nil, m.Err()
	}
	second.guides = first.guides
	s.keepBest()
	return s, nil
}

// firstRing starts the ascent and builds a tour to suit the lie of the land.
// It returns nil if it gives up because of the meter's error.
func (s *Search) firstRing(p Problem, g graph.Graph, edges []graph.Edge, ruler space.Ruler) *ring {
	detours, headway := make([]int32, g.Len()), make([]int32, g.Len())
	for v, along := range p.FromStart {
		detours[v], headway[v] = along+p.FromEnd[v]-p.FromEnd[0], along-p.FromEnd[v]
	}
	s.ascent = bound.NewAscent(p.Space, edges, p.Forced)
	if tree := s.ascent.TryDetours(s.meter, detours); tree != nil {
		order := branchOrder(s.ascent.Penalties.Sorted(tree), headway, p.Forced)
		if r := newRing(s.meter, order, ruler, p.Forced, s.Bound()+s.Bound()/treelikeGap); r != nil {
			return r
		}
		s.ascent.Restart() // there are too many loops for those penalties to be of help
	}
	return newRing(s.meter, greedy(s.meter, g, edges, p.Forced), ruler, p.Forced, math.MaxInt)
}

// Tour returns the best tour, from site 0. If it is forced it ends with site 1.
func (s *Search) Tour() []int { return s.best.order() }

// Length returns the best tour's length.
func (s *Search) Length() int { return int(s.length.Load()) }

// Bound returns a length that no tour falls below.
func (s *Search) Bound() int { return s.ascent.Bound }

// Prepare improves the first tour on one core while it raises the bound on the
// other, and then lets the ascent's penalties guide the workers.
func (s *Search) Prepare(patience Patience) {
	if !s.goesOn(0) {
		return
	}
	known, firstTour := s.Bound(), s.best.edges()
	steps, rounds := s.ascentPlan(patience)
	quota := steps*s.ascent.StepCost() + rounds*s.space.SkeletonCost()
	cores.Both(s.meter, func() { s.workAlone(quota, known) }, func() {
		// With a tour in it, the sparse graph cannot lead the penalties far astray.
		s.ascent.Admit(s.meter, firstTour)
		s.ascent.Climb(s.meter, int(steps), int(rounds), s.Length)
	})
	if !s.goesOn(0) {
		return
	}
	first, second := s.workers[0], s.workers[1]
	if guides := newGuides(s.meter, s.space.Points(), first.ruler, s.ascent.Edges, s.ascent.Penalties); guides != nil {
		first.guides, second.guides = guides, guides
	}
}

// workAlone lets one worker descend, and kick for the rest of a quota of work.
// It keeps off the ascent, and goes by a bound known before.
func (s *Search) workAlone(quota int64, bound int) {
	w := s.workers[0]
	quota -= w.descend(s.meter, bound)
	s.keepBest()
	for work := int64(0); s.meter.Spend(work) && quota > 0 && s.Length() > bound; quota -= work {
		s.meter.Report("raising the bound", s.Length(), bound)
		work = w.kickFor(s.shiftQuota(), 0)
		s.keepBest()
	}
}

// ascentPlan fits the ascent to the time allowed. It goes by work, not by the clock.
func (s *Search) ascentPlan(patience Patience) (steps, rounds int64) {
	if patience == Brief {
		return 2 * ascentStepsPerRound, 2
	}
	share := int64(s.meter.Allowed() / (time.Second / meter.UnitsPerSecond) / ascentShare)
	steps = max(minAscentSteps, min(share/s.ascent.StepCost(), maxAscentSteps))
	return steps, max(1, min(steps/ascentStepsPerRound, share/2/(1+s.space.SkeletonCost())))
}

// Improve goes on from Prepare until the tour is proven shortest, its patience
// ends, or the meter has only the spare time left. It reports false in the last
// case, where the tour depends on the clock.
func (s *Search) Improve(patience Patience, spare time.Duration) (finished bool) {
	nextReview, reviewed := impatientCycles*s.cycle(), math.MaxInt
	if patience == Brief {
		nextReview = briefCycles * s.cycle()
	}
	for s.goesOn(spare) {
		s.meter.Report("improving the tour", s.Length(), s.Bound())
		s.shift()
		if s.kicks() < nextReview {
			continue
		}
		if patience == Brief || patience == Impatient && reviewed-s.Length() <= s.Length()/worthwhile {
			return true
		}
		nextReview, reviewed = 2*nextReview, s.Length()
	}
	return s.Length() == s.Bound()
}

func (s *Search) goesOn(spare time.Duration) bool {
	return s.Length() > s.Bound() && s.meter.Spend(0) && s.meter.Used()+spare < s.meter.Allowed()
}

func (s *Search) kicks() int { return s.workers[0].kicks + s.workers[1].kicks }

func (s *Search) cycle() int { return cycleKicksPerNode * len(s.best.stops) }

// heat is at most twice the mean length of an edge.
func (s *Search) heat() int {
	cycle, kicks := s.cycle(), s.kicks()
	peak := 2 * heatScale * s.Length() / len(s.best.stops) * min(kicks/cycle, hottestCycle) / hottestCycle
	return peak * (cycle - kicks%cycle) / cycle
}

func (s *Search) shiftQuota() int64 { return int64(minShift + shiftPerNode*len(s.best.stops)) }

// shift lets both workers kick the tour for a while, and merges their changes.
func (s *Search) shift() {
	first, second := s.workers[0], s.workers[1]
	quota, heat := s.shiftQuota(), s.heat()
	second.ring.copyFrom(first.ring)
	var work int64
	var group sync.WaitGroup
	group.Go(func() { work = second.kickFor(quota, heat) })
	own := first.kickFor(quota, heat)
	group.Wait()
	first.moved += int64(len(first.guides) + second.journal.replay(first.ring))
	s.keepBest()
	if s.shifts++; s.shifts%shiftsPerCrossover == 0 && heat > 0 {
		work += s.crossOver(first.ring)
	}
	s.meter.Spend(work + own)
}

// crossOver gives the best tour what is better in a heated one, which is seldom
// better as a whole. It returns the work done.
func (s *Search) crossOver(heated *ring) int64 {
	// A patch that cannot be taken stays as it was, so each tour gets a turn at taking.
	s.child.copyFrom(heated)
	work := s.child.absorb(&s.best) + s.best.absorb(heated)
	if s.child.length < s.best.length {
		s.best, s.child = s.child, s.best
	}
	s.length.Store(int64(s.best.length))
	return work
}

// keepBest keeps the first tour of each length, so that a proven tour is the
// same wherever the clock ends the search.
func (s *Search) keepBest() {
	if r := s.workers[0].ring; s.best.stops == nil || r.length < s.best.length {
		s.best.copyFrom(r)
		s.length.Store(int64(r.length))
	}
}
