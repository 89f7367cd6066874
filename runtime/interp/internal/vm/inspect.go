package vm

import (
	"slices"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Local says where a routine keeps one of its variables, and when. Only the
// debugger and the wording of errors look at it, so it costs a run nothing.
type Local struct {
	Name     string
	Register int32
	From, To int32 // it has a value at the instructions from From up to but not including To
}

// Marker is told the place of each statement as it is compiled, and returns what is to run before it.
type Marker func(place diag.Span) Action

// Activation is a call under way, or the top level, as it stands.
type Activation struct {
	Function string    // its name; empty if it has none
	Site     diag.Span // what it is running
	Module   *value.Module
	Locals   []Binding // those that can be seen from there, the outermost first
}

// Binding is a variable with its value.
type Binding struct {
	Name  string
	Value value.Value
}

// Depth returns how many activations there are.
func (m *Machine) Depth() int { return len(m.frames) }

// Activation returns one of them; the top level is at depth 1.
func (m *Machine) Activation(depth int) Activation {
	f := &m.frames[depth-1]
	a := Activation{Function: f.routine.Name, Site: f.site(), Module: f.function.Module}
	add := func(name string, v value.Value) {
		if !v.IsUnset() {
			a.Locals = slices.DeleteFunc(a.Locals, func(hidden Binding) bool { return hidden.Name == name })
			a.Locals = append(a.Locals, Binding{name, v})
		}
	}
	for i, capture := range f.routine.Captures {
		add(capture.Name, f.function.Captured[i].Content)
	}
	at := int32(f.at.index(f.routine.Code))
	for _, local := range f.routine.Locals {
		if at < local.From || at >= local.To {
			continue
		}
		if v := m.stack[f.base+int(local.Register)]; v.Is(value.KindVariable) {
			add(local.Name, v.Variable().Content)
		} else {
			add(local.Name, v)
		}
	}
	return a
}

// Register returns one of the running call's registers. It lets a statement's
// error tell of a loop round it, without an operand that every turn would pay for.
func (m *Machine) Register(index int32) value.Value {
	return m.stack[m.frames[len(m.frames)-1].base+int(index)]
}

// EachGlobalRead visits each global that the routine, or a function that it makes, reads when it runs in a module.
func (r *Routine) EachGlobalRead(module *value.Module, visit func(module *value.Module, slot int)) {
	for _, in := range r.Code {
		switch in.Opcode {
		case GetGlobal:
			visit(module, int(in.B))
		case GetSubmitted:
			visit(module.Submission, int(in.B))
		}
	}
	for _, function := range r.Functions {
		function.EachGlobalRead(module, visit)
	}
}
