// Package search finds ways through any space of states.
//
// It knows a state only by its number. A Space numbers the states in the order
// in which it meets them and lists the moves in a fixed order, and ties go to
// the state that was met first, so the same space always gives the same answer.
package search

import (
	"errors"
	"slices"
)

// ID is a state's number. The start is 0.
type ID = uint32

const (
	// MaxCost bounds the cost of a way and the size of an estimate, so that sums of two cannot overflow.
	MaxCost = 1 << 61
	// Hopeless stands for the cost to come from a state that leads to no goal.
	Hopeless = 1 << 62
)

// ErrTooCostly is the error for a way that costs more than MaxCost.
var ErrTooCostly = errors.New("a way costs too much")

// Edge is a move that can be made, and the state that it leads to.
type Edge struct {
	To   ID
	Move uint32 // the Space's own number for the move
	Cost int64
	// New tells that no edge has led to the state before. Only then are Goal and Estimate set.
	New, Goal bool
	Estimate  int64
}

// Space is what is searched.
type Space interface {
	// Start tells of state 0, as an edge that leads to it.
	Start() (Edge, error)
	// Expand appends the edges out of a state. With untilGoal, it stops after one that leads to a new goal.
	Expand(from ID, edges []Edge, untilGoal bool) ([]Edge, error)
	// Prefer tells that an edge of the latest Expand is now the best way to a state that was
	// met before. That matters where a state stands for several that are alike.
	Prefer(edge int)
}

// Search is one search of a space that no other has used.
type Search struct {
	Space  Space
	Memory *Memory
	// GoOn, unless it is nil, is asked before each state is expanded.
	GoOn func() bool
	Result

	links Pages[link] // by state
	edges []Edge
}

// Result is how a search stands.
type Result struct {
	End     End
	Way     []Step // from the start to a goal, if one is Found
	Visited int64  // how many states have been expanded
	// Bound is a cost that no way is below, if the estimate never overstates. BreadthFirst counts moves
	// instead. Once those two have found a way it is that way's; the other methods leave it at 0.
	Bound  int64
	Moved  bool  // some move was possible
	Pruned bool  // some state was left out since its estimate is Hopeless
	Flaw   *Flaw // the first that was seen
}

// End is why a search is over.
type End uint8

// The ends.
const (
	Found End = iota
	Exhausted
	OutOfMemory
	Stopped // by GoOn
)

// Step is a move of a way, and the state after it.
type Step struct {
	To   ID
	Move uint32
}

// Flaw is an edge on which the estimate falls by more than the cost or, if it says Goal, a goal whose estimate is not 0.
type Flaw struct {
	Edge
	From         ID
	FromEstimate int64
}

// link is the last move of the best way to a state.
type link struct {
	parent ID
	move   uint32
}

// expand returns the edges out of a state. If it is not ok, the search must end.
func (s *Search) expand(id ID, untilGoal bool) (_ []Edge, ok bool, err error) {
	switch {
	case s.Memory.Full:
		s.End = OutOfMemory
		return nil, false, nil
	case s.GoOn != nil && !s.GoOn():
		s.End = Stopped
		return nil, false, nil
	}
	s.Visited++
	s.edges, err = s.Space.Expand(id, s.edges[:0], untilGoal)
	s.Moved = s.Moved || len(s.edges) > 0
	return s.edges, err == nil, err
}

// meet notes the edge by which a state was first reached.
func (s *Search) meet(from ID, e *Edge) {
	const linkBytes = 8
	s.links.Add(link{from, e.Move})
	s.Memory.Grow(linkBytes)
}

// found ends the search with the way to a state.
func (s *Search) found(id ID) {
	for ; id != 0; id = s.links.At(id).parent {
		s.Way = append(s.Way, Step{id, s.links.At(id).move})
	}
	slices.Reverse(s.Way)
	s.End = Found
}

// BreadthFirst finds a way of the fewest moves. It expands the states in the order of their numbers, and so needs no queue.
func (s *Search) BreadthFirst() error {
	start, err := s.Space.Start()
	if err != nil || start.Goal {
		return err
	}
	s.meet(0, &start)
	for id, layerEnd := ID(0), ID(0); id < s.links.Len(); id++ {
		if id == layerEnd {
			s.Bound, layerEnd = s.Bound+1, s.links.Len()
		}
		if over, err := s.meetAll(id); over {
			return err
		}
	}
	s.End = Exhausted
	return nil
}

