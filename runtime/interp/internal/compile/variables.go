package compile

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// enter gives a block's variables their registers; the first given of them
// already hold their values. Captured ones are made anew each time the block
// starts, which gives each turn of a loop its own.
func (c *compiler) enter(scope ast.Node, given int) {
	for i, v := range c.script.Locals[scope] {
		c.locals[v] = c.allocate(1)
		c.box(scope, v, i < given)
	}
}

// box moves a variable to the heap, if a function captures it.
func (c *compiler) box(scope ast.Node, v *resolve.Binding, hasValue bool) {
	if v.Captured {
		if !hasValue {
			c.constant(c.locals[v], value.Unset())
		}
		c.emit(scope.Span(), vm.Instruction{Opcode: vm.Box, A: c.locals[v]})
	}
	if v.Captured || hasValue {
		c.define(v)
	}
}

// enterFunction is enter for a function's body. It works out the default of each parameter that the call left out.
func (c *compiler) enterFunction(f *ast.Func) {
	locals := c.script.Locals[f.Body]
	for _, v := range locals {
		c.locals[v] = c.allocate(1)
	}
	for i, v := range locals {
		if i >= f.Required() && i < len(f.Params) {
			given := c.emit(f.Params[i].Span(), vm.Instruction{Opcode: vm.JumpIfGiven, A: c.locals[v]})
			scratch := c.allocate(1)
			c.into(c.locals[v], scratch, f.Defaults[i-f.Required()])
			c.release(scratch)
			c.patch(given)
		}
		c.box(f.Body, v, i < len(f.Params))
	}
}

// plainLocal returns the register of an expression that is a local which nothing captures.
// No call can change such a variable, so an instruction may use it in place.
func (c *compiler) plainLocal(e ast.Expr) (register, bool) {
	name, ok := e.(*ast.Name)
	if !ok {
		return 0, false
	}
	v := c.script.Bindings[name]
	return c.locals[v], v.Scope == resolve.Local && !v.Captured
}

// builtin returns the built-in function that an expression names, or nil.
func (c *compiler) builtin(e ast.Expr) *vm.Native {
	if name, ok := e.(*ast.Name); ok && c.script.Bindings[name].Scope == resolve.Builtin {
		return builtin.Lookup(name.Text)
	}
	return nil
}

// capture returns the index of an outer function's variable among those that this one captures.
func (c *compiler) capture(v *resolve.Binding) int32 {
	index, known := c.captures[v]
	if !known {
		from := vm.Capture{Name: v.Name}
		if from.Index, from.Local = c.outer.locals[v]; !from.Local {
			from.Index = c.outer.capture(v)
		}
		index = int32(len(c.routine.Captures))
		c.captures[v], c.routine.Captures = index, append(c.routine.Captures, from)
	}
	return index
}

func (c *compiler) load(to register, name *ast.Name) {
	if r, plain := c.plainLocal(name); plain {
		c.move(to, r)
	} else if native := c.builtin(name); native != nil {
		c.emit(name.Span(), vm.Instruction{Opcode: vm.MakeBuiltin, A: to, B: c.native(native)})
	} else {
		c.access(name, to, vm.GetGlobal, vm.GetSubmitted, vm.GetBoxed, vm.GetCaptured)
	}
}

// access reads or writes a variable that is no plain local, with the opcode for where it lives.
func (c *compiler) access(name *ast.Name, r register, global, submitted, boxed, captured vm.Opcode) {
	v := c.script.Bindings[name]
	in := vm.Instruction{A: r, B: int32(v.Slot)}
	switch own, isOwn := c.locals[v]; {
	case v.Scope == resolve.Global:
		in.Opcode = global
	case v.Scope == resolve.Submitted && v.Slot == resolve.Missing:
		c.callNative(name.Span(), r, func(*run.Run, []value.Value) (value.Value, error) {
			return value.None(), fault.New("the answer does not define %s", name.Text).WithHint("keep the names that the starter gives")
		}, r, 0)
		return
	case v.Scope == resolve.Submitted:
		in.Opcode = submitted
	case isOwn:
		in.Opcode, in.B = boxed, own
	default:
		in.Opcode, in.B = captured, c.capture(v)
	}
	c.emit(name.Span(), in)
}

