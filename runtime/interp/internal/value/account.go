package value

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"weak"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// Size is what a Value counts as, in bytes, on every machine. It is for
	// accounting alone: on a 32-bit machine a Value is smaller.
	Size = 16

	// BytesPerStep is how many bytes copied or scanned count as one step of work.
	BytesPerStep = 64

	// maxAllocation keeps a length within what a Value can hold, and the sum of
	// two within an int, whatever the limit on memory.
	maxAllocation = min(1<<40, math.MaxInt/2)

	// fuelBatch is the work done between two looks at the context.
	fuelBatch = 4096
)

// Limits are what one run may use.
type Limits struct {
	Steps      int64       // counted work; 0 leaves work uncounted, and solvers on the clock
	StepsName  msg.Message // the limit on steps, as an error names it
	Memory     int64       // in bytes
	MemoryName msg.Message
	Uncounted  int64 // what the run before left as its Uncounted
}

// Owner is the run that an Account belongs to.
type Owner interface {
	// Roots adds all that the run can still reach to a sizer.
	Roots(*Sizer)
	// Flush is called after every batch of work, so that buffered output does not wait long.
	Flush() error
	// AllowChange is asked before a change to a value whose Stamp is not the account's.
	AllowChange(Value) error
	// AllowAssignment is asked before an assignment to a global, unless the account's Stamp is 0.
	AllowAssignment(module *Module, slot int) error
}

// Account counts one run's work and memory, and refuses what is past its limits.
//
// Both counts depend on the script alone, not on the machine or the garbage
// collector. Allocations are added up, and only when they might have reached
// the limit does a Sizer measure what is still in use.
type Account struct {
	// Fuel is the work left until the next call of Refuel.
	Fuel int64
	// Stamp is given to each new value that can change.
	Stamp Stamp
	// CacheUses counts the operations on long strings whose work depends on those before them.
	CacheUses uint64

	lastStamp Stamp
	credit    int64 // the bytes that may be allocated before the values in use are next measured
	reserved  int64 // the bytes that Go code holds outside any Value
	drawn     int64 // the work handed out as fuel so far
	ctx       context.Context
	limits    Limits
	budget    *world.Budget
	owner     Owner
	texts     stringCache
	building  Value                      // a list that is being filled, which nothing else can reach yet
	hidden    map[weak.Pointer[byte]]int // how many more things fit after the end of a slice; see hidesRoom
}

// NewAccount returns the account of a run that is about to start.
func NewAccount(ctx context.Context, limits Limits, owner Owner) Account {
	if bits.UintSize == 32 && limits.Memory > maxAllocation {
		limits.Memory, limits.MemoryName = maxAllocation, msg.New("the 1 GiB that a 32-bit program has room for")
	}
	a := Account{ctx: ctx, limits: limits, owner: owner, credit: limits.Memory/8 - limits.Uncounted, hidden: map[weak.Pointer[byte]]int{}}
	if limits.Steps > 0 {
		a.budget = world.NewBudget(limits.Steps)
	}
	return a
}

// Aside returns an account for work that only explains an error. The run does not pay
// for that work, but it is bounded: by twice what the run has done, and a little more.
func (a *Account) Aside() *Account {
	limits := a.limits
	limits.Steps, limits.Uncounted = 2*min(a.Steps(), math.MaxInt64/4)+1_000_000, 0
	aside := NewAccount(a.ctx, limits, a.owner)
	return &aside
}

// Context returns the run's context.
func (a *Account) Context() context.Context { return a.ctx }

// Work pays for so many steps.
func (a *Account) Work(steps int64) error {
	if a.Fuel -= steps; a.Fuel < 0 {
		return a.Refuel()
	}
	return nil
}

// Scan pays for going through so many bytes.
func (a *Account) Scan(bytes int) error { return a.Work(int64(bytes) / BytesPerStep) }

// ScanSlowly pays for going through so many bytes at a fraction of the speed of a copy.
func (a *Account) ScanSlowly(bytes int, slowdown int64) error {
	return a.Work(int64(bytes) * slowdown / BytesPerStep)
}

// Refuel settles the work done on credit, and reports whether the run must stop.
func (a *Account) Refuel() error {
	if err := a.ctx.Err(); err != nil {
		return err
	}
	batch := fuelBatch - a.Fuel
	if a.budget != nil {
		batch = min(batch, a.budget.Left())
		if a.Fuel+batch < 0 || a.budget.Spend(batch) != nil {
			return world.ErrBudget
		}
	}
	a.Fuel += batch
	a.drawn += batch
	return a.owner.Flush()
}

// Budget returns what is left, for a kernel to spend; it is nil if work is not counted.
func (a *Account) Budget() *world.Budget {
	if a.budget != nil && a.Fuel > 0 {
		_ = a.budget.Spend(-a.Fuel) // giving work back overdraws nothing
		a.Fuel = 0
	}
	return a.budget
}

