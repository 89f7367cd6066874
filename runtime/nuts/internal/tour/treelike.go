package tour

import (
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// branchOrder returns a first tour for sites whose ways form a tree, as in a
// maze, where a greedy tour leaves sites behind and must fetch them from afar.
//
// It is given the tree of bound.TryDetours, lightest edge first. That joins the
// sites of a side branch to one another before it joins them to the rest. So if
// every edge puts two lists end to end, each branch is entered only once. Of
// two lists, the one that has made less headway toward home comes first.
func branchOrder(tree []graph.Edge, headway []int32, forced bool) []int32 {
	n := len(headway)
	type list struct{ head, tail int32 }
	lists, next, sets := make([]list, n), make([]int32, n), graph.NewSets(n)
	for v := range int32(n) {
		lists[v], next[v] = list{v, v}, none
	}
	for _, e := range tree {
		a, b := lists[sets.Find(e.A)], lists[sets.Find(e.B)]
		if headway[a.head]+headway[a.tail] > headway[b.head]+headway[b.tail] {
			a, b = b, a
		}
		next[a.tail] = b.head
		sets.Merge(e.A, e.B)
		lists[sets.Find(e.A)] = list{a.head, b.tail}
	}
	order := make([]int32, 0, n)
	if forced {
		order = append(order, 1, 0)
	}
	for v := lists[sets.Find(0)].head; v != none; v = next[v] {
		if !forced || v > 1 {
			order = append(order, v)
		}
	}
	return order
}
