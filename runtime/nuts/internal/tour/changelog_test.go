package tour

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/world"
)

// scorching is a temperature at which most kicks are kept.
const scorching = 1 << 40

func TestReplayKeepsATour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		job := drawJob(t, 40)
		var workers [2]*worker
		for i := range workers {
			job.Seed = uint64(i)
			workers[i] = job.worker(meter.Start(context.Background(), world.Effort{}))
		}
		workers[1].log = new(changeLog)
		rivals := rapid.IntRange(0, 3).Draw(t, "rival kicks")
		for range rivals {
			workers[0].tryKick(scorching)
		}
		for range 5 {
			workers[1].tryKick(scorching)
		}
		merged := workers[0].tour
		workers[1].log.replay(merged)
		job.check(t, merged.order(), merged.length)
		if rivals == 0 && merged.length != workers[1].tour.length {
			t.Fatalf("a change was dropped though nothing stood in its way")
		}
	})
}
