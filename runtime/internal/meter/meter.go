// Package meter tells a kernel's long loops when to stop. It joins the three
// reasons (the context, the work budget and the time allowed) and passes on
// progress.
package meter

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// UnitsPerSecond is the counted work that stands for one second of search.
	// Kernels scale their counts so that a unit takes about 20 ns.
	UnitsPerSecond = 50_000_000

	// DefaultTime is how long a solver searches unless it is told otherwise.
	DefaultTime = 10 * time.Second

	reportInterval = 100 * time.Millisecond
)

// Meter watches one run of a kernel. It is safe for concurrent use, but a
// counted run is repeatable only if the order of its calls is.
type Meter struct {
	ctx       context.Context
	effort    world.Effort
	allowed   time.Duration
	began     time.Time
	spent     atomic.Int64
	overdrawn atomic.Bool

	reporting  sync.Mutex
	lastReport time.Time
}

// Start begins to meter a run.
func Start(ctx context.Context, effort world.Effort) *Meter {
	m := &Meter{ctx: ctx, effort: effort, allowed: effort.Within, began: time.Now()}
	if m.allowed == 0 {
		m.allowed = DefaultTime
	}
	return m
}

// Counted reports whether time is measured in work. The answer must then not
// depend on the clock, the number of cores or what earlier runs left cached.
func (m *Meter) Counted() bool { return m.effort.Budget != nil }

// Charge records work that must be finished however long it takes, such as a
// first answer. It returns Err.
func (m *Meter) Charge(units int64) error {
	m.spent.Add(units)
	if m.effort.Budget.Spend(units) != nil {
		m.overdrawn.Store(true)
	}
	return m.Err()
}

// Spend records work and reports whether the search may go on. It reads the
// clock, so call it once for a batch of some thousand units.
func (m *Meter) Spend(units int64) bool {
	return m.Charge(units) == nil && m.Used() < m.allowed
}

// Err returns the context's error or world.ErrBudget if the run must be given
// up. Running out of time is no error.
func (m *Meter) Err() error {
	if m.overdrawn.Load() {
		return world.ErrBudget
	}
	return m.ctx.Err()
}

// Allowed returns the time that the search may take in all.
func (m *Meter) Allowed() time.Duration { return m.allowed }

// Used returns the time taken so far: by the clock, or in a counted run by the work.
func (m *Meter) Used() time.Duration {
	if m.Counted() {
		return time.Duration(m.spent.Load()) * (time.Second / UnitsPerSecond)
	}
	return time.Since(m.began)
}

// Report passes on progress, at most ten times a second.
func (m *Meter) Report(stage msg.Message, best, bound int) {
	if m.effort.Progress == nil || !m.reporting.TryLock() {
		return
	}
	defer m.reporting.Unlock()
	now := time.Now()
	if now.Sub(m.lastReport) < reportInterval {
		return
	}
	m.lastReport = now
	m.effort.Progress(world.Progress{Stage: stage.String(), Doing: stage, Best: best, Bound: bound, Elapsed: now.Sub(m.began)})
}
