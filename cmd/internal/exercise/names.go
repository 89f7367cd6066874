package exercise

import (
	"maps"

	"github.com/gridlang/gridlang/lang/ast"
)

// nameSet is a set of names.
type nameSet map[string]bool

// addTargets adds the names that a target of let or for declares.
func (s nameSet) addTargets(target ast.Node) {
	ast.Walk(target, func(node ast.Node) bool {
		if name, ok := node.(*ast.Name); ok {
			s[name.Text] = true
		}
		return true
	})
}

// addGlobals adds the names that root uses, but for those that are local where
// they stand. It adds to local what root declares in its own scope.
func (s nameSet) addGlobals(root ast.Node, local nameSet) {
	ast.Walk(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Name:
			if !local[node.Text] {
				s[node.Text] = true
			}
		case *ast.Let:
			s.addGlobals(node.Value, local)
			local.addTargets(node.Target)
		case *ast.FuncDecl:
			local[node.Name.Text] = true
			s.addGlobals(node.Func, local)
		case *ast.Func:
			inner := maps.Clone(local)
			for _, param := range node.Params {
				inner[param.Text] = true
			}
			s.addGlobals(node.Body, inner)
		case *ast.For:
			s.addGlobals(node.Items, local)
			inner := maps.Clone(local)
			inner.addTargets(node.Target)
			s.addGlobals(node.Body, inner)
		case *ast.Block:
			inner := maps.Clone(local)
			for _, stmt := range node.Stmts {
				s.addGlobals(stmt, inner)
			}
		default:
			return true
		}
		return false
	})
}

func (s nameSet) overlaps(other nameSet) bool {
	for name := range s {
		if other[name] {
			return true
		}
	}
	return false
}
