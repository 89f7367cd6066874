package interp

import (
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/scene"
)

// execution is one run of the script. It is a coroutine, since a pause may come
// in a function that Go code has called, such as the key of sorted.
type execution struct {
	machine *run.Run
	module  *value.Module
	context *runContext
	tape    *tape

	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool

	arrived     func() bool // tells whether to pause before the statement at hand
	statement   int         // that one, among the debugger's statements
	begun       int64       // how many have begun before it
	interrupted bool
	over        bool
	err         error
}

// abandon ends the run, which from here on prints and writes nothing.
func (r *execution) abandon() {
	r.context.cancel()
	r.stop()
}

var errAbandoned = errors.New("the debugger has left this run")

// mark notes a statement as it is compiled, and returns what runs before it.
func (d *Debugger) mark(place diag.Span) vm.Action {
	statement := d.add(place)
	return run.Native(func(r *run.Run, _ []value.Value) (value.Value, error) {
		const lookEvery = 64 // statements, since a look at the context takes as long as several
		e := d.run
		if r != e.machine || e.tape.isFilming || r.Module == e.module.Provider { // Eval or a film has called it, or an exercise provides it
			return value.None(), nil
		}
		e.statement = statement
		if !e.arrived() {
			if e.interrupted = e.begun%lookEvery == 0 && e.context.command.Err() != nil; !e.interrupted {
				e.begun++
				return value.None(), nil
			}
		}
		if err := r.Host.Flush(); err != nil {
			return value.None(), err
		}
		if !e.yield(struct{}{}) {
			return value.None(), errAbandoned
		}
		e.begun++
		return value.None(), nil
	})
}

// checkpoint is a copy of the state between two statements of the top level.
type checkpoint struct {
	module *value.Module
	part   int   // the next to run
	begun  int64 // as in execution
	work   int64
	tape   tapePosition
	filmed scene.Board // the last that a timeline was given
	bytes  int64
}

// restart makes a new run, from the last checkpoint at which no more than so many statements have begun.
func (d *Debugger) restart(begun int64) {
	if d.run != nil {
		d.run.abandon()
	}
	after := slices.IndexFunc(d.checkpoints[1:], func(c checkpoint) bool { return c.begun > begun })
	from := d.checkpoints[len(d.checkpoints)-1]
	if after >= 0 {
		from = d.checkpoints[after]
	}
	r := &execution{module: from.module.Clone(), context: newRunContext(), begun: from.begun}
	r.tape = &tape{journal: &d.journal, run: r.context, at: from.tape}
	r.machine = run.New(r.context, r.tape.host(), d.limits)
	r.machine.Solver, r.machine.Followed = r.tape.solve, from.filmed
	r.resume, r.stop = iter.Pull(func(yield func(struct{}) bool) {
		r.yield = yield
		r.err = d.runFrom(r, from)
	})
	d.run, d.session.module = r, r.module
}

func (d *Debugger) runFrom(r *execution, from checkpoint) error {
	if err := r.machine.Work(from.work); err != nil {
		return err
	}
	since := d.journal.running()
	for part := from.part; part < len(d.parts); part++ {
		if d.journal.running()-since > d.slow && part > d.checkpoints[len(d.checkpoints)-1].part {
			d.keep(checkpoint{module: r.module.Clone(), part: part, begun: r.begun, work: r.machine.Steps(), tape: r.tape.at, filmed: r.machine.Followed})
			since = d.journal.running()
		}
		if _, err := execute(r.machine, d.parts[part], r.module); err != nil {
			d.session.showNearby(r.machine, err, false)
			return err
		}
	}
	return nil
}

// keep adds a checkpoint, and drops the oldest while they take too much memory. The start always stays.
func (d *Debugger) keep(c checkpoint) {
	c.bytes = sizeOf(c.module)
	d.checkpoints = append(d.checkpoints, c)
	var total int64
	for i := len(d.checkpoints) - 1; i > 0; i-- {
		if total += d.checkpoints[i].bytes; total > d.limits.Memory/4 {
			d.checkpoints = slices.Delete(d.checkpoints, 1, i+1)
			return
		}
	}
}

// runContext is the context of an execution, which outlives the command that drives it.
// When that command's context ends, the run has a moment to reach a statement and pause.
// Only if it does not, as inside a solver, does this context end too.
type runContext struct {
	context.Context
	cancel  context.CancelFunc
	command context.Context
}

func newRunContext() *runContext {
	c := new(runContext)
	c.Context, c.cancel = context.WithCancel(context.Background())
	return c
}

// follow ties the context to a command's, until stop is called.
func (c *runContext) follow(command context.Context) (stop func()) {
	const grace = 100 * time.Millisecond
	c.command = command
	returned := make(chan struct{})
	unhook := context.AfterFunc(command, func() {
		select {
		case <-returned:
		case <-time.After(grace):
			c.cancel()
		}
	})
	return func() {
		unhook()
		close(returned)
	}
}

// Err also asks the command's context, which in a browser is what lets a click on Stop be heard.
func (c *runContext) Err() error {
	if c.command != nil {
		_ = c.command.Err()
	}
	return c.Context.Err()
}
