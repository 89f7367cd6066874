package compile

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// expect tests the parts of a and b and c one by one, so that a failure can
// show both sides of the very comparison that failed. The message is worked out
// only then.
func (c *compiler) expect(s *ast.Expect) {
	message, left, right, holds := c.allocate(1), c.allocate(1), c.allocate(1), c.allocate(1)
	parts := operandsOf(withoutParens(s.Cond), "and")
	failures := make([]scenario.Failure, len(parts))
	var failed []label
	for i, part := range parts {
		failures[i].Part = part
		if x, op := comparison(part); x != nil {
			failures[i].Comparison = x
			c.into(left, holds, x.X)
			c.into(right, holds, x.Y)
			c.emit(x.OpSpan, vm.Instruction{Opcode: vm.Binary, Operator: op, A: holds, B: left, C: right})
		} else {
			c.into(holds, holds, part)
		}
		// As with any and, an earlier part that is true may be of any type.
		var passed []label
		if i < len(parts)-1 {
			passed = append(passed, c.emit(part.Span(), vm.Instruction{Opcode: vm.JumpIf, A: holds, N: 1}))
		}
		c.callNative(part.Span(), holds, scenario.RequireBool, holds, 1)
		passed = append(passed, c.emit(part.Span(), vm.Instruction{Opcode: vm.JumpIf, A: holds, N: 1}))
		c.constant(holds, value.Int(i))
		failed = append(failed, c.jump())
		c.patch(passed...)
	}
	met := c.jump()
	c.patch(failed...)
	c.move(message, c.operandOr(s.Message, value.Unset()))
	c.callNative(s.Span(), message, scenario.Unmet(failures), message, 4)
	c.patch(met)
}

// comparison returns e and its operator if it is a comparison.
func comparison(e ast.Expr) (*ast.Binary, value.Op) {
	if x, ok := withoutParens(e).(*ast.Binary); ok {
		if op, ok := value.OpFor(x.Op); ok && op.IsComparison() {
			return x, op
		}
	}
	return nil, 0
}