// DepthFirst finds some way. It goes on from the first new state that the latest one leads to.
func (s *Search) DepthFirst() error {
	const idBytes = 4
	start, err := s.Space.Start()
	if err != nil || start.Goal {
		return err
	}
	s.meet(0, &start)
	for stack := []ID{0}; len(stack) > 0; {
		known, room := s.links.Len(), cap(stack)
		if over, err := s.meetAll(stack[len(stack)-1]); over {
			return err
		}
		stack = stack[:len(stack)-1]
		for id := s.links.Len() - 1; id >= known; id-- {
			stack = append(stack, id)
		}
		s.Memory.Grow(int64(cap(stack)-room) * idBytes)
	}
	s.End = Exhausted
	return nil
}

// meetAll expands a state for a method that takes the first goal that it meets, and reports whether the search is over.
func (s *Search) meetAll(id ID) (over bool, err error) {
	edges, ok, err := s.expand(id, true)
	if !ok {
		return true, err
	}
	for i := range edges {
		if e := &edges[i]; e.New {
			if s.meet(id, e); e.Goal {
				s.found(e.To)
				return true, nil
			}
		}
	}
	return false, nil
}

// Greedy finds some way. It goes on from the state with the least estimate.
func (s *Search) Greedy() error {
	start, err := s.Space.Start()
	if err != nil || start.Goal {
		return err
	}
	s.meet(0, &start)
	open := frontier{memory: s.Memory}
	for s.offer(&open, 0, 0, start.Estimate); !open.isEmpty(); {
		id, _ := open.pop()
		if over, err := s.meetAll(id); over {
			return err
		}
		for _, e := range s.edges {
			if e.New {
				s.offer(&open, e.To, 0, e.Estimate)
			}
		}
	}
	s.End = Exhausted
	return nil
}

// offer queues a state, unless it is hopeless.
func (s *Search) offer(open *frontier, id ID, cost, estimate int64) {
	if estimate == Hopeless {
		s.Pruned = true
	} else {
		open.push(id, rank{cost + estimate, estimate})
	}
}

// label is what CheapestFirst knows of a state.
type label struct {
	cost, estimate int64
	goal, expanded bool
}

// CheapestFirst is A*, which without an estimate is Dijkstra's algorithm. It expands no state
// twice, so its proof needs an estimate without a Flaw, and it looks for one on every edge.
func (s *Search) CheapestFirst() error {
	start, err := s.Space.Start()
	if err != nil {
		return err
	}
	var labels Pages[label]
	open := frontier{memory: s.Memory}
	for s.offer(&open, 0, 0, s.newLabel(&labels, 0, &start).estimate); !open.isEmpty(); {
		id, total := open.pop()
		here := labels.At(id)
		if here.expanded {
			continue // it was reached more cheaply after it was queued
		}
		if here.goal {
			s.Bound = here.cost
			s.found(id)
			return nil
		}
		here.expanded, s.Bound = true, max(s.Bound, total)
		from := *here
		edges, ok, err := s.expand(id, false)
		if !ok {
			return err
		}
		for i := range edges {
			e := &edges[i]
			if e.Cost > MaxCost-from.cost {
				return ErrTooCostly
			}
			if e.New {
				s.newLabel(&labels, id, e)
			}
			there, cost := labels.At(e.To), from.cost+e.Cost
			if s.Flaw == nil && from.estimate-there.estimate > e.Cost {
				s.Flaw = &Flaw{Edge{To: e.To, Move: e.Move, Cost: e.Cost, Estimate: there.estimate}, id, from.estimate}
			}
			if !e.New {
				if cost >= there.cost || there.expanded {
					continue
				}
				*s.links.At(e.To) = link{id, e.Move}
				s.Space.Prefer(i)
			}
			there.cost = cost
			s.offer(&open, e.To, cost, there.estimate)
		}
	}
	s.End = Exhausted
	return nil
}

// newLabel adds the label of a state that has just been met, without its cost.
func (s *Search) newLabel(labels *Pages[label], from ID, e *Edge) *label {
	const labelBytes = 24
	l := label{estimate: e.Estimate, goal: e.Goal}
	if e.Goal && e.Estimate != 0 && s.Flaw == nil {
		s.Flaw = &Flaw{Edge: *e}
	}
	if e.Goal && e.Estimate == Hopeless {
		l.estimate = 0
	}
	s.meet(from, e)
	s.Memory.Grow(labelBytes)
	return labels.At(labels.Add(l))
}
