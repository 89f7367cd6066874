package space

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
	"github.com/gridlang/gridlang/runtime/world"
)

func free(int64) error { return nil }

// drawSpaces draws connected sites, and returns their true distances and every
// kind of space that can hold them.
func drawSpaces(t *rapid.T, random *rand.Rand) (Matrix, []Space) {
	rows, cols := rapid.IntRange(1, 30).Draw(t, "rows"), rapid.IntRange(2, 30).Draw(t, "cols")
	walls := rapid.SampledFrom([]float64{0, 0.2, 0.5}).Draw(t, "walls")
	codes := make([]byte, rows*cols)
	for i := range codes[2:] {
		if random.Float64() < walls {
			codes[2+i] = cells.Wall
		}
	}
	ground := terrain.Grid{Rows: rows, Cols: cols, Cells: cells.From(codes)}
	sites := []world.Cell{{}, {Col: 1}}
	for _, i := range random.Perm(len(codes))[:min(len(codes), 1+random.IntN(40))] {
		if c := (world.Cell{Row: i / cols, Col: i % cols}); i > 1 && codes[i] != cells.Wall {
			if _, reachable, _ := terrain.Distance(ground, sites[0], c, free); reachable {
				sites = append(sites, c)
			}
		}
	}
	table := Matrix{N: len(sites)}
	for _, from := range sites {
		for _, to := range sites {
			moves, _, _ := terrain.Distance(ground, from, to, free)
			table.Dist = append(table.Dist, int32(moves))
		}
	}
	spaces := []Space{table, NewWalled(terrain.NewBitboard(ground, sites))}
	if walls == 0 {
		spaces = append(spaces, NewChebyshev(sites))
	}
	return table, spaces
}

// plainTreeWeight is Kruskal's method on all pairs.
func plainTreeWeight(t Matrix, p graph.Penalties) (weight int64) {
	var pairs []graph.Edge
	for a := range int32(t.N) {
		for b := range a {
			pairs = append(pairs, graph.Edge{A: a, B: b, Length: t.Distance(a, b, 0)})
		}
	}
	sets := graph.NewUnionFind(t.N)
	for _, e := range p.Sorted(pairs) {
		if sets.Union(e.A, e.B) {
			weight += p.Weight(e)
		}
	}
	return weight
}

func checkHoldsLightestTree(t *rapid.T, s Space, truth Matrix, edges []graph.Edge, p graph.Penalties) {
	var weight int64
	for _, e := range new(graph.Boruvka).MST(edges, p) {
		weight += p.Weight(e)
	}
	if want := plainTreeWeight(truth, p); weight != want {
		t.Fatalf("%T: the tree weighs %d, want %d", s, weight, want)
	}
}

func TestSpacesAgreeWithAllPairs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		truth, spaces := drawSpaces(t, random)
		p, spread := make(graph.Penalties, truth.N), rapid.SampledFrom([]int64{2, 500, 20_000}).Draw(t, "spread")
		for v := range p {
			p[v] = random.Int64N(2*spread) - spread
		}
		m := meter.Start(context.Background(), world.Effort{})
		for _, s := range spaces {
			edges, err := s.Neighbours(m)
			if err != nil {
				t.Fatal(err)
			}
			checkHoldsLightestTree(t, s, truth, edges, make(graph.Penalties, truth.N))
			checkHoldsLightestTree(t, s, truth, s.MSTEdges(m, p), p)
			oracle := s.Oracle(graph.New(truth.N, edges))
			for range 20 {
				a, b, limit := random.Int32N(int32(truth.N)), random.Int32N(int32(truth.N)), random.Int32N(30)
				limited, full := oracle.Distance(a, b, limit), oracle.Distance(b, a, math.MaxInt32)
				if full < truth.Distance(a, b, 0) || min(limited, limit) != min(full, limit) {
					t.Fatalf("%T: %d to %d measures %d, and %d under the limit %d", s, a, b, full, limited, limit)
				}
			}
		}
	})
}
