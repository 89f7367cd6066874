package tour

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/world"
)

func TestCrossoverKeepsATourAndTakesALoneComponent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		job := drawJob(t, 60)
		w := job.worker(meter.Start(context.Background(), world.Effort{}))
		var r arrayTour
		r.copyFrom(w.tour)
		for range rapid.IntRange(1, 10).Draw(t, "kicks") {
			w.tryKick(scorching)
		}
		want := r.length
		if len(r.components(w.tour)) == 1 {
			want = min(want, w.tour.length)
		}
		r.crossover(w.tour)
		job.check(t, r.order(), r.length)
		if r.length > want {
			t.Fatalf("the length is %d, want at most %d", r.length, want)
		}
	})
}
