package vm

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

const (
	// MaxCallDepth is how deep calls may nest, memory allowing.
	MaxCallDepth = 1_000_000

	// ordinaryDepth is how deep calls may nest before their frames count as memory, and an error abridges their list.
	ordinaryDepth = 10_000

	// frameSize is what a frame counts as, in bytes.
	frameSize = 32

	// A call from Go, unlike one in a script, takes room on Go's stack, which has a limit
	// of its own and in a browser a low one. So after callsPerStack of them the next runs
	// on a new goroutine. Each counts as goCallSize bytes.
	callsPerStack = 128
	goCallSize    = 1024
)

// top returns the first register that is not in use.
func (m *Machine) top() int {
	if len(m.frames) == 0 {
		return m.busy
	}
	f := &m.frames[len(m.frames)-1]
	return max(f.base+f.routine.Registers, m.busy)
}

// Call calls a function from Go, as sorted calls its key and a solver a world's
// rules. It allocates nothing.
//
// It may move the registers, so a Native must not write to its args afterwards.
// After an error the frames stay as they are, for the error's list of calls, and the run must end.
func (m *Machine) Call(callee value.Value, args ...value.Value) (value.Value, error) {
	base := m.top() + 1
	if base+len(args) > len(m.stack) {
		if err := m.growStack(base + len(args)); err != nil {
			return callee, err
		}
	}
	m.stack[base-1] = callee
	for i, arg := range args {
		m.stack[base+i] = arg
	}
	caller, depth := m.Module, len(m.frames)
	err := m.enter(base, len(args))
	if err == nil && len(m.frames) > depth {
		outerFloor := m.floor
		m.floor = depth
		if m.nesting++; m.nesting%callsPerStack == 0 {
			err = m.executeOnNewStack()
		} else {
			err = m.execute()
		}
		m.nesting--
		m.floor = outerFloor
	}
	m.Module = caller
	return m.stack[base-1], err
}

// executeOnNewStack is execute on a goroutine of its own, for which this one waits.
func (m *Machine) executeOnNewStack() (err error) {
	if !m.Reserve(callsPerStack * goCallSize) {
		return m.recursionOutOfMemory()
	}
	defer m.Release(callsPerStack * goCallSize)
	panicked := make(chan any)
	go func() {
		defer func() { panicked <- recover() }()
		err = m.execute()
	}()
	if cause := <-panicked; cause != nil {
		panic(cause)
	}
	return err
}

// enter starts the call of stack[base-1] on the count arguments after it. A
// built-in runs to its end; a script's function gets a frame.
func (m *Machine) enter(base, count int) error {
	callee := m.stack[base-1]
	if !callee.Is(value.KindFunction) {
		return m.notCallable(callee)
	}
	function := callee.Function()
	routine, compiled := function.Code.(*Routine)
	if !compiled {
		return m.callBuiltin(function, base, count)
	}
	if required := len(routine.Params) - routine.Optional; count < required || count > len(routine.Params) {
		return resolve.WrongCount(routine.Name, routine.Params, required, count)
	}
	if len(m.frames) == cap(m.frames) {
		if err := m.growFrames(); err != nil {
			return err
		}
	}
	if base+routine.Registers > len(m.stack) {
		if err := m.growStack(base + routine.Registers); err != nil {
			return err
		}
	}
	if err := m.Work(routine.Cost); err != nil {
		return err
	}
	for i := count; i < len(routine.Params); i++ {
		m.stack[base+i] = value.Unset()
	}
	m.frames = m.frames[:len(m.frames)+1]
	f := &m.frames[len(m.frames)-1]
	f.function, f.routine, f.base, f.at = function, routine, base, &routine.Code[0]
	return nil
}

func (m *Machine) callBuiltin(function *value.Function, base, count int) error {
	native := function.Code.(*Native)
	if err := native.CheckCount(count); err != nil {
		return err
	}
	caller, busy := m.Module, m.busy
	m.Module, m.busy = function.Module, base+count
	result, err := native.call(m, m.stack[base:base+count])
	m.Module, m.busy, m.stack[base-1] = caller, busy, result
	return err
}

func (m *Machine) notCallable(callee value.Value) error {
	d := fault.New("cannot call %s: it is not a function", callee.Noun())
	if name, _, _ := strings.Cut(m.Site().Text(), "("); slices.Contains(manual.Names(manual.Function), name) {
		return d.WithHint("the variable %s hides the built-in function; give it another name", name)
	}
	if _, indexable := callee.Sequence(); indexable || callee.Is(value.KindMap) {
		return d.WithHint("take an item with [ ], not ( )")
	}
	return d
}

const recursionHint msg.Text = "a recursive function needs a case in which it returns without calling itself"

func (m *Machine) recursionOutOfMemory() error {
	return fault.New("the recursion is too deep: out of memory after %d calls, at %s", len(m.frames)-1, m.MemoryName()).
		WithHint(recursionHint)
}

// growFrames makes room for another frame. There is never room for more than
// MaxCallDepth calls, so a call that finds room needs no other check of its depth.
func (m *Machine) growFrames() error {
	depth := len(m.frames)
	if depth > MaxCallDepth {
		return fault.New("the recursion is too deep: calls may nest %d deep", MaxCallDepth).WithHint(recursionHint)
	}
	room := min(max(2*depth, 16), 1+MaxCallDepth)
	if depth > ordinaryDepth && !m.Reserve(int64(room-depth)*frameSize) {
		return m.recursionOutOfMemory()
	}
	m.frames = append(make([]frame, 0, room), m.frames...)
	return nil
}

// growStack makes the stack at least size registers long.
func (m *Machine) growStack(size int) error {
	room := max(2*size, 64)
	if len(m.frames) <= ordinaryDepth {
		if err := m.AllocN(uint64(room), value.Size); err != nil {
			return err
		}
	} else {
		// The old stack is about to be garbage, so only what is added has to fit. Near the limit that is less.
		added := func() int64 { return int64(room-len(m.stack)) * value.Size }
		for !m.Reserve(added()) {
			if room = size + (room-size)/2; room < size+size/16 {
				return m.recursionOutOfMemory()
			}
		}
		m.Release(added()) // Roots counts the registers from here on
		if err := m.Alloc(added()); err != nil {
			return err
		}
	}
	m.stack = append(make([]value.Value, 0, room), m.stack...)[:room]
	return nil
}
