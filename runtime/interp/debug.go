package interp

import (
	"context"
	"math"
	"time"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// Debugger runs a script statement by statement, forwards and backwards. Each time
// that it comes to rest, an event.Paused goes to the session's handler.
//
// Going back is running again, up to an earlier statement. A journal gives the
// repeated run the input, clock, files and solvers' answers that the first one got,
// and holds back what that has printed and written. After a slow statement of the
// top level the state is copied, so that the repeat need not start from the beginning.
type Debugger struct {
	session     *Session
	source      *diag.Source
	included    map[string]bool
	parts       []*vm.Routine // the top level, a statement each
	limits      value.Limits
	journal     journal
	checkpoints []checkpoint  // in the order of the run; the first is its start
	slow        time.Duration // a checkpoint is worth making once the way to it takes this long
	breakpoints
	displays []display
	run      *execution
	seen     map[variableKey]uint64 // what the variables held at the last pause
}

// Motion is a way to go on from a pause. All that go forward also stop at a breakpoint.
type Motion uint8

// The motions.
const (
	Step     Motion = iota // to the next statement, even one inside a call
	Next                   // to the next statement that is not inside a call made from here
	Finish                 // to the first statement after this call has returned
	Continue               // to the end
	Back                   // to the statement before, so undoing a Step
)

// Debug readies a script, and pauses before its first statement. Its error is
// what keeps the script from starting. The session follows the run wherever that
// stands, and is the debugger's until Close. Its Stdin must give at most a line a read.
func (s *Session) Debug(ctx context.Context, source *diag.Source) (*Debugger, error) {
	file, err := parse(ctx, source)
	if err != nil {
		return nil, err
	}
	p, err := s.prepareToRun(ctx, file)
	if err != nil {
		return nil, err
	}
	s.declare(p)
	d := &Debugger{session: s, source: source, included: p.included, limits: s.limits, journal: journal{outside: s.config}, slow: 30 * time.Millisecond}
	if d.limits.Steps == 0 {
		// With counted work a search in the script's own world ends at the same board every time.
		d.limits.Steps = math.MaxInt64 / 2
	}
	d.parts = compile.Debuggable(source, p.stmts, p.resolved, d.mark)
	d.checkpoints = []checkpoint{{module: recompiled(s.module, d.mark)}}
	d.restart(0)
	return d, d.pause(d.advance(ctx, func() bool { return true }))
}

// Go moves on from a pause, and returns at the next. If ctx ends first, that pauses the
// run wherever it is. Past the end and before the start there is nowhere to go, so it stays.
func (d *Debugger) Go(ctx context.Context, motion Motion) error {
	r := d.run
	if motion == Back {
		return d.GoTo(ctx, r.begun-1)
	}
	depth := map[Motion]int{Step: math.MaxInt, Next: r.machine.Depth(), Finish: r.machine.Depth() - 1}[motion]
	reason := d.advance(ctx, func() bool { return r.machine.Depth() <= depth || d.AtBreakpoint(ctx) })
	if reason == event.Stepped && r.machine.Depth() > depth {
		if reason = event.Breakpoint; ctx.Err() != nil && d.conditions[r.statement] != nil {
			reason = event.Interrupted // while the condition was worked out
		}
	}
	return d.pause(reason)
}

// GoTo goes back or forward to the pause at which so many statements are Done.
func (d *Debugger) GoTo(ctx context.Context, done int64) error {
	return d.pause(d.seek(ctx, max(done, 0)))
}

func (d *Debugger) seek(ctx context.Context, done int64) event.Reason {
	if done < d.run.begun {
		d.restart(done)
	} else if done == d.run.begun {
		return event.Stepped
	}
	return d.advance(ctx, func() bool { return d.run.begun >= done })
}

// Close ends the run where it stands, and leaves the session in that state.
func (d *Debugger) Close() {
	d.run.abandon()
	d.session.module = recompiled(d.run.module, nil)
	if d.run.over && d.run.err == nil {
		d.session.included = d.included
	}
}

// recompiled returns a copy of a module whose functions have another marker, or none.
func recompiled(module *value.Module, marker vm.Marker) *value.Module {
	done := map[value.Code]value.Code{}
	return module.CloneWith(func(code value.Code) value.Code {
		routine, ok := code.(*vm.Routine)
		if !ok {
			return code
		}
		if done[code] == nil {
			done[code] = routine.Recompile(marker)
		}
		return done[code]
	})
}

// advance runs on until arrived says so before some statement.
func (d *Debugger) advance(ctx context.Context, arrived func() bool) event.Reason {
	r := d.run
	if r.over {
		return event.Stepped
	}
	r.arrived, r.interrupted = arrived, false
	stop := r.context.follow(ctx)
	d.journal.resume()
	_, paused := r.resume()
	d.journal.suspend()
	stop()
	switch r.over = !paused; {
	case r.over && r.context.Context.Err() != nil:
		// It was stopped inside a statement, which cannot go on. So go to that statement's start.
		d.restart(r.begun - 1)
		d.advance(context.WithoutCancel(ctx), func() bool { return d.run.begun >= r.begun-1 })
		return event.Interrupted
	case r.interrupted:
		return event.Interrupted
	}
	return event.Stepped
}
