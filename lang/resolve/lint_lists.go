package resolve

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
)

// This file warns of the traps of lists: rows that are one list, and a change that a loop will not see.

// change is code that changes what a variable holds in place.
type change struct {
	node  ast.Node
	inner bool     // it changes one of the variable's items, as xs[i][j] = 0 does
	key   ast.Expr // of the item that is replaced; nil if the container grows or shrinks
	item  ast.Expr // what is put in, if that is written
}

// noteChange gathers the changes of a script, and the uses that only index a variable.
func (l *linter) noteChange(node ast.Node) {
	switch n := node.(type) {
	case *ast.For:
		l.rowOf[l.bindingOf(n.Target)] = l.bindingOf(n.Items)
	case *ast.Index:
		l.indexed[l.bindingOf(n.X)]++
	case *ast.Assign:
		if n.Op == "+" && ast.Is[*ast.List](n.Value) { // it extends the list in place
			l.addChange(n.Target, change{node: n})
			break
		}
		for _, leaf := range leaves(n.Target) {
			if index, ok := leaf.(*ast.Index); ok && leaf == n.Target && n.Op == "" {
				l.addChange(index.X, change{node: n, key: index.Key, item: n.Value})
			} else if ok {
				l.addChange(index.X, change{node: n, key: index.Key})
			}
		}
	case *ast.Call:
		switch name := l.builtinCalled(n); {
		case len(n.Args) == 0:
		case name == "enumerate", name == "zip":
			for _, arg := range n.Args {
				l.changesBefore[arg] = len(l.changes[l.bindingOf(arg)])
			}
		case name == "len":
			l.indexed[l.bindingOf(n.Args[0])]++
		case slices.Contains(changers, name):
			l.addChange(n.Args[0], change{node: n})
		}
	}
}

func (l *linter) addChange(container ast.Expr, c change) {
	first, links := ast.Chain(container)
	for _, link := range links {
		if _, c.inner = link.(*ast.Index); !c.inner {
			return
		}
	}
	if b := l.bindingOf(first); b != nil {
		l.changes[b] = append(l.changes[b], c)
		if table := l.rowOf[b]; table != nil {
			c.inner = true
			l.changes[table] = append(l.changes[table], c)
		}
	}
}

// repeated returns the item and the count of an expression such as [item] * count, or nil.
func repeated(e ast.Expr) (item, count ast.Expr) {
	if product, ok := e.(*ast.Binary); ok && product.Op == "*" {
		for _, sides := range [][2]ast.Expr{{product.X, product.Y}, {product.Y, product.X}} {
			if list, ok := sides[0].(*ast.List); ok && len(list.Items) == 1 {
				return list.Items[0], sides[1]
			}
		}
	}
	return nil, nil
}

// sharedRows finds [[0] * 3] * 2, whose rows are one list, where a row is then changed.
func (l *linter) sharedRows(target, value ast.Expr) {
	b := l.bindingOf(target)
	item, count := repeated(value)
	if b == nil || !slices.Contains([]msg.Text{aList, aMap, aSet, aQueue}, l.typeOf(item, typeDepth)) {
		return
	}
	changes := l.changes[b]
	replacesRow := func(c change) bool { return !c.inner && c.key != nil }
	first := slices.IndexFunc(changes, func(c change) bool { return c.inner })
	if first < 0 || slices.ContainsFunc(changes, replacesRow) || quote(count, "") == "1" {
		return
	}
	row := quote(item, "...")
	if ast.Is[*ast.Name](item) {
		row = "copy(" + row + ")"
	}
	line, _ := changes[first].node.Span().Position()
	d := l.warn("shared-rows", value.Span(), "* repeats one and the same row, so line %d changes every row of %s at once", line, b.Name)
	rewrite(d, value, "["+row+" for _ in range("+quote(count, "n")+")]", item, count)
}

// staleSnapshot finds a change of a list inside a loop over its enumerate or zip.
// Those are lists made before the loop starts, so unlike in Python the loop does not see it.
func (l *linter) staleSnapshot(loop *ast.For) {
	function := l.builtinCalled(loop.Items)
	if function != "enumerate" && function != "zip" {
		return
	}
	args := loop.Items.(*ast.Call).Args
	var counter *Binding
	if pair, ok := loop.Target.(*ast.Tuple); ok && function == "enumerate" && len(pair.Items) == 2 && len(args) == 1 {
		counter = l.bindingOf(pair.Items[0])
	}
	for _, arg := range args {
		b := l.bindingOf(arg)
		for _, c := range l.changes[b][l.changesBefore[arg]:] {
			span := c.node.Span()
			if span.Source != loop.Source || !inside(span, loop.Span()) {
				break
			}
			if !inside(span, loop.Body.Span()) || c.inner || l.isBehind(c.key, counter) || leavesAfter(loop.Body, c.node) {
				continue
			}
			var hint msg.Text = "write for i in range(len(%s)), and read %[1]s[i] inside the loop"
			if c.key == nil {
				hint = "write while i < len(%s), and count i up yourself; or gather the changes in another list"
			}
			l.warn("stale-items", span, "the loop will not see this change: %s took the items of %s before it began", function, b.Name).WithHint(hint, b.Name)
			return
		}
	}
}

// isBehind reports whether a key is i or i - 1, where i counts a loop's turns: an item that the loop has had.
func (l *linter) isBehind(key ast.Expr, counter *Binding) bool {
	if difference, ok := key.(*ast.Binary); ok && difference.Op == "-" {
		key = difference.X
	}
	return counter != nil && l.bindingOf(key) == counter
}

// leavesAfter reports whether the innermost block round a node ends in a break or a return.
func leavesAfter(body *ast.Block, node ast.Node) bool {
	innermost := body
	ast.Walk(body, func(n ast.Node) bool {
		holds := inside(node.Span(), n.Span())
		if block, ok := n.(*ast.Block); ok && holds {
			innermost = block
		}
		return holds
	})
	last := innermost.Stmts[len(innermost.Stmts)-1]
	return ast.Is[*ast.Break](last) || ast.Is[*ast.Return](last)
}
