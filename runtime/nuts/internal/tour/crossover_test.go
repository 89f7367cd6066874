package tour

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/world"
)

func TestAbsorbKeepsATourAndTakesALonePatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		job := drawJob(t, 60)
		w := job.worker(meter.Start(context.Background(), world.Effort{}))
		var r ring
		r.copyFrom(w.ring)
		for range rapid.IntRange(1, 10).Draw(t, "kicks") {
			w.tryKick(scorching)
		}
		want := r.length
		if len(r.patches(w.ring)) == 1 {
			want = min(want, w.ring.length)
		}
		r.absorb(w.ring)
		job.check(t, r.order(), r.length)
		if r.length > want {
			t.Fatalf("the length is %d, want at most %d", r.length, want)
		}
	})
}
