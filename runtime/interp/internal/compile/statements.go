package compile

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// exit is a loop, or a record or watch block, that break, continue or return may leave.
type exit struct {
	finish            func()           // emits the end of a block; nil for a loop
	repeat            *scenario.Repeat // nil unless it is a repeat loop
	breaks, continues []label
}

func (c *compiler) block(block *ast.Block) {
	defer c.release(c.free)
	c.enter(block, 0)
	c.statements(block.Stmts)
}

func (c *compiler) statements(stmts []ast.Stmt) {
	for _, stmt := range stmts {
		c.statement(stmt)
	}
}

func (c *compiler) statement(stmt ast.Stmt) {
	defer c.release(c.free)
	c.place = placeOf(stmt)
	c.mark(c.place)
	c.nodes++
	switch s := stmt.(type) {
	case *ast.Let:
		c.assign(s.Target, s.Value)
	case *ast.Assign:
		if s.Op == "" {
			c.assign(s.Target, s.Value)
		} else {
			c.update(s)
		}
	case *ast.FuncDecl:
		c.makeFunction(s.Name, c.function(s.Name.Text, s.Func))
	case *ast.Return:
		result := c.operandOr(s.Value, value.None())
		c.leave(false)
		c.emit(s.Span(), vm.Instruction{Opcode: vm.Return, A: result})
	case *ast.If:
		c.ifStatement(s)
	case *ast.While:
		c.while(s)
	case *ast.For:
		c.forStatement(s)
	case *ast.Repeat:
		c.repeat(s)
	case *ast.Break:
		loop := c.leave(true)
		loop.breaks = append(loop.breaks, c.jump())
	case *ast.Continue:
		loop := c.leave(true)
		loop.continues = append(loop.continues, c.jump())
	case *ast.ExprStmt:
		c.expressionStatement(s)
	case *ast.Record:
		c.filmed(s.File.Span(), s.Body, scenario.StartRecording, scenario.FinishRecording, s.File)
	case *ast.Watch:
		keyword := s.Span()
		keyword.End = keyword.Start + len("watch")
		c.filmed(keyword, s.Body, scenario.StartWatching, scenario.FinishWatching)
	case *ast.World:
		c.world(s)
	case *ast.Test, *ast.Exercise:
	default:
		c.scenario(resolve.Normalized(c.script.Result, stmt))
	}
}

// expressionStatement compiles an expression whose value is not used, though a grid, load or solve acts on it.
func (c *compiler) expressionStatement(s *ast.ExprStmt) {
	if call := c.builtinCall([]ast.Expr{s.X}); call != nil && c.push(call) {
		c.nodes += 2 // as the call would count in an expression
		return
	}
	r := c.fresh(s.X)
	if action := scenarioAction(s.X); action != nil {
		c.callNative(s.Span(), r, action, r, 1)
	}
}

// push emits a call of a built-in as one instruction, if it is a push without a priority.
func (c *compiler) push(call *ast.Call) bool {
	if c.builtin(call.X).Name != "push" || len(call.Args) != 2 {
		return false
	}
	c.emit(call.Span(), vm.Instruction{Opcode: vm.Push, A: c.operand(call.Args[0]), B: c.operand(call.Args[1])})
	return true
}

// filmed emits a record or a watch block, whose finish runs however it is left but by an error.
func (c *compiler) filmed(span diag.Span, body *ast.Block, start, finish run.Action, operands ...ast.Expr) {
	r := c.allocate(1)
	c.callNativeOn(span, r, start, operands...)
	block := &exit{finish: func() { c.callNativeOn(span, r, finish) }}
	c.exits = append(c.exits, block)
	c.block(body)
	c.exits = c.exits[:len(c.exits)-1]
	block.finish()
}

// leave finishes the record and watch blocks that are left on the way out of the
// function or, with toLoop, to the innermost loop, which it returns.
func (c *compiler) leave(toLoop bool) *exit {
	for _, e := range slices.Backward(c.exits) {
		if e.finish != nil {
			e.finish()
		} else if toLoop {
			return e
		}
	}
	return nil
}

func (c *compiler) ifStatement(s *ast.If) {
	var ends []label
	for i, cond := range s.Conds {
		skips := c.jumpIf(cond, false)
		c.block(s.Bodies[i])
		if i < len(s.Conds)-1 || s.Else != nil {
			ends = append(ends, c.jump())
		}
		c.patch(skips...)
	}
	if s.Else != nil {
		c.block(s.Else)
	}
	c.patch(ends...)
}

// loop emits a loop whose turns start at the instruction next, which comes
// after the body, pays for a turn and jumps back to it.
func (c *compiler) loop(span diag.Span, next vm.Instruction, body func(*exit)) {
	loop, outerNodes, isStatement := new(exit), c.nodes, span == c.place
	first := c.jump()
	next.C, c.nodes, c.exits = c.here(), 0, append(c.exits, loop)
	body(loop)
	next.N, c.nodes, c.exits = c.cost(), outerNodes, c.exits[:len(c.exits)-1]
	c.patch(loop.continues...)
	if isStatement {
		c.mark(span)
	}
	c.patch(first)
	c.emit(span, next)
	c.patch(loop.breaks...)
}

