package search

import (
	"errors"
	"iter"
	"math"
	"slices"
)

// The errors of Ways.
var (
	ErrEndless = errors.New("there is no end to the cheapest ways")
	ErrTooMany = errors.New("the cheapest ways are too many to count")
)

// graph is the edges that a search has seen, kept by the state that they lead to.
type graph struct {
	latest Pages[uint32] // by state: the place of its latest arc, plus 1
	arcs   Pages[arc]
	goals  []ID
}

type arc struct {
	from    ID
	earlier uint32 // the place of the arc before it into the same state, plus 1
	cost    int64
}

// meet adds the state that an edge leads to, if it is new.
func (g *graph) meet(m *Memory, e *Edge) {
	const stateBytes = 32 // with what is worked out for each state afterwards
	if !e.New {
		return
	}
	if g.latest.Add(0); e.Goal {
		g.goals = append(g.goals, e.To)
	}
	m.Grow(stateBytes)
}

func (g *graph) join(m *Memory, from ID, e *Edge) {
	const arcBytes, mostArcs = 16, 1 << 31
	latest := g.latest.At(e.To)
	*latest = 1 + g.arcs.Add(arc{from, *latest, e.Cost})
	m.Grow(arcBytes)
	m.Full = m.Full || g.arcs.Len() > mostArcs
}

func (g *graph) into(id ID) iter.Seq[*arc] {
	return func(yield func(*arc) bool) {
		for place := *g.latest.At(id); place != 0 && yield(g.arcs.At(place-1)); {
			place = g.arcs.At(place - 1).earlier
		}
	}
}

// Costs returns, for every state in reach, the least cost from there to a goal, or Hopeless. It goes on
// through the goals. It returns nil if more than most states are in reach, or if the End is not Exhausted.
func (s *Search) Costs(most int64) ([]int64, error) {
	start, err := s.Space.Start()
	if err != nil {
		return nil, err
	}
	var g graph
	g.meet(s.Memory, &start)
	for id := ID(0); id < g.latest.Len(); id++ {
		if int64(g.latest.Len()) > most {
			s.End = Stopped
			return nil, nil
		}
		edges, ok, err := s.expand(id, false)
		if !ok {
			return nil, err
		}
		for i := range edges {
			g.meet(s.Memory, &edges[i])
			g.join(s.Memory, id, &edges[i])
		}
	}
	s.End = Exhausted

	costs, open := slices.Repeat([]int64{Hopeless}, int(g.latest.Len())), frontier{memory: s.Memory}
	for _, goal := range g.goals {
		costs[goal] = 0
		open.push(goal, rank{})
	}
	for !open.isEmpty() {
		id, cost := open.pop()
		if cost > costs[id] {
			continue
		}
		if s.GoOn != nil && !s.GoOn() {
			s.End = Stopped
			return nil, nil
		}
		if cost > MaxCost {
			return nil, ErrTooCostly
		}
		for a := range g.into(id) {
			if total := min(cost+min(a.cost, MaxCost+1), MaxCost+1); total < costs[a.from] {
				costs[a.from] = total
				open.push(a.from, rank{total: total})
			}
		}
	}
	return costs, nil
}

// Ways counts the sequences of moves that reach a goal at the least cost, and pass no other on the
// way. No move may cost less than leastCost. The count means nothing unless the End is Exhausted.
func (s *Search) Ways(leastCost int64) (int64, error) {
	start, err := s.Space.Start()
	if err != nil {
		return 0, err
	}
	var g graph
	var labels Pages[label]
	g.meet(s.Memory, &start)
	labels.Add(label{goal: start.Goal})
	open, best := frontier{memory: s.Memory}, int64(Hopeless)
	tried := map[uint32]ID{} // the latest state, plus 1, from which each move was made; one that is listed twice counts once
	for open.push(0, rank{}); !open.isEmpty(); {
		id, cost := open.pop()
		here := labels.At(id)
		if here.goal {
			best = min(best, cost)
		}
		if cost+leastCost > best {
			break
		}
		if here.goal || here.expanded {
			continue
		}
		here.expanded = true
		edges, ok, err := s.expand(id, false)
		if !ok {
			return 0, err
		}
		for i := range edges {
			e := &edges[i]
			if e.Cost > MaxCost-cost {
				return 0, ErrTooCostly
			}
			if g.meet(s.Memory, e); e.New {
				labels.Add(label{cost: Hopeless, goal: e.Goal})
			}
			there := labels.At(e.To)
			if cost+e.Cost > there.cost || tried[e.Move] == id+1 {
				continue
			}
			if cost+e.Cost < there.cost {
				there.cost, *g.latest.At(e.To) = cost+e.Cost, 0 // the dearer arcs are forgotten
				open.push(e.To, rank{total: there.cost})
			}
			if tried[e.Move] = id + 1; there.goal {
				best = min(best, there.cost)
			}
			g.join(s.Memory, id, e)
		}
	}
	s.End = Exhausted
	return g.countWays(slices.DeleteFunc(g.goals, func(goal ID) bool { return labels.At(goal).cost > best }))
}

// countWays counts the ways along the arcs from the start to some ends, from which no arc leads on.
func (g *graph) countWays(ends []ID) (int64, error) {
	if len(ends) == 0 {
		return 0, nil
	}
	// A state is counted once all of its arcs towards the ends are, which on a cycle never comes.
	waiting, ways := make([]uint32, g.latest.Len()), make([]int64, g.latest.Len())
	useful := slices.Clone(ends)
	for i := 0; i < len(useful); i++ {
		for a := range g.into(useful[i]) {
			if waiting[a.from]++; waiting[a.from] == 1 {
				useful = append(useful, a.from)
			}
		}
	}
	counted, tooMany := ends, false
	for _, end := range ends {
		ways[end] = 1
	}
	for i := 0; i < len(counted); i++ {
		for a := range g.into(counted[i]) {
			tooMany = tooMany || ways[a.from] > math.MaxInt64-ways[counted[i]]
			ways[a.from] += ways[counted[i]]
			if waiting[a.from]--; waiting[a.from] == 0 {
				counted = append(counted, a.from)
			}
		}
	}
	switch {
	case len(counted) < len(useful):
		return 0, ErrEndless
	case tooMany:
		return 0, ErrTooMany
	}
	return ways[0], nil
}
