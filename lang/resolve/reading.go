package resolve

import (
	"github.com/gridlang/gridlang/lang/ast"
)

// Reading returns a grid, load, solve, place or scatter as it is meant: with its kind or
// thing spelt as declared, and a grid that can be read in two ways read in the right one.
// Any other node is its own reading.
func Reading[T ast.Node](r *Result, written T) T {
	if meant, ok := r.readings[written]; ok {
		return meant.(T)
	}
	return written
}

// readAs makes meant the [Reading] of a node.
func (r *resolver) readAs(written, meant ast.Node) {
	if meant != written {
		r.result.readings[written] = meant
	}
}

// respell returns a copy of a node, to be put right by the caller, and makes that the node's [Reading].
func respell[T any, P interface {
	*T
	ast.Node
}](r *resolver, written P) P {
	meant := P(new(*written))
	r.readAs(written, meant)
	return meant
}
