package cuts

import "slices"

// Pool keeps the cuts that were last of use. One that was needed in one part of
// a search is often needed in another, and is cheaper to check than to find again.
type Pool struct {
	size int
	cuts []*Cut
}

// NewPool returns an empty pool with room for so many cuts.
func NewPool(size int) *Pool { return &Pool{size: size} }

// Add adds cuts to the pool, or renews them, and forgets the oldest.
func (p *Pool) Add(cuts []*Cut) {
	renewed := make(map[*Cut]bool, len(cuts))
	for _, cut := range cuts {
		renewed[cut] = true
	}
	p.cuts = append(slices.DeleteFunc(p.cuts, func(cut *Cut) bool { return renewed[cut] }), cuts...)
	p.cuts = slices.Delete(p.cuts, 0, max(len(p.cuts)-p.size, 0))
}

// Violated returns at most so many cuts that a solution breaks, the newest first,
// and a count of the steps taken.
func (p *Pool) Violated(solution []Edge, most int) (found []*Cut, work int) {
	for i := len(p.cuts) - 1; i >= 0 && len(found) < most; i-- {
		if p.cuts[i].violation(solution) > minViolation {
			found = append(found, p.cuts[i])
		}
		work += 2 * len(solution)
	}
	return found, work
}