// heading returns the place of a statement up to its block.
func heading(s ast.Stmt, last ast.Expr) diag.Span {
	span := s.Span()
	span.End = last.Span().End
	return span
}

func (c *compiler) while(s *ast.While) {
	c.loop(heading(s, s.Cond), vm.Instruction{Opcode: vm.Loop}, func(loop *exit) {
		loop.breaks = c.jumpIf(s.Cond, false)
		c.block(s.Body)
	})
}

// loopState is how many registers a loop over a range or over items keeps, before its item's.
const loopState = 3

func (c *compiler) forStatement(s *ast.For) {
	c.forEach(heading(s, s.Items), s.Body, s.Target, s.Items, nil, func() { c.statements(s.Body.Stmts) })
}

// forEach emits a loop over items. Each turn enters scope anew, with the item in target.
// For the first loop of a list comprehension, it makes the list too.
func (c *compiler) forEach(span diag.Span, scope ast.Node, target, items ast.Expr, list *newList, body func()) {
	state := c.free
	defer c.release(state)
	next, makeList := vm.Instruction{Opcode: vm.NextItem, A: state}, vm.MakeListForItems
	call, itemsPerTurn := c.builtinCall([]ast.Expr{items}), 1
	if call != nil && c.builtin(call.X).Name == "range" {
		c.emit(call.Span(), vm.Instruction{Opcode: vm.StartRange, A: c.consecutive(call.Args), B: int32(len(call.Args))})
		next.Opcode, makeList = vm.NextInRange, vm.MakeListForRange
	} else if rows, width := c.flattened(call, scope, target); width > 0 {
		c.nodes += 2 // as the call would count in an expression
		next.Opcode, next.B, itemsPerTurn = vm.NextRow, int32(width), width
		if c.builtin(call.X).Name == "enumerate" && len(call.Args) == 1 {
			next.Opcode, itemsPerTurn = vm.NextNumbered, 1
		}
		c.emitNative(call.Span(), state, rows, c.consecutive(call.Args), len(call.Args))
		c.emit(items.Span(), vm.Instruction{Opcode: vm.StartItems, A: state})
	} else {
		c.emit(items.Span(), vm.Instruction{Opcode: vm.StartItems, A: c.freshItems(items)})
	}
	c.release(state)
	c.allocate(loopState)
	if list != nil {
		c.emit(span, vm.Instruction{Opcode: makeList, A: state, B: list.at, C: list.mostRoom, N: uint16(itemsPerTurn)})
	}
	c.loop(span, next, func(*exit) {
		if _, simple := target.(*ast.Name); simple {
			c.enter(scope, 1) // the variable's register is the item's
		} else if next.B > 0 {
			c.enter(scope, int(next.B))
			c.nodes += int(next.B) // as storing them would count
		} else {
			item := c.allocate(1)
			c.enter(scope, 0)
			c.store(target, item)
		}
		body()
		c.endLocals(state + loopState + 1) // between two turns only the item is left
	})
}

// flattened returns builtin.Flattened for a call such as enumerate(xs), if the loop over
// it takes each tuple apart into the first variables of its scope. Otherwise width is 0.
func (c *compiler) flattened(call *ast.Call, scope ast.Node, target ast.Expr) (rows *vm.Native, width int) {
	names, isTuple := target.(*ast.Tuple)
	if call == nil || !isTuple {
		return nil, 0
	}
	rows, width = builtin.Flattened(c.builtin(call.X).Name, len(call.Args))
	locals := c.script.Locals[scope]
	if width != len(names.Items) || width > len(locals) {
		return nil, 0
	}
	for i, item := range names.Items {
		if name, isName := item.(*ast.Name); !isName || c.script.Bindings[name] != locals[i] {
			return nil, 0
		}
	}
	return rows, width
}

func (c *compiler) repeat(s *ast.Repeat) {
	state := c.fresh(s.Count)
	c.callNative(s.Count.Span(), state, repeatCount, state, 1)
	c.emit(s.Count.Span(), vm.Instruction{Opcode: vm.StartRange, A: state, B: 1})
	c.allocate(loopState)
	c.loop(heading(s, s.Count), vm.Instruction{Opcode: vm.NextInRange, A: state}, func(loop *exit) {
		loop.repeat = &scenario.Repeat{Site: s.Span(), Turn: state + loopState}
		c.block(s.Body)
	})
}

func repeatCount(_ *run.Run, args []value.Value) (value.Value, error) {
	n, err := worlds.Count(args[0], "repeats")
	return value.Int(n), err
}
