package resolve

import (
	"github.com/gridlang/gridlang/lang/ast"
)

// Normalized returns a grid, load, solve, place or scatter as it is meant: with its kind or
// thing spelt as declared, and a grid that can be read in two ways read in the right one.
// Any other node is given back as it is.
func Normalized[T ast.Node](r *Result, written T) T {
	if meant, ok := r.normalized[written]; ok {
		return meant.(T)
	}
	return written
}

// normalize makes meant what [Normalized] gives for a node.
func (r *resolver) normalize(written, meant ast.Node) {
	if meant != written {
		r.result.normalized[written] = meant
	}
}

// respell returns a copy of a node, to be put right by the caller, and makes that what [Normalized] gives.
func respell[T any, P interface {
	*T
	ast.Node
}](r *resolver, written P) P {
	meant := P(new(*written))
	r.normalize(written, meant)
	return meant
}
