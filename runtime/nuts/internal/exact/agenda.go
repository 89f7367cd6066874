package exact

import "slices"

// agenda holds the subproblems that wait, the newest last.
type agenda struct {
	waiting []subproblem
	room    int // with more than this many, memory counts for more than the bound
}

func (a *agenda) add(subs []subproblem) { a.waiting = append(a.waiting, subs...) }

// prune drops the subproblems that hold no tour shorter than length. It returns
// the lowest bound of the rest, or length if none is left.
func (a *agenda) prune(length int) int {
	a.waiting = slices.DeleteFunc(a.waiting, func(sub subproblem) bool { return sub.bound >= length })
	for _, sub := range a.waiting {
		length = min(length, sub.bound)
	}
	return length
}

// take removes the newest of the subproblems with the lowest bound. A full agenda
// gives the newest of all: going deep adds only one subproblem for each level.
func (a *agenda) take() subproblem {
	next := len(a.waiting) - 1
	if len(a.waiting) <= a.room {
		for i, sub := range a.waiting {
			if sub.bound <= a.waiting[next].bound {
				next = i
			}
		}
	}
	sub := a.waiting[next]
	a.waiting = slices.Delete(a.waiting, next, next+1)
	return sub
}
