package vm

import "github.com/gridlang/gridlang/runtime/interp/internal/value"

// Register returns one of the running call's registers. It lets a statement's
// error tell of a loop round it, without an operand that every turn would pay for.
func (m *Machine) Register(index int32) value.Value {
	return m.stack[m.frames[len(m.frames)-1].base+int(index)]
}
