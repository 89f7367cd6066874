package compile

import (
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// scenarioAction returns what is done with the value of an expression that, alone, is a scenario statement.
func scenarioAction(e ast.Expr) scenario.Action {
	switch e.(type) {
	case *ast.Grid, *ast.Load:
		return scenario.Declare
	case *ast.Solve:
		return scenario.Announce
	}
	return nil
}

// scenario compiles the statements that work on boards.
func (c *compiler) scenario(stmt ast.Stmt) {
	run := func(action scenario.Action, operands ...ast.Expr) {
		c.runOn(stmt.Span(), c.take(1), action, operands...)
	}
	switch s := stmt.(type) {
	case *ast.Place:
		run(scenario.Place(s), s.Facing, &ast.List{At: s.At, Items: s.Cells})
	case *ast.Remove:
		run(scenario.Remove(s), &ast.List{At: s.At, Items: s.Cells})
	case *ast.Scatter:
		run(scenario.Scatter(s), s.Count)
	case *ast.Shuffle:
		run(scenario.Shuffle(s), s.Count)
	case *ast.Seed:
		run(scenario.Seed, s.Value)
	case *ast.Step:
		run(scenario.Step(s), s.Count)
	case *ast.Apply:
		run(scenario.Apply(s), movesOf(s))
	case *ast.Show:
		run(scenario.Show(s), s.Board)
	case *ast.Save:
		run(scenario.Save, s.File)
	case *ast.Record:
		c.record(s)
	case *ast.Expect:
		c.expect(s)
	}
}

func movesOf(s *ast.Apply) ast.Expr {
	if s.Moves != nil {
		return s.Moves
	}
	words := make([]string, len(s.Words))
	for i, word := range s.Words {
		words[i] = word.Text
	}
	return &ast.String{At: s.At, Value: strings.Join(words, " ")}
}

func (c *compiler) record(s *ast.Record) {
	r := c.take(1)
	c.runOn(s.File.Span(), r, scenario.StartRecording, s.File)
	c.exits = append(c.exits, &exit{record: s})
	c.block(s.Body)
	c.exits = c.exits[:len(c.exits)-1]
	c.runOn(s.File.Span(), r, scenario.FinishRecording)
}

// expect tests the parts of a and b and c one by one, so that a failure can
// show both sides of the very comparison that failed. The message is worked out
// only then.
func (c *compiler) expect(s *ast.Expect) {
	message, left, right, holds := c.take(1), c.take(1), c.take(1), c.take(1)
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
		c.run(part.Span(), holds, scenario.RequireBool, holds, 1)
		passed = append(passed, c.emit(part.Span(), vm.Instruction{Opcode: vm.JumpIf, A: holds, N: 1}))
		c.constant(holds, value.Int(i))
		failed = append(failed, c.jump())
		c.land(passed...)
	}
	met := c.jump()
	c.land(failed...)
	c.move(message, c.operandOr(s.Message, value.Unset()))
	c.run(s.Span(), message, scenario.Unmet(failures), message, 4)
	c.land(met)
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