// store gives a name, an element or a tuple of targets the value in a register.
func (c *compiler) store(target ast.Expr, from register) {
	defer c.release(c.free)
	switch t := target.(type) {
	case *ast.Name:
		if r, plain := c.plainLocal(t); plain {
			c.move(r, from)
			c.define(c.script.Bindings[t])
		} else {
			c.access(t, from, vm.SetGlobal, vm.SetSubmitted, vm.SetBoxed, vm.SetCaptured)
		}
		if v := c.script.Bindings[t]; v.Scope == resolve.Global && v.Slot == value.BoardSlot {
			c.callNativeOn(t.Span(), c.allocate(1), scenario.Assigned)
		}
	case *ast.Index:
		c.emit(t.Span(), vm.Instruction{Opcode: vm.SetIndex, A: from, B: c.operand(t.X), C: c.operand(t.Key)})
	case *ast.Tuple:
		first, inPlace := c.adjacentLocals(t.Items)
		if !inPlace {
			first = c.allocate(len(t.Items))
		}
		c.emit(t.Span(), vm.Instruction{Opcode: vm.Unpack, A: first, B: from, C: int32(len(t.Items))})
		c.storeEach(t.Items, first)
	}
}

// adjacentLocals returns the first register of targets that are plain locals and lie in a row.
func (c *compiler) adjacentLocals(targets []ast.Expr) (first register, ok bool) {
	for i, target := range targets {
		r, plain := c.plainLocal(target)
		if i == 0 {
			first = r
		}
		if !plain || r != first+register(i) {
			return 0, false
		}
	}
	return first, len(targets) > 0
}

// assignEach compiles (a, b) = (x, y), without the tuple.
func (c *compiler) assignEach(targets, values []ast.Expr) {
	first, inPlace := c.adjacentLocals(targets)
	if !inPlace || slices.ContainsFunc(targets, func(t ast.Expr) bool { return c.defined[c.script.Bindings[t.(*ast.Name)]] }) {
		c.storeEach(targets, c.consecutive(values))
		return
	}
	// None of the variables has a value yet, so none of the expressions can read one.
	scratch := c.allocate(1)
	for i, e := range values {
		c.into(first+register(i), scratch, e)
	}
	c.storeEach(targets, first)
}

func (c *compiler) storeEach(targets []ast.Expr, first register) {
	for i, target := range targets {
		c.nodes++
		c.store(target, first+register(i))
	}
}

// assign compiles target = e.
func (c *compiler) assign(target, e ast.Expr) {
	targets, _ := target.(*ast.Tuple)
	values, _ := e.(*ast.Tuple)
	name, _ := target.(*ast.Name)
	if f, isFunction := e.(*ast.Func); isFunction && name != nil {
		c.makeFunction(name, c.function(name.Text, f))
	} else if targets != nil && values != nil && len(targets.Items) == len(values.Items) {
		c.assignEach(targets.Items, values.Items)
	} else if r, plain := c.plainLocal(target); plain {
		c.into(r, c.allocate(1), e)
		c.define(c.script.Bindings[name])
	} else {
		c.store(target, c.operand(e))
	}
}

func (c *compiler) makeFunction(name *ast.Name, function int32) {
	defer c.release(c.free)
	r := c.allocate(1)
	c.emit(name.Span(), vm.Instruction{Opcode: vm.MakeFunction, A: r, B: function})
	c.store(name, r)
}

// update compiles target op= e.
func (c *compiler) update(s *ast.Assign) {
	op, inPlace := value.OpFor(s.Op + "=")
	if !inPlace {
		op, _ = value.OpFor(s.Op)
	}
	element, isElement := s.Target.(*ast.Index)
	if !isElement {
		r := c.operand(s.Target)
		c.binary(s.Span(), op, r, r, s.Value)
		c.store(s.Target, r)
		return
	}
	container, key, r := c.operand(element.X), c.operand(element.Key), c.allocate(1)
	c.emit(element.Span(), vm.Instruction{Opcode: vm.GetIndex, A: r, B: container, C: key})
	c.binary(s.Span(), op, r, r, s.Value)
	c.emit(element.Span(), vm.Instruction{Opcode: vm.SetIndex, A: r, B: container, C: key})
}
