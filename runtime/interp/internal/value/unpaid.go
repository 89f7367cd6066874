package value

import "github.com/gridlang/gridlang/runtime/world"

// Unpaid runs a job whose work the run neither pays for nor can see, and returns how much that was.
// While it runs, Steps counts from 0. Where work is limited, the job's limit is the allowance.
func (a *Account) Unpaid(allowance int64, job func()) (steps int64) {
	fuel, drawn, budget, limit, texts := a.Fuel, a.drawn, a.budget, a.limits.Steps, a.texts
	// The job gets no string to go on with in place, since the run will take the room after it for free again.
	if a.Fuel, a.drawn, a.texts = 0, 0, (stringCache{}); budget != nil {
		a.budget, a.limits.Steps = world.NewBudget(allowance), allowance
	}
	job()
	steps = a.Steps()
	a.Fuel, a.drawn, a.budget, a.limits.Steps, a.texts = fuel, drawn, budget, limit, texts
	return steps
}

// Charge pays for so many steps, unless that would pass the limit. It leaves it to the next Work to see whether the run must stop.
func (a *Account) Charge(steps int64) bool {
	if steps > a.Fuel && steps-a.Fuel > a.budget.Left() {
		return false
	}
	a.Fuel -= steps
	return true
}

// MemoryLimit returns the limit on memory, in bytes.
func (a *Account) MemoryLimit() int64 { return a.limits.Memory }
