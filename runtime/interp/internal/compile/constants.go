package compile

import (
	"math"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// A literal is a number, a string, a bool or none that is written out, or a tuple of such.
type literal struct {
	value value.Value
	nodes int   // in its tree
	steps int64 // the work of making it afresh, which it still counts as
}

func (c *compiler) literal(e ast.Expr, depth int) (literal, bool) {
	if number, ok := Number(e); ok {
		return literal{value: number, nodes: 1}, true
	}
	switch x := e.(type) {
	case *ast.String:
		return literal{value: c.intern(x.Value), nodes: 1}, true
	case *ast.Bool:
		return literal{value: value.Bool(x.Value), nodes: 1}, true
	case *ast.None:
		return literal{value: value.None(), nodes: 1}, true
	case *ast.Tuple:
		return c.literalTuple(x.Items, depth)
	}
	return literal{}, false
}

// literalTuple is literal for the items of a tuple or a list, and always gives a tuple.
func (c *compiler) literalTuple(items []ast.Expr, depth int) (literal, bool) {
	const deepest = 3 // each level of a tuple that is no literal tries again, so this bounds the waste
	if depth == deepest {
		return literal{}, false
	}
	whole := literal{nodes: 1, steps: value.ItemsSteps(len(items))}
	var values []value.Value
	for _, e := range items {
		item, ok := c.literal(e, depth+1)
		if !ok {
			return literal{}, false
		}
		values, whole.nodes, whole.steps = append(values, item.value), whole.nodes+item.nodes, whole.steps+item.steps
	}
	whole.value = value.Tuple(values...)
	return whole, whole.steps <= math.MaxUint16
}

// loadLiteral emits to = l, and counts its nodes.
func (c *compiler) loadLiteral(span diag.Span, to register, l literal) {
	c.constant(to, l.value)
	if last := c.here() - 1; l.steps > 0 {
		in := &c.routine.Code[last]
		in.Opcode, in.N, c.routine.Spans[last] = vm.LoadTuple, uint16(l.steps), span
	}
	c.nodes += l.nodes
}

// intern returns one Value for all equal strings of a script, so that a map finds such a key without comparing its bytes.
func (c *compiler) intern(s string) value.Value {
	if c.outer != nil {
		return c.outer.intern(s)
	}
	v, known := c.texts[s]
	if !known {
		v = value.String(s)
		c.texts[s] = v
	}
	return v
}

// freshItems is fresh for a value whose items are only looked at. A list of
// literals need not be made each time then: a constant tuple does as well.
func (c *compiler) freshItems(e ast.Expr) register {
	if list, isList := e.(*ast.List); isList {
		if tuple, ok := c.literalTuple(list.Items, 0); ok {
			r := c.allocate(1)
			c.loadLiteral(e.Span(), r, tuple)
			return r
		}
	}
	return c.fresh(e)
}

// Number returns the value of an expression that is a number written out.
func Number(e ast.Expr) (value.Value, bool) {
	switch x := e.(type) {
	case *ast.Int:
		return value.Int(x.Value), true
	case *ast.Float:
		return value.Float(x.Value), true
	case *ast.Unary:
		if n, ok := Number(x.X); ok && x.Op == "-" {
			negated, err := value.Unary(value.Subtract, n)
			return negated, err == nil
		}
	}
	return value.Unset(), false
}
