package cuts

import "slices"

// poolSize is how many cuts a pool keeps.
const poolSize = 500

// Pool keeps the cuts that were last of use. One that was needed in one part of
// a search is often needed in another, and is cheaper to check than to find again.
type Pool struct{ cuts []*Cut }

// Add adds cuts to the pool, or renews them, and forgets the oldest.
func (p *Pool) Add(cuts []*Cut) {
	renewed := make(map[*Cut]bool, len(cuts))
	for _, cut := range cuts {
		renewed[cut] = true
	}
	p.cuts = append(slices.DeleteFunc(p.cuts, func(cut *Cut) bool { return renewed[cut] }), cuts...)
	p.cuts = slices.Delete(p.cuts, 0, max(len(p.cuts)-poolSize, 0))
}

// Violated returns the newest cuts that a solution breaks, and a count of the steps taken.
func (p *Pool) Violated(solution []Edge) (found []*Cut, work int) {
	const most = 30
	for i := len(p.cuts) - 1; i >= 0 && len(found) < most; i-- {
		if p.cuts[i].violation(solution) > minViolation {
			found = append(found, p.cuts[i])
		}
		work += 2 * len(solution)
	}
	return found, work
}
