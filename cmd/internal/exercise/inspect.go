package exercise

import (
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
