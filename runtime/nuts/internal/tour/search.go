// Package tour finds short tours where there are too many sites for a proof, by
// chained Lin-Kernighan.
//
// A greedy tour is improved by Lin-Kernighan local search, and then kicked and
// repaired over and over on two cores. That tour may get worse, as in simulated
// annealing, and the best tour takes from it by crossover whatever parts are
// better. A Held-Karp ascent supplies both the lower bound and the candidate
// edges.
//
// The search goes through the same tours in the same order on every run. The clock
// only decides how far it gets.
package tour

import (
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/bound"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/parallel"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

const (
	// The ascent gets one part in ascentShare of the time, within these limits.
	ascentShare                    = 5
	minAscentSteps, maxAscentSteps = 20, 400
	ascentStepsPerRound            = 50

	// An epoch is the work that each worker does between two mergers of their tours.
	minEpochWork, epochWorkPerNode = 20_000, 3
	epochsPerCrossover             = 4

	// The kicks come in cycles of so many for each node. The first is cold. The
	// others start hotter and hotter, up to hottestCycle, and cool off evenly.
	cycleKicksPerNode = 4
	hottestCycle      = 6

	// Unless it runs until the time is out, a search first considers stopping after
	// this many cycles.
	briefCycles, stalledCycles = 4, 8

	// Ways form a tree, or nearly, if its tour exceeds the bound by at most one part in treelikeGap.
	treelikeGap = 8

	// A gain of less than one part in minGainRatio counts as none.
	minGainRatio = 10_000
)

// StopRule says how long a search goes on while it has time and no proof.
type StopRule int

// The kinds of stop rule.
const (
	Brief        StopRule = iota // a few cycles of kicks, to make ready for a proof
	UntilStalled                 // until doubling the effort has gained next to nothing
	UntilTimeout                 // as long as it may
)

// Search is a search for a short tour.
type Search struct {
	meter   *meter.Meter
	space   space.Space
	ascent  *bound.Ascent
	workers [2]*worker
	best    arrayTour
	child   arrayTour // room for recombine
	epochs  int
	length  atomic.Int64 // the best array tour's, which the ascent reads while a worker lowers it
}

// Problem asks for a short tour of at least 4 sites that starts at site 0.
type Problem struct {
	Space  space.Space
	Forced bool // the tour ends at site 1, and goes from there to site 0 for nothing

	// The true distance of each site from where the tour starts and ends.
	FromStart, FromEnd []int32
}

// NewSearch finds a first tour and a first bound.
func NewSearch(m *meter.Meter, p Problem) (*Search, error) {
	m.Report(msg.New("finding neighbours"), 0, 0)
	edges, err := p.Space.Neighbours(m)
	if err != nil {
		return nil, err
	}
	g := graph.New(len(p.FromStart), edges)
	s := &Search{meter: m, space: p.Space}
	for i := range s.workers {
		s.workers[i] = newWorker(g.Len(), p.Space.Oracle(g), uint64(i))
	}
	first, second := s.workers[0], s.workers[1]
	second.log = new(changeLog)
	parallel.Both(m, func() {
		first.lists = newCandidateLists(m, p.Space.Points(), first.oracle, edges, make(graph.Penalties, g.Len()))
	}, func() {
		first.tour = s.initialTour(p, g, edges, second.oracle)
	})
	if first.lists == nil || first.tour == nil {
		return nil, m.Err()
	}
	second.lists = first.lists
	s.keepBest()
	return s, nil
}

// initialTour starts the ascent and builds a first tour: along the tree if the
// board is like a maze, and otherwise greedily. It returns nil if it gives up
// because of the meter's error.
func (s *Search) initialTour(p Problem, g graph.Graph, edges []graph.Edge, oracle space.Oracle) *arrayTour {
	detours, progress := make([]int32, g.Len()), make([]int32, g.Len())
	for v, along := range p.FromStart {
		detours[v], progress[v] = along+p.FromEnd[v]-p.FromEnd[0], along-p.FromEnd[v]
	}
	s.ascent = bound.NewAscent(p.Space, edges, p.Forced)
	if tree := s.ascent.TryDetourPenalties(s.meter, detours); tree != nil {
		order := treeOrder(s.ascent.Penalties.Sorted(tree), progress, p.Forced)
		if r := newArrayTour(s.meter, order, oracle, p.Forced, s.Bound()+s.Bound()/treelikeGap); r != nil {
			return r
		}
		s.ascent.Restart() // there are too many loops for those penalties to be of help
	}
	return newArrayTour(s.meter, greedy(s.meter, g, edges, p.Forced), oracle, p.Forced, math.MaxInt)
}

// Tour returns the best tour, from site 0. If it is forced it ends with site 1.
func (s *Search) Tour() []int { return s.best.order() }

// Length returns the best tour's length.
func (s *Search) Length() int { return int(s.length.Load()) }

// Bound returns a length that no tour falls below.
func (s *Search) Bound() int { return s.ascent.Bound }

// Prepare improves the first tour on one core while it raises the bound on the
// other, and then lets the ascent's penalties guide the workers.
func (s *Search) Prepare(rule StopRule) {
	if !s.shouldContinue(0) {
		return
	}
	known, firstEdges := s.Bound(), s.best.edges()
	steps, rounds := s.ascentPlan(rule)
	quota := steps*s.ascent.StepCost() + rounds*s.space.MSTCost()
	parallel.Both(s.meter, func() { s.workAlone(quota, known) }, func() {
		// With a tour in it, the sparse graph cannot lead the penalties far astray.
		s.ascent.AddEdges(s.meter, firstEdges)
		s.ascent.Run(s.meter, int(steps), int(rounds), s.Length)
	})
	if !s.shouldContinue(0) {
		return
	}
	first, second := s.workers[0], s.workers[1]
	if lists := newCandidateLists(s.meter, s.space.Points(), first.oracle, s.ascent.Edges, s.ascent.Penalties); lists != nil {
		first.lists, second.lists = lists, lists
	}
}

// workAlone lets one worker reach a local optimum, and kick for the rest of a
// quota of work. The ascent runs meanwhile, so this goes by a bound known before.
func (s *Search) workAlone(quota int64, bound int) {
	w := s.workers[0]
	quota -= w.localSearch(s.meter, bound)
	s.keepBest()
	for work := int64(0); s.meter.Spend(work) && quota > 0 && s.Length() > bound; quota -= work {
		s.meter.Report(msg.New("raising the bound"), s.Length(), bound)
		work = w.kickFor(s.epochQuota(), 0)
		s.keepBest()
	}
}

// ascentPlan fits the ascent to the time allowed. It goes by work, not by the clock.
func (s *Search) ascentPlan(rule StopRule) (steps, rounds int64) {
	if rule == Brief {
		return 2 * ascentStepsPerRound, 2
	}
	share := int64(s.meter.Allowed() / (time.Second / meter.UnitsPerSecond) / ascentShare)
	steps = max(minAscentSteps, min(share/s.ascent.StepCost(), maxAscentSteps))
	return steps, max(1, min(steps/ascentStepsPerRound, share/2/(1+s.space.MSTCost())))
}

// Improve goes on from Prepare until the tour is proven shortest, its stop rule
// ends, or the meter has only the spare time left. It reports false in the last
// case, where the tour depends on the clock.
func (s *Search) Improve(rule StopRule, spare time.Duration) (finished bool) {
	nextReview, reviewed := stalledCycles*s.cycle(), math.MaxInt
	if rule == Brief {
		nextReview = briefCycles * s.cycle()
	}
	for s.shouldContinue(spare) {
		s.meter.Report(msg.New("improving the tour"), s.Length(), s.Bound())
		s.epoch()
		if s.kicks() < nextReview {
			continue
		}
		if rule == Brief || rule == UntilStalled && reviewed-s.Length() <= s.Length()/minGainRatio {
			return true
		}
		nextReview, reviewed = 2*nextReview, s.Length()
	}
	return s.Length() == s.Bound()
}

func (s *Search) shouldContinue(spare time.Duration) bool {
	return s.Length() > s.Bound() && s.meter.Spend(0) && s.meter.Used()+spare < s.meter.Allowed()
}

func (s *Search) kicks() int { return s.workers[0].kicks + s.workers[1].kicks }

func (s *Search) cycle() int { return cycleKicksPerNode * len(s.best.entries) }

// temperature returns the annealing temperature for the next epoch. It is at most
// twice the mean length of an edge.
func (s *Search) temperature() int {
	cycle, kicks := s.cycle(), s.kicks()
	peak := 2 * temperatureScale * s.Length() / len(s.best.entries) * min(kicks/cycle, hottestCycle) / hottestCycle
	return peak * (cycle - kicks%cycle) / cycle
}

func (s *Search) epochQuota() int64 {
	return int64(minEpochWork + epochWorkPerNode*len(s.best.entries))
}

// epoch lets both workers kick the tour for a while, and merges their changes.
func (s *Search) epoch() {
	first, second := s.workers[0], s.workers[1]
	quota, temperature := s.epochQuota(), s.temperature()
	second.tour.copyFrom(first.tour)
	var work int64
	var group sync.WaitGroup
	group.Go(func() { work = second.kickFor(quota, temperature) })
	own := first.kickFor(quota, temperature)
	group.Wait()
	first.moved += int64(len(first.lists) + second.log.replay(first.tour))
	s.keepBest()
	if s.epochs++; s.epochs%epochsPerCrossover == 0 && temperature > 0 {
		work += s.recombine(first.tour)
	}
	s.meter.Spend(work + own)
}

// recombine gives the best tour what is better in an annealed one, which is seldom
// better as a whole. It returns the work done.
func (s *Search) recombine(annealed *arrayTour) int64 {
	// A component that cannot be taken stays as it was, so each tour gets a turn at taking.
	s.child.copyFrom(annealed)
	work := s.child.crossover(&s.best) + s.best.crossover(annealed)
	if s.child.length < s.best.length {
		s.best, s.child = s.child, s.best
	}
	s.length.Store(int64(s.best.length))
	return work
}

// keepBest keeps the first tour of each length, so that a proven tour is the
// same wherever the clock ends the search.
func (s *Search) keepBest() {
	if r := s.workers[0].tour; s.best.entries == nil || r.length < s.best.length {
		s.best.copyFrom(r)
		s.length.Store(int64(r.length))
	}
}
