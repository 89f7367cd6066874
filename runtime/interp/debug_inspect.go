package interp

import (
	"context"
	"errors"
	"hash/maphash"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/scene"
)

// pause tells the front end where the run stands.
func (d *Debugger) pause(reason event.Reason) error {
	const mostCalls = 100
	r, m := d.run, d.run.machine
	p := event.Paused{
		Reason: reason, Err: r.err, Done: r.begun, Variables: d.variables(), Depth: max(0, m.Depth()-1),
		Frame: d.session.Frame(), Printed: r.tape.at.printed, Shown: r.tape.at.frames, Filmed: r.tape.at.films,
	}
	if failure, failed := errors.AsType[*diag.Diagnostic](r.err); failed {
		p.Reason, p.Place = event.Failed, failure.Span
	} else if r.over {
		p.Reason = event.Ended
	} else {
		p.Place = d.statements[r.statement]
	}
	for depth := m.Depth(); depth > 1 && len(p.Calls) < mostCalls; depth-- {
		p.Calls = append(p.Calls, diag.Call{Function: m.Activation(depth).Function, Site: m.Activation(depth - 1).Site})
	}
	return d.session.host.Emit(p)
}

// locals returns those of the innermost call. A run that failed has left its calls standing.
func (d *Debugger) locals() []vm.Binding {
	if m := d.run.machine; m.Depth() > 0 {
		return m.Activation(m.Depth()).Locals
	}
	return nil
}

// variableKey tells a variable from those of the same name in other calls. A global's depth is 0.
type variableKey struct {
	depth int
	name  string
}

// variables lists the variables in sight, and notes what they hold for the next pause.
// Declared functions are left out, which would only bury the rest.
func (d *Debugger) variables() []event.Variable {
	depth, before := d.run.machine.Depth(), d.seen
	d.seen = maps.Clone(before)
	if d.seen == nil {
		d.seen = map[variableKey]uint64{}
	}
	// Those of the calls that wait are kept, so that they do not count as new on coming back.
	maps.DeleteFunc(d.seen, func(key variableKey, _ uint64) bool { return key.depth == 0 || key.depth >= depth })
	var all []event.Variable
	add := func(key variableKey, v value.Value) {
		const longest = 200
		if v.Is(value.KindFunction) && v.Function().Code.Title() == key.name {
			return
		}
		shown := event.Variable{Name: key.name, Type: v.Type(), Text: value.Excerpt(v, longest), Local: key.depth > 0}
		if board := boardOf(v); board != nil {
			shown.Text = scene.Describe(board)
		}
		d.seen[key] = digest(v)
		shown.Changed = before != nil && before[key] != d.seen[key]
		all = append(all, shown)
	}
	for _, local := range d.locals() {
		add(variableKey{depth, local.Name}, local.Value)
	}
	for name, v := range d.session.globalValues() {
		if v != value.None() || name != "board" && name != "solution" {
			add(variableKey{0, name}, v)
		}
	}
	return all
}

var digestSeed = maphash.MakeSeed()

// digest returns a number that changes with a value, even far beyond the part of it that is shown.
func digest(v value.Value) uint64 {
	const longest = 1 << 20
	text := value.Excerpt(v, longest)
	if board := boardOf(v); board != nil {
		text += board.String()
	}
	return maphash.String(digestSeed, text)
}

// Eval is Session.Eval among the variables of the pause. It works on a copy of them,
// and has no input and no files, so it does not disturb the run whatever it does.
func (d *Debugger) Eval(ctx context.Context, statements *ast.File) (*Value, error) {
	s := *d.session
	s.config.Stdin, s.config.Files, s.config.Animates = nil, nil, false
	s.host = s.config.host()
	// The locals become further globals. They are copied along with the others, so what is shared stays so.
	module, globals := d.run.module, d.run.module.Globals
	defer func() { module.Globals = globals }()
	module.Globals, s.globals = slices.Clip(globals), maps.Clone(s.globals)
	for _, local := range d.locals() {
		if slot, hidden := s.globals[local.Name]; hidden { // the resolver counts the slots by their names
			s.globals[" "+local.Name] = slot
		}
		s.globals[local.Name], module.Globals = len(module.Globals), append(module.Globals, local.Value)
	}
	return s.Clone().Eval(ctx, statements)
}
