package exact

import "slices"

// An openList holds the subproblems that are still to be processed, the newest
// last.
type openList struct {
	subproblems  []subproblem
	maxBestFirst int // the size beyond which the search goes depth first, to save memory
}

func (a *openList) push(subs []subproblem) { a.subproblems = append(a.subproblems, subs...) }

// prune drops the subproblems that hold no tour shorter than length. It returns
// the lowest bound of the rest, or length if none is left.
func (a *openList) prune(length int) int {
	a.subproblems = slices.DeleteFunc(a.subproblems, func(sub subproblem) bool { return sub.bound >= length })
	for _, sub := range a.subproblems {
		length = min(length, sub.bound)
	}
	return length
}

// pop removes the next subproblem: best first, and of equals the newest. A list
// that is past its size goes depth first instead, which adds only one subproblem
// for each level.
func (a *openList) pop() subproblem {
	next := len(a.subproblems) - 1
	if len(a.subproblems) <= a.maxBestFirst {
		for i, sub := range a.subproblems {
			if sub.bound <= a.subproblems[next].bound {
				next = i
			}
		}
	}
	sub := a.subproblems[next]
	a.subproblems = slices.Delete(a.subproblems, next, next+1)
	return sub
}
