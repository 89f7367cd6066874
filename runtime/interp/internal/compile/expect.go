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
	var failures []scenario.Failure
	var failed []label
	// check goes on if the register holds is true, and otherwise reports the failure.
	check := func(failure scenario.Failure, last bool) {
		span := failure.Part.Span()
		// As with any and, an earlier part that is true may be of any type.
		var passed []label
		if !last {
			passed = append(passed, c.emit(span, vm.Instruction{Opcode: vm.JumpIf, A: holds, N: 1}))
		}
		c.callNative(span, holds, scenario.RequireBool, holds, 1)
		passed = append(passed, c.emit(span, vm.Instruction{Opcode: vm.JumpIf, A: holds, N: 1}))
		c.constant(holds, value.Int(len(failures)))
		failures, failed = append(failures, failure), append(failed, c.jump())
		c.patch(passed...)
	}
	parts := operandsOf(withoutParens(s.Cond), "and")
	for i, part := range parts {
		links := comparisons(part)
		if links == nil {
			c.into(holds, holds, part)
			check(scenario.Failure{Part: part}, i == len(parts)-1)
		}
		for k, x := range links {
			if k == 0 {
				c.into(left, holds, x.X)
			} else {
				c.move(left, right)
			}
			c.into(right, holds, x.Y)
			op, _ := value.OpFor(x.Op)
			c.emit(x.OpSpan, vm.Instruction{Opcode: vm.Binary, Operator: op, A: holds, B: left, C: right})
			check(scenario.Failure{Part: part, Comparison: x}, i == len(parts)-1)
		}
	}
	met := c.jump()
	c.patch(failed...)
	c.move(message, c.operandOr(s.Message, value.Unset()))
	c.callNative(s.Span(), message, scenario.Unmet(failures), message, 4)
	c.patch(met)
}

// comparisons returns e if it is a comparison, each of its links if it is a chain of them, and otherwise nil.
func comparisons(e ast.Expr) []*ast.Binary {
	var links []*ast.Binary
	switch x := withoutParens(e).(type) {
	case *ast.Binary:
		if op, ok := value.OpFor(x.Op); ok && op.IsComparison() {
			links = append(links, x)
		}
	case *ast.Compare:
		for i, op := range x.Ops {
			links = append(links, &ast.Binary{At: x.At, X: x.Operands[i], Op: op.Text, OpSpan: op.Span(), Y: x.Operands[i+1]})
		}
	}
	return links
}
