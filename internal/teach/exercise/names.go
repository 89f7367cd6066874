package exercise

import (
	"maps"
	"reflect"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
)

// inspect calls visit for root and, wherever that returns true, for the nodes
// below. It keeps its own stack, since a chain of operators can be very deep.
func inspect(root ast.Node, visit func(ast.Node) bool) {
	for stack := []ast.Node{root}; len(stack) > 0; {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if visit(node) {
			below := children(node)
			slices.Reverse(below)
			stack = append(stack, below...)
		}
	}
}

// children finds a node's parts by reflection, so that it cannot miss a field
// that the tree gains later.
func children(node ast.Node) (found []ast.Node) {
	add := func(v reflect.Value) {
		if kind := v.Kind(); (kind == reflect.Pointer || kind == reflect.Interface) && !v.IsNil() {
			if child, ok := v.Interface().(ast.Node); ok {
				found = append(found, child)
			}
		}
	}
	for _, field := range reflect.ValueOf(node).Elem().Fields() {
		if field.Kind() != reflect.Slice {
			add(field)
			continue
		}
		for i := range field.Len() {
			add(field.Index(i))
		}
	}
	return found
}

// nameSet is a set of names.
type nameSet map[string]bool

// addTargets adds the names that a target of let or for declares.
func (s nameSet) addTargets(target ast.Node) {
	inspect(target, func(node ast.Node) bool {
		if name, ok := node.(*ast.Name); ok {
			s[name.Text] = true
		}
		return true
	})
}

// addGlobals adds the names that root uses, but for those that are local where
// they stand. It adds to local what root declares in its own scope.
func (s nameSet) addGlobals(root ast.Node, local nameSet) {
	inspect(root, func(node ast.Node) bool {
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
