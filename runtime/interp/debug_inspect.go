package interp

import (
	"errors"
	"hash/maphash"
	"maps"
	"slices"
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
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
		Reason: reason, Err: r.err, Done: r.begun, Variables: d.variables(), Displays: d.refreshDisplays(), Depth: max(0, m.Depth()-1),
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

// variable is one that is in sight at a pause.
type variable struct {
	variableKey
	value.Value
}

// variables lists the variables in sight, and notes what they hold for the next pause.
// Declared functions are left out, which would only bury the rest.
func (d *Debugger) variables() (all []event.Variable) {
	depth, before := d.run.machine.Depth(), d.seen
	var locals, globals []variable
	for _, local := range d.locals() {
		locals = append(locals, variable{variableKey{depth, local.Name}, local.Value})
	}
	for name, v := range d.session.globalValues() {
		if v != value.None() || name != "board" && name != "solution" {
			globals = append(globals, variable{variableKey{0, name}, v})
		}
	}
	d.seen = map[variableKey]uint64{}
	maps.Copy(d.seen, before)
	// Those of the calls that wait are kept, so that they do not count as new on coming back.
	maps.DeleteFunc(d.seen, func(key variableKey, _ uint64) bool { return key.depth == 0 || key.depth >= depth })
	bySlot := func(a, b variable) int { return d.session.globals[a.name] - d.session.globals[b.name] }
	others := otherNames(slices.SortedFunc(slices.Values(globals), bySlot), locals)
	for _, v := range slices.Concat(locals, globals) {
		if v.Is(value.KindFunction) && v.Function().Code.Title() == v.name {
			continue
		}
		key, shown := v.variableKey, event.Variable{Name: v.name, Type: v.Type(), Text: brief(v.Value), Local: v.depth > 0}
		d.seen[key] = digest(v.Value)
		if other, ok := others[key]; ok {
			shown.Text = msg.New(sameAs[v.Kind()], other, shown.Text).In(d.session.config.Language)
			d.seen[key]++ // to be given an equal list is a change too
		}
		shown.Changed = before != nil && before[key] != d.seen[key]
		all = append(all, shown)
	}
	return all
}

// brief returns a value in a short line.
func brief(v value.Value) string {
	const longest = 200
	if board := boardOf(v); board != nil {
		return scene.Describe(board)
	}
	return value.Excerpt(v, longest)
}

// sameAs has the kinds of value that can change, so that it matters whether two names have the very same one.
var sameAs = map[value.Kind]msg.Text{
	value.KindList: "the same list as %s: %s", value.KindMap: "the same map as %s: %s", value.KindSet: "the same set as %s: %s",
	value.KindQueue: "the same queue as %s: %s", value.KindHeap: "the same heap as %s: %s",
}

// otherNames returns, for each variable in sight that shares its value, how else that is reached: by a variable
// that was declared before it, or as a row of one. The first of several names has none, so that it stays as it was.
func otherNames(globals, locals []variable) map[variableKey]msg.Message {
	const mostRows = 1000
	first, others := map[value.Value]msg.Message{}, map[variableKey]msg.Message{}
	for _, v := range slices.Concat(globals, locals) {
		if other, ok := first[v.Value]; ok {
			others[v.variableKey] = other
			continue
		}
		reach := func(held value.Value, code string) {
			if _, known := first[held]; !known && sameAs[held.Kind()] != "" {
				if first[held] = msg.Verbatim(code); v.depth == 0 && slices.ContainsFunc(locals, func(local variable) bool { return local.name == v.name }) {
					first[held] = msg.New("the global %s", code)
				}
			}
		}
		if reach(v.Value, v.name); v.Is(value.KindList) {
			rows := v.StoredItems()
			for i, row := range rows[:min(len(rows), mostRows)] {
				reach(row, v.name+"["+strconv.Itoa(i)+"]")
			}
		}
	}
	return others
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
