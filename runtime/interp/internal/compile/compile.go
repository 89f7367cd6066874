// Package compile turns a resolved script into routines for the machine.
//
// Registers are handed out like a stack. A block's variables take the first
// that are free, and an expression's intermediate values the ones above those.
package compile

import (
	"math"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// nodesPerStep is how much of a loop's or a function's body one step pays for.
// Work is counted on the syntax tree, so that a better compiler changes no mark.
const nodesPerStep = 16

// Unit is what the compiler must know of a script besides its tree.
type Unit struct {
	*resolve.Result
	Pictures map[*ast.Grid]value.Value // the boards of the pictures of built-in kinds

	marker vm.Marker // nil unless the script is debugged
}

type register = int32

// compiler builds one routine.
type compiler struct {
	script   *Unit
	routine  *vm.Routine
	outer    *compiler
	locals   map[*resolve.Binding]register
	captures map[*resolve.Binding]int32
	texts    map[string]value.Value    // the strings that are written out; only the outermost compiler keeps them
	free     register                  // the first register not in use
	nodes    int                       // compiled so far in the innermost loop or function
	counted  ast.Expr                  // the latest expression of which only the length is used
	place    diag.Span                 // of the latest statement
	defined  map[*resolve.Binding]bool // the locals that are in the routine's table
	open     []int                     // where in that table those are whose block has not ended
	exits    []*exit                   // the loops and filmed blocks round what is being compiled
}

func newCompiler(script *Unit, outer *compiler, start diag.Span) *compiler {
	c := &compiler{
		script: script, outer: outer, routine: new(vm.Routine),
		locals: map[*resolve.Binding]register{}, captures: map[*resolve.Binding]int32{}, defined: map[*resolve.Binding]bool{},
	}
	if outer == nil {
		c.texts = map[string]value.Value{}
	}
	c.emit(start, vm.Instruction{Opcode: vm.Enter})
	return c
}

// Script compiles a top level, without its tests. If the last statement is an
// expression, the routine returns its value.
func Script(source *diag.Source, stmts []ast.Stmt, script *Unit) *vm.Routine {
	c := newCompiler(script, nil, diag.Span{Source: source})
	hoisted := c.hoist(stmts)
	var result ast.Expr
	for i, stmt := range stmts {
		if c.redefine(stmt, hoisted) {
			continue
		}
		if e, ok := stmt.(*ast.ExprStmt); ok && i == len(stmts)-1 && scenarioAction(e.X) == nil {
			result = e.X
		} else {
			c.statement(stmt)
		}
	}
	return c.finish(result)
}

// hoist defines the top-level functions before anything else runs, and returns
// which of the routine's functions each such declaration is.
func (c *compiler) hoist(stmts []ast.Stmt) map[ast.Stmt]int32 {
	hoisted, defined := map[ast.Stmt]int32{}, map[string]bool{}
	for _, stmt := range stmts {
		if decl, ok := stmt.(*ast.FuncDecl); ok && !defined[decl.Name.Text] {
			defined[decl.Name.Text], hoisted[stmt] = true, c.function(decl.Name.Text, decl.Func)
			c.makeFunction(decl.Name, hoisted[stmt])
		}
	}
	return hoisted
}

// redefine reports whether a statement was hoisted. If its name has several
// declarations, it also emits the definition, since the name takes each one's value in turn.
func (c *compiler) redefine(stmt ast.Stmt, hoisted map[ast.Stmt]int32) bool {
	function, ok := hoisted[stmt]
	if decl, _ := stmt.(*ast.FuncDecl); ok && len(c.script.Bindings[decl.Name].Decls) > 1 {
		c.makeFunction(decl.Name, function)
	}
	return ok
}

// Test compiles the body of a test.
func Test(test *ast.Test, script *Unit) *vm.Routine {
	c := newCompiler(script, nil, test.Name.Span())
	c.block(test.Body)
	return c.finish(nil)
}

// function compiles a function, and returns its index among the routine's.
func (c *compiler) function(name string, f *ast.Func) int32 {
	c.routine.Functions = append(c.routine.Functions, c.routineOf(name, f, c.script))
	return int32(len(c.routine.Functions) - 1)
}

func (c *compiler) routineOf(name string, f *ast.Func, script *Unit) *vm.Routine {
	inner := newCompiler(script, c, f.Span())
	inner.routine.Name, inner.routine.Params = name, resolve.ParamNames(f)
	inner.routine.Optional = len(f.Defaults)
	inner.routine.Recompile = func(marker vm.Marker) *vm.Routine { return c.routineOf(name, f, script.marked(marker)) }
	inner.enterFunction(f)
	inner.statements(f.Body.Stmts)
	return inner.finish(nil)
}

// finish ends the routine with a return of result, or of none if that is nil.
func (c *compiler) finish(result ast.Expr) *vm.Routine {
	c.emit(diag.Span{}, vm.Instruction{Opcode: vm.Return, A: c.operandOr(result, value.None())})
	c.routine.Cost = int64(c.cost())
	c.routine.Finish()
	return c.routine
}

func (c *compiler) cost() uint16 { return uint16(min(1+c.nodes/nodesPerStep, math.MaxUint16)) }

// allocate returns the first of count free registers.
func (c *compiler) allocate(count int) register {
	first := c.free
	c.free += register(count)
	c.routine.Registers = max(c.routine.Registers, int(c.free))
	return first
}

// release frees every register from first on.
func (c *compiler) release(first register) {
	c.free = first
	c.endLocals(first)
}

// label is the index of an instruction.
type label = int32

func (c *compiler) here() label { return label(len(c.routine.Code)) }

func (c *compiler) emit(span diag.Span, in vm.Instruction) label {
	c.routine.Code, c.routine.Spans = append(c.routine.Code, in), append(c.routine.Spans, span)
	return c.here() - 1
}

// patch makes jumps go to the next instruction.
func (c *compiler) patch(jumps ...label) {
	for _, jump := range jumps {
		c.routine.Code[jump].C = c.here()
	}
}

func (c *compiler) jump() label { return c.emit(diag.Span{}, vm.Instruction{Opcode: vm.Jump}) }

func (c *compiler) move(to, from register) {
	if to != from {
		c.emit(diag.Span{}, vm.Instruction{Opcode: vm.Move, A: to, B: from})
	}
}

func (c *compiler) constant(to register, v value.Value) {
	if n, small := smallInt(v); small {
		c.emit(diag.Span{}, vm.Instruction{Opcode: vm.LoadInt, A: to, B: n})
		return
	}
	c.emit(diag.Span{}, vm.Instruction{Opcode: vm.LoadConst, A: to, B: int32(len(c.routine.Constants))})
	c.routine.Constants = append(c.routine.Constants, v)
}

// smallInt returns an int that fits in an instruction.
func smallInt(v value.Value) (int32, bool) {
	return int32(v.Int()), v.IsInt() && v.Int() == int64(int32(v.Int()))
}

func (c *compiler) native(native *vm.Native) int32 {
	c.routine.Natives = append(c.routine.Natives, native)
	return int32(len(c.routine.Natives) - 1)
}

// callNative emits a call of Go code on the count registers from first.
func (c *compiler) callNative(span diag.Span, to register, action run.Action, first register, count int) {
	c.emitNative(span, to, &vm.Native{Run: run.Native(action)}, first, count)
}

// emitNative is callNative for code that is ready for the machine, as a built-in function is.
func (c *compiler) emitNative(span diag.Span, to register, native *vm.Native, first register, count int) {
	c.emit(span, vm.Instruction{Opcode: vm.CallNative, A: to, B: first, N: uint16(count), C: c.native(native)})
}

// callNativeOn emits a call of Go code on the values of operands; a nil operand is Unset.
func (c *compiler) callNativeOn(span diag.Span, to register, action run.Action, operands ...ast.Expr) {
	defer c.release(c.free)
	c.callNative(span, to, action, c.consecutive(operands), len(operands))
}
