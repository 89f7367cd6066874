package exact

import "github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"

// Tactics say how much effort branch and cut puts into each subproblem. A small
// problem needs only a few subproblems, and is done soonest if they are cheap. In a
// large one their number grows exponentially with the gap that the cuts leave, so
// more cuts and better branching repay their time.
type tactics struct {
	separation cuts.Effort

	// Cutting has tailed off after so many rounds without progress. The root gets
	// more, since its cuts serve every subproblem.
	rootStalledRounds, branchStalledRounds int

	maxCutAge int8 // the rounds for which a slack cut stays in the program

	// The pool keeps poolSize cuts, and gives back at most poolCuts in a round.
	poolSize, poolCuts int

	// Pricing comes in every round once each node has fewer than so many inactive edges.
	fewInactive int

	// The stages of strong branching. Each tries the best sets of the one before.
	trials []trial
}

// A trial makes at most so many pivots for each side of so many branching sets.
type trial struct{ sets, pivots int }

// tacticsFor returns the tactics for a problem of n nodes.
//
// Scripts have budgets that were set by the work which small problems take. Any
// change to their tactics, even one that gains on average, makes some take more.
func tacticsFor(n int) tactics {
	if n <= MaxSmallNodes {
		return tactics{
			separation:        cuts.Effort{Contractions: 4, Eliminations: 3},
			rootStalledRounds: 10, branchStalledRounds: 3, maxCutAge: 3,
			poolSize: 500, poolCuts: 30,
			trials: []trial{{sets: 10, pivots: 30}},
		}
	}
	return tactics{
		separation:        cuts.Effort{ShrinkFurther: true, Contractions: 8, Eliminations: 8},
		rootStalledRounds: 6, branchStalledRounds: 2, maxCutAge: 1,
		poolSize: 4000, poolCuts: 100,
		fewInactive: 20,
		trials:      []trial{{sets: 16, pivots: 25}, {sets: 4, pivots: 150}},
	}
}
