package run

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
)

// A search takes a rule's answer for a board to be the same whenever it asks, so a rule may
// change nothing that it did not make. Each call of one gets a new value.Stamp, and the
// methods here are asked only about a change to something that has another.

// ruleState is the part of a run that holds a world's rules to that.
type ruleState struct {
	// Effects rises whenever a rule does something that outlasts its call, as an estimate does that adds to its cache.
	Effects uint64
	// Searched counts the searches that have been started.
	Searched uint64

	undo     []kept // innermost rule last
	ownUndo  int    // where the running rule's part of undo starts
	estimate estimate
	trusted  bool // the running rule may change anything
}

// kept is what a module had before a rule first worked on its board, solution or marks.
type kept struct {
	module  *value.Module
	globals [value.SolutionSlot + 1]value.Value
	marks   scene.Marks
}

// Traces returns a number that rises during a call which must be made again, and not answered from
// memory: since it prints, or starts a search, or does work that the same call need not do next time.
func (r *Run) Traces() uint64 { return r.Host.Uses + r.Searched + r.CacheUses + uint64(r.StackSize()) }

// CallRule calls a function as one of a world's rules.
func (r *Run) CallRule(rule value.Value, args ...value.Value) (value.Value, error) {
	return r.callStamped(r.NewStamp(), rule, args)
}

func (r *Run) callStamped(stamp value.Stamp, rule value.Value, args []value.Value) (value.Value, error) {
	outerStamp, outerUndo := r.Stamp, r.ownUndo
	r.Stamp, r.ownUndo, r.InRule = stamp, len(r.undo), true
	result, err := r.Call(rule, args...)
	if len(r.undo) > r.ownUndo {
		for _, k := range r.undo[r.ownUndo:] {
			copy(k.module.Globals, k.globals[:])
			k.module.Marks = k.marks
		}
		r.undo = slices.Delete(r.undo, r.ownUndo, len(r.undo))
	}
	r.Stamp, r.ownUndo, r.InRule = outerStamp, outerUndo, outerStamp != 0
	return result, err
}

// keep sees to it that the running rule, if there is one, gives a module back its board, solution and marks.
func (r *Run) keep(module *value.Module) {
	if r.InRule && !slices.ContainsFunc(r.undo[r.ownUndo:], func(k kept) bool { return k.module == module }) {
		k := kept{module: module, marks: module.Marks}
		copy(k.globals[:], module.Globals)
		r.undo = append(r.undo, k)
	}
}

// SetGlobal sets the running module's board or solution.
func (r *Run) SetGlobal(slot int, v value.Value) {
	r.keep(r.Module)
	r.Module.Globals[slot] = v
}

// SetMarks sets the running module's marks.
func (r *Run) SetMarks(marks scene.Marks) {
	r.keep(r.Module)
	r.Module.Marks = marks
}

// AllowChange implements value.Owner.
func (r *Run) AllowChange(v value.Value) error {
	if !r.InRule {
		return nil
	}
	if r.trusted {
		r.Effects++
		return nil
	}
	if !r.inEstimate() {
		if v.Is(value.KindVariable) {
			return resolve.RuleAssigns(r.Site().Text())
		}
		return resolve.RuleChanges(v.Noun())
	}
	r.Effects++
	if err := r.estimate.findShared(&r.Account); err != nil || v.Stamp() != r.estimate.shared {
		return err
	}
	if v.Is(value.KindVariable) {
		return estimateChanges(msg.Verbatim(r.Site().Text()))
	}
	return estimateChanges(v.Noun())
}

// AllowAssignment implements value.Owner.
func (r *Run) AllowAssignment(module *value.Module, slot int) error {
	if slot <= value.SolutionSlot {
		r.keep(module)
		return nil
	}
	if !r.inEstimate() {
		return resolve.RuleAssigns(r.Site().Text())
	}
	r.Effects++
	if err := r.estimate.findShared(&r.Account); err != nil || !r.estimate.globals[global{module, slot}] {
		return err
	}
	return estimateChanges(msg.Verbatim(r.Site().Text()))
}

// RefuseInRule returns an error if a world's rule is running. What names the
// thing that could make the rule's answer vary, such as "the clock".
func (r *Run) RefuseInRule(what msg.Message) error {
	if !r.InRule {
		return nil
	}
	return fault.New("a world's rule cannot use %s", what).
		WithHint("a rule must give the same answer for the same board; do this before the rule runs, and keep the result in a variable")
}

// Random returns the running module's random numbers, unless a world's rule is running.
func (r *Run) Random() (*value.Random, error) {
	return &r.Module.Random, r.RefuseInRule(msg.New("random numbers"))
}
