package vm

// Try runs Go code that calls into the script. If that fails, it ends the calls
// that the failure has left standing, so that the run can go on.
func (m *Machine) Try(job func() error) error {
	depth, top := len(m.frames), m.top()
	err := job()
	if err != nil {
		clear(m.stack[top:max(top, m.top())])
		m.frames = m.frames[:depth]
	}
	return err
}

// StackSize returns how many registers there are. A call that needs more pays for them.
func (m *Machine) StackSize() int { return len(m.stack) }
