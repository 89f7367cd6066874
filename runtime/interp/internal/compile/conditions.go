package compile

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// jumpIf emits a test of e, and returns the jumps that are taken if its truth is want.
func (c *compiler) jumpIf(e ast.Expr, want bool) []label {
	defer c.release(c.free)
	c.nodes++
	switch x := withoutParens(e).(type) {
	case *ast.Bool:
		if x.Value != want {
			return nil
		}
		return []label{c.jump()}
	case *ast.Unary:
		if x.Op == "not" {
			return c.jumpIf(x.X, !want)
		}
	case *ast.Binary:
		if x.Op == "and" || x.Op == "or" {
			return c.jumpIfJoined(operandsOf(x, x.Op), x.Op == "or", want)
		}
		if op, _ := value.OpFor(x.Op); op.IsComparison() {
			return []label{c.jumpIfCompared(x, op, want)}
		}
	}
	return []label{c.emit(e.Span(), vm.Instruction{Opcode: vm.JumpIf, A: c.operand(e), N: flag(want)})}
}

// jumpIfJoined is jumpIf for parts of which the first whose truth is deciding gives the result.
func (c *compiler) jumpIfJoined(parts []ast.Expr, deciding, want bool) []label {
	var decided []label
	last := len(parts) - 1
	for _, part := range parts[:last] {
		decided = append(decided, c.jumpIf(part, deciding)...)
	}
	jumps := c.jumpIf(parts[last], want)
	if deciding == want {
		return append(jumps, decided...)
	}
	c.patch(decided...)
	return jumps
}

func (c *compiler) jumpIfCompared(x *ast.Binary, op value.Op, want bool) label {
	in := vm.Instruction{Operator: op, A: c.operand(x.X)}
	if op == value.In || op == value.NotIn {
		in.Opcode, in.B, in.N = vm.JumpIfHolds, c.operand(x.Y), flag(want)
		return c.emit(x.OpSpan, in)
	}
	if in.N = op.Outcomes(); !want {
		in.N ^= 0b111
	}
	number, _ := resolve.Number(x.Y)
	if n, small := smallInt(number); small {
		c.nodes++
		in.Opcode, in.B = vm.JumpIfOrderedInt, n
	} else {
		in.Opcode, in.B = vm.JumpIfOrdered, c.operand(x.Y)
	}
	return c.emit(x.OpSpan, in)
}

func withoutParens(e ast.Expr) ast.Expr {
	for {
		paren, ok := e.(*ast.Paren)
		if !ok {
			return e
		}
		e = paren.X
	}
}

// operandsOf returns a, b and c of a op b op c, or e alone if it is nothing of the kind.
func operandsOf(e ast.Expr, op string) []ast.Expr {
	var parts []ast.Expr
	for {
		binary, ok := e.(*ast.Binary)
		if !ok || binary.Op != op {
			parts = append(parts, e)
			slices.Reverse(parts)
			return parts
		}
		parts, e = append(parts, binary.Y), binary.X
	}
}
