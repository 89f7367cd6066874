package tour

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
	"github.com/gridlang/gridlang/runtime/world"
)

func TestReplayKeepsATour(t *testing.T) {
	const heat = 1 << 40 // so high that most kicks are kept
	rapid.Check(t, func(t *rapid.T) {
		job := drawJob(t, 40)
		m, table := meter.Start(context.Background(), world.Effort{}), space.Table{N: job.N, Dist: job.Dist}
		edges, _ := table.Neighbours(m)
		var workers [2]*worker
		for i := range workers {
			workers[i] = newWorker(job.guides(m, &table, edges), table, newRing(job.start(m, edges), table, job.Forced), uint64(i))
		}
		workers[1].journal = new(journal)
		rivals := rapid.IntRange(0, 3).Draw(t, "rival kicks")
		for range rivals {
			workers[0].tryKick(heat)
		}
		for range 5 {
			workers[1].tryKick(heat)
		}
		merged := workers[0].ring
		workers[1].journal.replay(merged)
		job.check(t, merged.order(), merged.length)
		if rivals == 0 && merged.length != workers[1].ring.length {
			t.Fatalf("a change was dropped though nothing stood in its way")
		}
	})
}
