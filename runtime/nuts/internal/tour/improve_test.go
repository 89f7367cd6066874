package tour

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
	"github.com/gridlang/gridlang/runtime/world"
)

// drawJob draws any symmetric distances; they need not obey the triangle inequality.
// Its start and its candidates are made as those of a Search are.
func drawJob(t *rapid.T, maxNodes int) Job {
	n := rapid.IntRange(4, maxNodes).Draw(t, "n")
	job := Job{N: n, Dist: make([]int32, n*n), Forced: rapid.Bool().Draw(t, "forced")}
	lengths := rapid.Int32Range(1, rapid.SampledFrom([]int32{2, 20, 1 << 24}).Draw(t, "longest"))
	for a := range n {
		for b := range a {
			if !job.Forced || a != 1 {
				job.Dist[a*n+b] = lengths.Draw(t, "length")
				job.Dist[b*n+a] = job.Dist[a*n+b]
			}
		}
	}
	m, matrix := meter.Start(context.Background(), world.Effort{}), &space.Matrix{N: n, Dist: job.Dist}
	edges, _ := matrix.Neighbours(m)
	job.Start, job.Candidates = greedy(m, graph.New(n, edges), edges, job.Forced), make([][]int32, n)
	for v, list := range newCandidateLists(m, matrix.Points(), matrix, edges, make(graph.Penalties, n)) {
		for _, arc := range list.candidates[:list.count] {
			job.Candidates[v] = append(job.Candidates[v], arc.To)
		}
	}
	return job
}

func (job Job) measure(tour []int) (length int) {
	for i, v := range tour {
		length += int(job.Dist[v*job.N+tour[(i+1)%job.N]])
	}
	return length
}

func (job Job) check(t *rapid.T, tour []int, length int) {
	for i, v := range slices.Sorted(slices.Values(tour)) {
		if v != i {
			t.Fatalf("%v is not a tour", tour)
		}
	}
	if len(tour) != job.N || tour[0] != 0 || job.Forced && tour[job.N-1] != 1 {
		t.Fatalf("%v has the wrong ends", tour)
	}
	if got := job.measure(tour); got != length {
		t.Fatalf("the tour's length is %d, not %d", got, length)
	}
}

func TestImproveGivesATourOfTheStatedLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		job := drawJob(t, 40)
		job.Kicks = rapid.IntRange(0, 100).Draw(t, "kicks")
		tour, length, _ := Improve(job)
		job.check(t, tour, length)

		job.Candidates = make([][]int32, job.N)
		for v := range job.Candidates {
			job.Start[v] = int32(tour[v])
			for _, ahead := range rapid.SliceOfN(rapid.IntRange(1, job.N-1), 1, 8).Draw(t, "candidates") {
				job.Candidates[v] = append(job.Candidates[v], int32((v+ahead)%job.N))
			}
		}
		again, shorter, _ := Improve(job)
		job.check(t, again, shorter)
		if shorter > length {
			t.Fatalf("polishing made a tour of %d into one of %d", length, shorter)
		}
	})
}
