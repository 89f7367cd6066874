package bound

import (
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// In a maze, or along a line, the ways between the sites form a tree. A tour
// then goes up and down every side branch, and is up to twice as long as a
// spanning tree. The ascent would need ages to find penalties that show this,
// but they can be written down: take off each site its distance from the
// direct way home. The bound is then exact.

// TryDetourPenalties tries those penalties. A site's detour is how much longer the way
// from the tour's start to its end becomes by passing there. If they raise the
// bound, the ascent goes on from them, and TryDetourPenalties returns their tree.
func (a *Ascent) TryDetourPenalties(m *meter.Meter, detours []int32) []graph.Edge {
	if m.Charge(2*a.StepCost()) != nil {
		return nil
	}
	for v, detour := range detours {
		a.current[v] = -int64(detour) * graph.Scale / 2
	}
	// The sparse graph's tree is no lighter than the true one, so it shows
	// cheaply when there is no hope.
	if before := a.Bound; a.lengthBound(a.oneTree(a.Edges)) > before {
		if tree := a.endRound(m); a.Bound > before {
			return tree
		}
	}
	a.Restart()
	return nil
}

// Restart drops the penalties, and keeps the bound.
func (a *Ascent) Restart() {
	clear(a.Penalties)
	clear(a.current)
	a.penalisedBound = 0
}