// Steps returns the work done so far.
func (a *Account) Steps() int64 {
	if a.budget != nil {
		return min(a.limits.Steps, a.limits.Steps-max(a.budget.Left(), 0)-a.Fuel)
	}
	return a.drawn - a.Fuel
}

// Uncounted returns how many bytes the next run on the same values should take as
// allocated already, so that many small runs together still lead to a measurement.
func (a *Account) Uncounted() int64 { return a.limits.Memory/8 - max(a.credit, 0) }

// Alloc pays for so many bytes of new memory, and for the work of filling them.
func (a *Account) Alloc(bytes int64) error {
	a.credit -= bytes
	a.Fuel -= bytes / BytesPerStep
	if a.credit|a.Fuel < 0 {
		return a.settle(bytes)
	}
	return nil
}

// Expect refuses so many bytes of new memory if they would not fit. It counts neither them nor any work.
func (a *Account) Expect(bytes int64) error {
	if bytes > a.credit {
		room := a.measureRoom()
		if bytes > room {
			return a.outOfMemory()
		}
		a.credit = max(room, a.limits.Memory/8)
	}
	return nil
}

// AllocN is Alloc for count things of the given size, however many that is.
func (a *Account) AllocN(count uint64, size int64) error {
	overflow, bytes := bits.Mul64(count, uint64(size))
	if overflow != 0 || bytes > uint64(min(a.limits.Memory, maxAllocation)) {
		return a.outOfMemory()
	}
	return a.Alloc(int64(bytes))
}

// settle is the rest of Alloc, once the credit or the fuel has run out.
func (a *Account) settle(bytes int64) error {
	if a.credit < 0 {
		room := a.measureRoom() - bytes
		if room < 0 {
			return a.outOfMemory()
		}
		// The floor keeps a script that lives near the limit from being measured all the time.
		a.credit = max(room, a.limits.Memory/8)
	}
	return a.Work(0)
}

// measureRoom returns the limit on memory less all that the run still uses.
func (a *Account) measureRoom() int64 {
	a.texts = stringCache{} // it may hold the last references to large strings
	sizer := NewSizer(a.ctx)
	a.owner.Roots(sizer)
	sizer.visit(a.building)
	return a.limits.Memory - sizer.Total() - a.reserved
}

// Reserve counts memory that Go code is about to hold outside any Value, such as
// a search's table, until Release. It costs no work. It reports false, and counts
// nothing, if that would leave the script less than an eighth of its limit.
//
// Near that point each call may measure all values, so reserve in large pieces.
func (a *Account) Reserve(bytes int64) bool {
	if spare := a.limits.Memory / 8; a.credit-bytes < spare {
		room := a.measureRoom()
		if room-bytes < spare {
			return false
		}
		a.credit = room
	}
	a.credit -= bytes
	a.reserved += bytes
	return true
}

// Release gives back memory that was reserved.
func (a *Account) Release(bytes int64) {
	a.credit += bytes
	a.reserved -= bytes
}

// MemoryName returns the limit on memory, as an error names it.
func (a *Account) MemoryName() msg.Message { return a.limits.MemoryName }

// ErrOutOfMemory is the cause of the error for values that pass the limit on memory.
var ErrOutOfMemory = errors.New("out of memory")

func (a *Account) outOfMemory() error {
	return fault.New("out of memory: the script's values would pass %s", a.limits.MemoryName).Because(ErrOutOfMemory)
}

// Explain rewords the errors of a spent budget and an ended context so that they name the limit.
func (a *Account) Explain(d *diag.Diagnostic) {
	if errors.Is(d.Cause, world.ErrBudget) {
		reword(d, msg.New("too much work: the script used up %s", a.limits.StepsName)).
			WithHint("look for a loop that never ends, or for a quicker method")
	}
	ExplainStop(a.ctx, d)
}

// ExplainStop is Explain for an ended context alone.
func ExplainStop(ctx context.Context, d *diag.Diagnostic) {
	switch {
	case errors.Is(d.Cause, context.Canceled):
		reword(d, msg.New("interrupted"))
	case errors.Is(d.Cause, context.DeadlineExceeded):
		reword(d, msg.New("the time limit ran out"))
		if cause := context.Cause(ctx); cause != nil && cause != ctx.Err() { //nolint:errorlint // a cause of the caller's own names the limit
			reword(d, msg.Of(cause))
		}
	}
}

func reword(d *diag.Diagnostic, message msg.Message) *diag.Diagnostic {
	words := d.Words()
	words.Message = message
	return d.Reword(words)
}

// FormatBytes writes a size as --max-memory takes it.
func FormatBytes(n int64) string {
	for _, unit := range [...]struct {
		size int64
		name string
	}{{1 << 30, "GiB"}, {1e9, "GB"}, {1 << 20, "MiB"}, {1e6, "MB"}, {1 << 10, "KiB"}, {1e3, "kB"}} {
		if n%unit.size == 0 {
			return fmt.Sprintf("%d %s", n/unit.size, unit.name)
		}
	}
	return fmt.Sprintf("%d bytes", n)
}
