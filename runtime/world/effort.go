package world

import (
	"math"
	"sync/atomic"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
)

// Effort says how hard a solver may try. The zero value searches for at most
// ten seconds, and stops sooner where a proof is out of reach.
type Effort struct {
	// Within is how long to search; zero means the default, and less than zero
	// no time at all. A first answer is always finished, even past this time.
	Within time.Duration

	// Budget, if not nil, pays for the search. Within then stands for a fixed
	// amount of counted work, so the answer is the same on every machine.
	Budget *Budget

	// Progress, if not nil, is told now and then how the search stands. Calls
	// may come from any goroutine, but they never overlap, and none comes after
	// the solver has returned.
	Progress func(Progress)
}

// Progress is how a search stands.
type Progress struct {
	Stage   string        // what the solver is doing, such as "building tables"
	Best    int           // the length of the best answer so far; 0 if there is none
	Bound   int           // a proven lower bound on the length
	Elapsed time.Duration // since the search began

	Doing msg.Message // the Stage, for any language; it is not promised, and may change
}

// ErrBudget is returned by a kernel whose Budget has run out.
var ErrBudget = msg.Error("the work budget is spent")

// Budget is an allowance of counted work. The same job costs the same on every
// machine; a unit is about one step of a script. A nil Budget never runs out.
// It is safe for concurrent use.
type Budget struct{ left atomic.Int64 }

// NewBudget returns a budget of so many units.
func NewBudget(units int64) *Budget {
	b := new(Budget)
	b.left.Store(units)
	return b
}

// Spend takes units from the budget, and returns ErrBudget if that overdraws it.
func (b *Budget) Spend(units int64) error {
	if b != nil && b.left.Add(-units) < 0 {
		return ErrBudget
	}
	return nil
}

// Left returns the units that remain: below zero once the budget is overdrawn,
// and math.MaxInt64 if it is nil.
func (b *Budget) Left() int64 {
	if b == nil {
		return math.MaxInt64
	}
	return b.left.Load()
}
