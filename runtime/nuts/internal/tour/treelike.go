package tour

import (
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// treeOrder returns a first tour for sites whose ways form a tree, as in a
// maze, where a greedy tour leaves sites behind and must fetch them from afar.
//
// It is given the tree of bound.TryDetourPenalties, lightest edge first. That joins the
// sites of a side branch to one another before it joins them to the rest. So if
// every edge puts two lists end to end, each branch is entered only once. Of
// two lists, the one that has made less progress toward home comes first.
func treeOrder(tree []graph.Edge, progress []int32, forced bool) []int32 {
	n := len(progress)
	type list struct{ head, tail int32 }
	lists, next, sets := make([]list, n), make([]int32, n), graph.NewUnionFind(n)
	for v := range int32(n) {
		lists[v], next[v] = list{v, v}, none
	}
	for _, e := range tree {
		a, b := lists[sets.Find(e.A)], lists[sets.Find(e.B)]
		if progress[a.head]+progress[a.tail] > progress[b.head]+progress[b.tail] {
			a, b = b, a
		}
		next[a.tail] = b.head
		sets.Union(e.A, e.B)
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
