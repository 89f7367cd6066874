package compile

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// scenarioAction returns what is done with the value of an expression that, alone, is a scenario statement.
func scenarioAction(e ast.Expr) run.Action {
	switch e.(type) {
	case *ast.Grid, *ast.Load:
		return scenario.MakeCurrent
	case *ast.Solve:
		return scenario.Announce
	}
	return nil
}

// SetsGlobal reports whether a node is a grid, load or solve, which standing alone sets the board or the solution.
func SetsGlobal(node ast.Node) bool {
	e, ok := node.(ast.Expr)
	return ok && scenarioAction(e) != nil
}

// scenario compiles the statements that work on boards.
func (c *compiler) scenario(stmt ast.Stmt) {
	do := func(action run.Action, operands ...ast.Expr) {
		c.callNativeOn(stmt.Span(), c.allocate(1), action, operands...)
	}
	switch s := stmt.(type) {
	case *ast.Place:
		do(scenario.Place(s), s.Facing, &ast.List{At: s.At, Items: s.Cells})
	case *ast.Remove:
		do(scenario.Remove(s), &ast.List{At: s.At, Items: s.Cells})
	case *ast.Scatter:
		do(scenario.Scatter(s), s.Count)
	case *ast.Shuffle:
		do(scenario.Shuffle(s), s.Count)
	case *ast.Seed:
		do(scenario.Seed, s.Value)
	case *ast.Step:
		do(scenario.Step(s), s.Count)
	case *ast.Apply:
		do(scenario.Apply(s, c.repeats()), movesOf(s))
	case *ast.Show:
		do(scenario.Show(s), s.Board)
	case *ast.Save:
		do(scenario.Save, s.File)
	case *ast.Expect:
		c.expect(s)
	}
}

// scenarioExpr puts the value of a grid, load or solve expression in the register to.
func (c *compiler) scenarioExpr(to register, e ast.Expr) {
	switch x := e.(type) {
	case *ast.Grid:
		if x.Picture != nil && c.script.Kinds[x] == nil {
			c.constant(to, c.script.Pictures[x])
		} else {
			c.callNativeOn(x.Span(), to, scenario.Grid(x), scenario.GridOperands(x)...)
		}
	case *ast.Load:
		c.callNativeOn(x.Span(), to, scenario.Load(x), x.File)
	case *ast.Solve:
		c.callNativeOn(x.Span(), to, scenario.Solve(x), x.On, x.To, x.Within)
	}
}

// repeats returns the repeat loops that are being compiled in this function, the innermost first.
func (c *compiler) repeats() []scenario.Repeat {
	var loops []scenario.Repeat
	for _, exit := range slices.Backward(c.exits) {
		if exit.repeat != nil {
			loops = append(loops, *exit.repeat)
		}
	}
	return loops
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

// Request returns a top level that does a job in Go, and has no place in any script.
func Request(job func(*run.Run) error) *vm.Routine {
	c := newCompiler(new(Unit), nil, diag.Span{})
	c.callNativeOn(diag.Span{}, c.allocate(1), func(r *run.Run, _ []value.Value) (value.Value, error) { return value.None(), job(r) })
	routine := c.finish(nil)
	routine.Cost = 0
	return routine
}
