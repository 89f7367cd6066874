package cuts

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// forEachTour visits every order of the nodes that starts with node 0.
func forEachTour(n int, visit func(tour []Edge)) {
	var extend func(tour []Edge, at int32, left uint)
	extend = func(tour []Edge, at int32, left uint) {
		if left == 0 {
			visit(append(tour, Edge{at, 0, 1}))
		}
		for v := range int32(n) {
			if left>>v&1 == 1 {
				extend(append(tour, Edge{at, v, 1}), v, left&^(1<<v))
			}
		}
	}
	extend(make([]Edge, 0, n), 0, 1<<n-2)
}

// checkValid checks that every tour meets a cut or exceeds it by an even number.
func checkValid(t *testing.T, n int, cut *Cut) {
	t.Helper()
	forEachTour(n, func(tour []Edge) {
		if excess := int(-cut.violation(tour)); excess < 0 || excess%2 != 0 {
			t.Fatalf("the tour %v exceeds the cut %+v by %d", tour, cut, excess)
		}
	})
}

func shuffled(random *rand.Rand, n int) []int32 {
	nodes := make([]int32, n)
	for i, v := range random.Perm(n) {
		nodes[i] = int32(v)
	}
	return nodes
}

func randomParityCut(random *rand.Rand, n int) *Cut {
	cut := &Cut{RHS: 1, membership: make([]uint64, n)}
	for tooth := range []int{1, 3, 5, maxTeeth}[random.IntN(4)] {
		nodes := shuffled(random, n)[:2+random.IntN(n-2)]
		half := 1 + random.IntN(len(nodes)-1)
		cut.addTooth(tooth, nodes[:half], nodes[half:])
	}
	for _, v := range shuffled(random, n)[:random.IntN(n)] {
		cut.membership[v] |= handleBit
	}
	return cut
}

func TestAnySetsMakeAValidCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 300 {
		n := 4 + i%5
		checkValid(t, n, randomParityCut(random, n))
		checkValid(t, n, Subtour(n, shuffled(random, n)[:1+random.IntN(n-1)]))
	}
}

func TestShareIsTheCoefficientTowardsUntouchedNodes(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	const n = 12
	for range 100 {
		cut := randomParityCut(random, n)
		cut.membership = append(cut.membership, 0)
		for v := range int32(n) {
			if cut.Touches(n) || cut.OuterCoefficient(v) != cut.Coefficient(v, n) {
				t.Fatalf("node %d of %+v has the share %d", v, cut, cut.OuterCoefficient(v))
			}
		}
	}
}

// mixture returns the mean of a few ways to cover n nodes with so many cycles.
// Each is a small change of the last, as in the solution of a linear program.
func mixture(random *rand.Rand, n, covers, cycles int) []Edge {
	var solution []Edge
	order := shuffled(random, n)
	for range covers {
		from := random.IntN(n)
		slices.Reverse(order[from : from+random.IntN(n-from)])
		for c := range cycles {
			cycle := order[c*n/cycles : (c+1)*n/cycles]
			for i, u := range cycle {
				v := cycle[(i+1)%len(cycle)]
				at := slices.IndexFunc(solution, func(e Edge) bool { return e.U == min(u, v) && e.V == max(u, v) })
				if at < 0 {
					at, solution = len(solution), append(solution, Edge{U: min(u, v), V: max(u, v)})
				}
				solution[at].X += 1 / float64(covers)
			}
		}
	}
	return solution
}

func cutValue(solution []Edge, set uint) (sum float64) {
	for _, e := range solution {
		sum += e.X * float64((set>>e.U^set>>e.V)&1)
	}
	return sum
}

// leastCut tries every way to part n nodes in two.
func leastCut(solution []Edge, n int) float64 {
	least := math.Inf(1)
	for set := uint(1); set < 1<<(n-1); set++ {
		least = min(least, cutValue(solution, set))
	}
	return least
}

func TestMinimumCutMissesNoSubtour(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	const n = 12
	for i := range 500 {
		solution := mixture(random, n, 1+i%7, 2+i%2)
		least := leastCut(solution, n)
		f := NewSeparator(n)
		if f.begin(solution, -1, 2-minViolation) {
			f.stoerWagner()
		}
		found := f.subtourCuts()
		if (len(found) > 0) != (least < 2-minViolation) {
			t.Fatalf("found %d cuts in %v, whose least is %v", len(found), solution, least)
		}
		if len(found) > 0 && math.Abs(found[0].violation(solution)-(2-least)) > tolerance {
			t.Fatalf("the first cut of %v is not its least, %v", solution, least)
		}
	}
}

