package compile

import (
	"math"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// operand returns a register with the value of e: a plain local's own, or a new one.
func (c *compiler) operand(e ast.Expr) register {
	if r, plain := c.plainLocal(e); plain {
		c.nodes++
		return r
	}
	return c.fresh(e)
}

// fresh returns a new register with the value of e.
func (c *compiler) fresh(e ast.Expr) register {
	r := c.allocate(1)
	c.into(r, r, e)
	return r
}

// key is operand for a value that is only looked up. A tuple then need not be made.
func (c *compiler) key(e ast.Expr) register {
	const longest = 8
	tuple, ok := e.(*ast.Tuple)
	if _, isLiteral := c.literal(e, 0); !ok || isLiteral || len(tuple.Items) <= 2 || len(tuple.Items) > longest {
		return c.operand(e)
	}
	c.nodes++
	first, count := c.consecutive(tuple.Items), len(tuple.Items)
	r := c.allocate(1)
	c.emit(e.Span(), vm.Instruction{Opcode: vm.MakeKey, N: uint16(value.ItemsSteps(count)), A: r, B: first, C: int32(count)})
	return r
}

// operandOr is operand for an expression that may be left out.
func (c *compiler) operandOr(e ast.Expr, absent value.Value) register {
	if e != nil {
		return c.operand(e)
	}
	r := c.allocate(1)
	c.constant(r, absent)
	return r
}

// consecutive puts the values of a list into new registers, and returns the first; nil gives Unset.
func (c *compiler) consecutive(list []ast.Expr) register { return c.consecutiveOr(list, value.Unset()) }

func (c *compiler) consecutiveOr(list []ast.Expr, absent value.Value) register {
	first := c.free
	for _, e := range list {
		if e == nil {
			c.constant(c.allocate(1), absent)
		} else {
			c.fresh(e)
		}
	}
	return first
}

// into puts the value of e in the register to, which only the last instruction
// writes, since e may read it. Scratch is the newest register, and may be to.
func (c *compiler) into(to, scratch register, e ast.Expr) {
	if terms := c.listSum(e); terms != nil {
		c.sumLists(to, terms)
		return
	}
	first, links := ast.Chain(e)
	c.nodes += 1 + len(links)
	destination := func(linksLeft int) register {
		if linksLeft == 0 {
			return to
		}
		return scratch
	}
	result, plain := c.plainLocal(first) // holds the value so far
	if call := c.builtinCall(links); call != nil && c.takesFirstFound(call, links[1:]) {
		links = links[2:]
		result = destination(len(links))
		c.callFind(result, call, worlds.FindFirst)
	} else if call != nil {
		if links = links[1:]; len(links) > 0 {
			c.noteComparison(links[0])
		}
		result = destination(len(links))
		c.callBuiltin(result, call)
	} else if !plain {
		result = destination(len(links))
		c.primary(result, scratch, first)
	}
	for ; len(links) > 0; c.release(scratch + 1) {
		if sum := textSum(links); len(sum) > 1 {
			links = links[len(sum):]
			c.move(scratch, result)
			result = destination(len(links))
			c.concatenate(result, scratch, sum)
		} else {
			result, links = c.link(destination(len(links)-1), scratch, result, links[0]), links[1:]
		}
	}
	c.move(to, result)
}

// link applies one link of a chain to the value in left, and returns where the result is: in to, or in scratch.
func (c *compiler) link(to, scratch, left register, link ast.Expr) register {
	switch x := link.(type) {
	case *ast.Binary:
		if op, ok := value.OpFor(x.Op); ok {
			c.binary(x.OpSpan, op, to, left, x.Y)
			return to
		}
		c.move(scratch, left)
		decided := c.emit(x.OpSpan, vm.Instruction{Opcode: vm.JumpIf, A: scratch, N: flag(x.Op == "or")})
		c.into(scratch, scratch, x.Y)
		c.patch(decided)
		return scratch
	case *ast.Index:
		if key, ok := x.Key.(*ast.Int); ok && key.Value >= 0 && key.Value <= math.MaxInt8 {
			c.nodes++
			c.emit(x.Span(), vm.Instruction{Opcode: vm.GetIndexInt, A: to, B: left, C: int32(key.Value)})
		} else {
			c.emit(x.Span(), vm.Instruction{Opcode: vm.GetIndex, A: to, B: left, C: c.key(x.Key)})
		}
	case *ast.Slice:
		c.move(scratch, left)
		c.consecutiveOr([]ast.Expr{x.Low, x.High, x.Step}, value.None())
		c.callNative(x.Span(), to, slice, scratch, 4)
	case *ast.Field:
		name := x.Name.Text
		c.callNative(x.Name.Span(), to, func(r *run.Run, args []value.Value) (value.Value, error) {
			return worlds.Field(r, args[0], name)
		}, left, 1)
	case *ast.Call:
		c.move(scratch, left)
		c.consecutive(x.Args)
		c.emit(x.Span(), vm.Instruction{Opcode: vm.Call, A: scratch, B: int32(len(x.Args))})
		return scratch
	}
	return to
}

func flag(set bool) uint16 {
	if set {
		return 1
	}
	return 0
}

func slice(r *run.Run, args []value.Value) (value.Value, error) {
	return value.Slice(&r.Account, args[0], args[1], args[2], args[3])
}

// binary emits to = left op right.
func (c *compiler) binary(span diag.Span, op value.Op, to, left register, right ast.Expr) {
	defer c.release(c.free)
	if op.IsComparison() {
		c.truthInto(to, c.jumpIfCompared(span, op, left, right, false))
		return
	}
	general, withInt := vm.Binary, vm.Binary
	number, _ := Number(right)
	switch op.Plain() {
	case value.Add:
		general, withInt = vm.Add, vm.AddInt
	case value.Subtract:
		general, withInt = vm.Subtract, vm.SubtractInt
	case value.Multiply:
		general, withInt = vm.Multiply, vm.MultiplyInt
	case value.FloorDivide, value.Modulo:
		if general = vm.Divide; number.Int() > 0 {
			withInt = vm.DivideInt
		}
	case value.BitAnd, value.BitOr, value.BitXor, value.ShiftLeft, value.ShiftRight:
		general = vm.Bitwise
	}
	if n, small := smallInt(number); small && withInt != vm.Binary {
		c.nodes++
		c.emit(span, vm.Instruction{Opcode: withInt, Operator: op, A: to, B: left, C: n})
		return
	}
	c.emit(span, vm.Instruction{Opcode: general, Operator: op, A: to, B: left, C: c.operand(right)})
}

// builtinCall returns the first of links if that rightly calls a built-in function by its name.
func (c *compiler) builtinCall(links []ast.Expr) *ast.Call {
	if len(links) == 0 {
		return nil
	}
	call, ok := links[0].(*ast.Call)
	if !ok || len(call.Args) > math.MaxUint16 {
		return nil
	}
	if native := c.builtin(call.X); native == nil || native.CheckCount(len(call.Args)) != nil {
		return nil
	}
	return call
}

func (c *compiler) callBuiltin(to register, call *ast.Call) {
	defer c.release(c.free)
	native, fitsN := c.builtin(call.X), len(c.routine.Natives) <= math.MaxUint16
	switch {
	case native.Name == "fail" && c.failShipped(to, call):
	case native.Name == "len":
		c.emit(call.Span(), vm.Instruction{Opcode: vm.Len, A: to, B: c.operand(c.onlyCounted(call.Args[0]))})
	case native.Name == "find" && call == c.counted:
		c.callFind(to, call, worlds.FindCounted)
	case native.Name == "pop" && len(call.Args) == 1:
		c.emit(call.Span(), vm.Instruction{Opcode: vm.Pop, A: to, B: c.operand(call.Args[0])})
	case native.Name == "abs":
		c.emit(call.Span(), vm.Instruction{Opcode: vm.Abs, A: to, B: c.operand(call.Args[0]), C: c.native(native)})
	case (native.Name == "min" || native.Name == "max") && len(call.Args) == 2 && fitsN:
		c.extreme(to, call, native)
	case native.Name == "get" && len(call.Args) == 3 && fitsN:
		in := vm.Instruction{Opcode: vm.GetOr, N: uint16(c.native(native))}
		in.B, in.C, in.A = c.operand(call.Args[0]), c.operand(call.Args[1]), c.fresh(call.Args[2])
		c.emit(call.Span(), in)
		c.move(to, in.A)
	case c.putsMapLiteral(call):
		c.putPairs(to, call)
	case len(call.Args) == 1:
		c.emitNative(call.Span(), to, native, c.operand(call.Args[0]), 1)
	default:
		c.emitNative(call.Span(), to, native, c.consecutive(call.Args), len(call.Args))
	}
}

// extreme emits min(x, y) or max(x, y).
func (c *compiler) extreme(to register, call *ast.Call, native *vm.Native) {
	in := vm.Instruction{Opcode: vm.Extreme, Operator: value.Less, N: uint16(c.native(native)), A: to}
	if native.Name == "max" {
		in.Operator = value.Greater
	}
	in.B, in.C = c.operand(call.Args[0]), c.operand(call.Args[1])
	c.emit(call.Span(), in)
}

// primary is into for an expression that is no chain.
func (c *compiler) primary(to, scratch register, e ast.Expr) {
	defer c.release(c.free)
	if l, ok := c.literal(e, 0); ok {
		c.nodes-- // the caller has counted e itself
		c.loadLiteral(e.Span(), to, l)
		return
	}
	switch x := e.(type) {
	case *ast.Name:
		c.load(to, x)
	case *ast.Paren:
		c.into(to, scratch, x.X)
	case *ast.Unary:
		if x.Op == "not" {
			c.onlyCounted(x.X)
		}
		in := vm.Instruction{Opcode: vm.Not, A: to, B: c.operand(x.X)}
		if op, ok := value.OpFor(x.Op); ok {
			in.Opcode, in.Operator = vm.Unary, op
		}
		c.emit(x.Span(), in)
	case *ast.Tuple:
		if len(x.Items) == 2 {
			c.emit(x.Span(), vm.Instruction{Opcode: vm.MakePair, A: to, B: c.operand(x.Items[0]), C: c.operand(x.Items[1])})
		} else {
			c.sequence(x.Span(), vm.MakeTuple, to, x.Items)
		}
	case *ast.List:
		c.sequence(x.Span(), vm.MakeList, to, x.Items)
	case *ast.Map:
		c.emit(x.Span(), vm.Instruction{Opcode: vm.MakeMap, A: scratch, B: int32(len(x.Keys))})
		for i, key := range x.Keys {
			c.addEntry(scratch, key, x.Values[i])
		}
		c.move(to, scratch)
	case *ast.Set:
		c.emit(x.Span(), vm.Instruction{Opcode: vm.MakeSet, A: scratch})
		for _, item := range x.Items {
			c.addItem(scratch, item)
		}
		c.move(to, scratch)
	case *ast.Comprehension:
		c.comprehension(scratch, x)
		c.move(to, scratch)
	case *ast.FString:
		c.fString(to, x)
	case *ast.Conditional:
		c.choose(x.Cond, func() { c.into(to, scratch, x.Then) }, func() { c.into(to, scratch, x.Else) })
	case *ast.Compare:
		c.truthInto(to, c.jumpIf(x, false)...)
	case *ast.Func:
		c.emit(x.Span(), vm.Instruction{Opcode: vm.MakeFunction, A: to, B: c.function("", x)})
	case *ast.Grid, *ast.Load, *ast.Solve:
		c.scenarioExpr(to, resolve.Normalized(c.script.Result, e))
	}
}
