package exercise

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// collection is a global or a file, and the parts of it that some code takes, by the text of their subscripts. "" is the whole.
type collection struct {
	parts map[string]ast.Node
	size  int // the number of its items, if the text shows that
}

// refuseSharing returns an error if a handout would have the whole of a list, a map or a
// file of which it uses only fixed parts, as by cases[:2], while hidden tests use others.
func (t *topLevel) refuseSharing(visible, hidden []ast.Stmt) error {
	shown, withheld := t.partsUsed(visible), t.partsUsed(hidden)
	for _, name := range slices.Sorted(maps.Keys(shown)) {
		for _, part := range slices.Sorted(maps.Keys(withheld[name].parts)) {
			if own := shown[name]; own.parts[""] == nil && own.parts[part] == nil && len(own.parts) < own.size {
				return diag.New(withheld[name].parts[part].Span(), "learners would get all of %s, though a part of it is only for hidden tests", name).
					WithHint("keep a hidden test's cases in a variable or a file of their own")
			}
		}
	}
	return nil
}

// partsUsed returns the collections that statements use. To make, fill or count one is not to use it.
func (t *topLevel) partsUsed(stmts []ast.Stmt) map[string]collection {
	used, subscripts, passed := map[string]collection{}, map[ast.Node]string{}, map[ast.Node]bool{}
	fixed := map[*resolve.Binding]string{} // what each loop's variable goes through, where the text shows that
	for node := range ast.All[ast.Node](&ast.File{Stmts: stmts}) {
		switch n := node.(type) {
		case *ast.Let:
			passed[n.Target] = true
		case *ast.Assign:
			if target, ok := n.Target.(*ast.Index); ok {
				passed[target.X] = true
			}
		case *ast.For:
			if t.isFixed(n.Items) && t.binding(n.Target) != nil {
				fixed[t.binding(n.Target)] = n.Items.Span().Text()
			}
		case *ast.Slice:
			if n.Low != nil || n.High != nil {
				subscripts[n.X] = n.Span().Source.Text[n.X.Span().End:n.End]
			}
		case *ast.Index:
			_, isCell := n.Key.(*ast.Tuple) // a test that looks at one cell needs the board
			if subscripts[n.X] = fixed[t.binding(n.Key)]; t.isFixed(n.Key) && !isCell {
				subscripts[n.X] = n.Key.Span().Text()
			}
		case *ast.Call:
			if callee := n.X.Span().Text(); len(n.Args) > 0 && (callee == "push" || callee == "len") {
				passed[n.Args[0]] = true
			} else if len(n.Args) > 0 && (callee == "lines" || callee == "split") {
				subscripts[n.Args[0]] = subscripts[n]
			}
		}
		if name, size := t.collectionAt(node); size > 0 && !passed[node] {
			if used[name].parts == nil {
				used[name] = collection{map[string]ast.Node{}, size}
			}
			used[name].parts[subscripts[node]] = node
		}
	}
	return used
}

// isFixed reports whether an expression names nothing but what is built in.
func (t *topLevel) isFixed(e ast.Expr) bool {
	return !slices.ContainsFunc(slices.Collect(ast.All[*ast.Name](e)), func(name *ast.Name) bool {
		return t.binding(name) == nil || t.binding(name).Scope != resolve.Builtin
	})
}

// collectionAt returns the global that a node names or the file that it reads, and the most items that it may have, or else 0.
func (t *topLevel) collectionAt(node ast.Node) (name string, size int) {
	if file, isRead := ast.FileOperand(node); isRead {
		return file.Span().Text(), math.MaxInt
	}
	global, _ := node.(*ast.Name)
	if global == nil || t.values[t.binding(global)] == nil {
		return "", 0
	}
	switch value := t.values[t.binding(global)][0].of.(type) {
	case *ast.List:
		size = len(value.Items)
	case *ast.Tuple:
		size = len(value.Items)
	case *ast.Map:
		size = len(value.Keys)
	}
	return global.Text, cmp.Or(size, math.MaxInt)
}