// efforts has one that shrinks the graph further, and one that does not.
var efforts = [...]Effort{{Contractions: 4, Eliminations: 3}, {Contractions: 4, Eliminations: 3, ShrinkFurther: true}}

func TestShrinkingFurtherMissesNoSubtour(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	const n = 12
	for i := range 500 {
		solution := mixture(random, n, 1+i%7, 2+i%2)
		least := leastCut(solution, n)
		found := NewSeparator(n).Separate(solution, Effort{ShrinkFurther: true})
		if (len(found) > 0) != (least < 2-minViolation) {
			t.Fatalf("found %d cuts in %v, whose least is %v", len(found), solution, least)
		}
	}
}

func TestFoundCutsAreViolatedAndValid(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	const n = 8
	f := NewSeparator(n)
	for i := range 150 {
		solution := mixture(random, n, 2+i%4, 2)
		for _, cut := range f.Separate(solution, efforts[i/4%2]) {
			if checkValid(t, n, cut); cut.violation(solution) < minViolation {
				t.Fatalf("%v does not break %+v", solution, cut)
			}
		}
	}
}

func TestMixtureOfToursBreaksNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	f := NewSeparator(60)
	for i := range 100 {
		solution := mixture(random, 60, 1+i%20, 1)
		if found := f.Separate(solution, efforts[i/20%2].Times(2)); len(found) > 0 {
			t.Fatalf("found %+v for %v", found[0], solution)
		}
	}
}

// prism is two odd cycles of half edges, whose nodes are joined in pairs by whole ones.
func prism(sides int32) []Edge {
	var solution []Edge
	for v := range sides {
		next := (v + 1) % sides
		solution = append(solution, Edge{v, next, 0.5}, Edge{sides + v, sides + next, 0.5}, Edge{v, sides + v, 1})
	}
	return solution
}

// comb is the triangular prism with one node blown up into a whole edge, 0-6. It
// breaks no blossom, but it does break the comb that has 0, 6 and 3 as a tooth.
func comb() []Edge {
	return []Edge{
		{0, 1, 0.5}, {1, 2, 0.5}, {2, 6, 0.5}, {3, 4, 0.5}, {4, 5, 0.5}, {5, 3, 0.5},
		{1, 4, 1}, {2, 5, 1}, {0, 6, 1}, {0, 3, 0.5}, {6, 3, 0.5},
	}
}

func TestBlossomsAndCombsAreFound(t *testing.T) {
	for n, solution := range map[int][]Edge{6: prism(3), 18: prism(9), 7: comb()} {
		for _, effort := range efforts {
			found := NewSeparator(n).Separate(solution, effort)
			if !slices.ContainsFunc(found, func(c *Cut) bool { return c.violation(solution) == 1 }) {
				t.Errorf("with %+v no cut of %d is broken by 1 for %v", effort, len(found), solution)
			}
		}
	}
}

func TestUndecidedSetsAreLeftBetweenTwoAndFourTimes(t *testing.T) {
	solution := prism(5)
	sets := NewSeparator(10).BranchingSets(solution)
	for _, nodes := range sets {
		set := uint(0)
		for _, v := range nodes {
			set |= 1 << v
		}
		if sum := cutValue(solution, set); sum <= 2 || sum >= 4 {
			t.Errorf("%v is left %v times", nodes, sum)
		}
	}
	if len(sets) < 10 {
		t.Errorf("got %d sets for 10 half edges", len(sets))
	}
}

func TestPoolKeepsTheNewestOnce(t *testing.T) {
	solution := []Edge{{0, 1, 1}, {1, 2, 1}, {2, 0, 1}, {3, 4, 1}, {4, 5, 1}, {5, 3, 1}}
	broken := Subtour(6, []int32{0, 1, 2})
	const poolSize = 20
	pool := NewPool(poolSize)
	pool.Add([]*Cut{broken})
	pool.Add([]*Cut{broken})
	for range poolSize {
		if found, _ := pool.Violated(solution, 5); !slices.Equal(found, []*Cut{broken}) {
			t.Fatalf("got %v, want the one broken cut", found)
		}
		pool.Add([]*Cut{Subtour(6, []int32{0, 3})})
	}
	if found, _ := pool.Violated(solution, 5); len(found) > 0 {
		t.Error("the oldest cut was not forgotten")
	}
}
