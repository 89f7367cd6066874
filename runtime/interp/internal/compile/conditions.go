package compile

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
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
			c.noteComparison(x)
			left := c.operand
			if op == value.In || op == value.NotIn {
				left = c.key
			}
			return []label{c.jumpIfCompared(x.OpSpan, op, left(x.X), x.Y, want)}
		}
	case *ast.Compare:
		return c.jumpIfChained(x, want)
	}
	return []label{c.emit(e.Span(), vm.Instruction{Opcode: vm.JumpIf, A: c.operand(c.onlyCounted(e)), N: flag(want)})}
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

// jumpIfChained is jumpIf for a < b < c, which is a < b and b < c with b worked out once.
func (c *compiler) jumpIfChained(x *ast.Compare, want bool) []label {
	var broken []label
	left, last := c.operand(x.Operands[0]), len(x.Ops)-1
	for i, word := range x.Ops[:last] {
		op, _ := value.OpFor(word.Text)
		right := c.operand(x.Operands[i+1])
		broken, left = append(broken, c.emit(word.Span(), comparisonJump(op, left, right, false))), right
	}
	op, _ := value.OpFor(x.Ops[last].Text)
	jump := c.jumpIfCompared(x.Ops[last].Span(), op, left, x.Operands[last+1], want)
	if !want {
		return append(broken, jump)
	}
	c.patch(broken...)
	return []label{jump}
}

// jumpIfCompared emits a jump that is taken if the truth of left op right is want.
func (c *compiler) jumpIfCompared(span diag.Span, op value.Op, left register, right ast.Expr, want bool) label {
	in := comparisonJump(op, left, 0, want)
	number, _ := Number(right)
	if n, small := smallInt(number); small && in.Opcode == vm.JumpIfOrdered {
		c.nodes++
		in.Opcode, in.B = vm.JumpIfOrderedInt, n
	} else if _, isList := right.(*ast.List); isList && in.Opcode == vm.JumpIfHolds {
		in.B = c.freshItems(right)
	} else {
		in.B = c.operand(right)
	}
	return c.emit(span, in)
}

func comparisonJump(op value.Op, left, right register, want bool) vm.Instruction {
	in := vm.Instruction{Opcode: vm.JumpIfOrdered, Operator: op, A: left, B: right}
	if op == value.In || op == value.NotIn {
		in.Opcode, in.N = vm.JumpIfHolds, flag(want)
	} else if in.N = op.Outcomes(); !want {
		in.N ^= 0b111
	}
	return in
}

// choose emits code that does one of two things, by the truth of cond.
func (c *compiler) choose(cond ast.Expr, then, otherwise func()) {
	skips := c.jumpIf(cond, false)
	then()
	end := c.jump()
	c.patch(skips...)
	otherwise()
	c.patch(end)
}

// truthInto ends a test whose result is wanted as a bool: to = false if one of the jumps was taken, or else true.
func (c *compiler) truthInto(to register, ifFalse ...label) {
	c.constant(to, value.Bool(true))
	end := c.jump()
	c.patch(ifFalse...)
	c.constant(to, value.Bool(false))
	c.patch(end)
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
