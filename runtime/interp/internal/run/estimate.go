package run

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// Estimator lets the calls of an estimate in one search share what has been found out about the other
// rules. The zero Estimator is ready for use. It must not be used again once anything but a rule has run.
type Estimator struct{ id value.Stamp }

// estimate is what is known of the search whose estimate ran last. An estimate may keep
// a cache, so it may change whatever the other rules cannot reach. Since it cannot
// change what they do reach, that stays the same for the whole search.
type estimate struct {
	id     value.Stamp // its Estimator's
	stamp  value.Stamp // of its latest call
	module *value.Module
	rules  []value.Value // of its world
	index  int           // of the estimate among any world's rules

	// These are found only when the estimate first changes something that it did not make.
	shared  value.Stamp     // of the values that other rules can reach
	globals map[global]bool // those that other rules read
}

type global struct {
	module *value.Module
	slot   int
}

// CallEstimate calls rules[index] on a board, as a rule that may keep a cache.
// A search that a rule has started is bound as that rule is.
func (r *Run) CallEstimate(e *Estimator, rules []value.Value, index int, board value.Value) (value.Value, error) {
	if r.InRule && !r.inEstimate() {
		return r.CallRule(rules[index], board)
	}
	if !r.InRule {
		if e.id == 0 || e.id != r.estimate.id {
			e.id = r.NewStamp()
			r.estimate = estimate{id: e.id, module: r.Module, rules: rules, index: index}
		}
		r.estimate.stamp = r.NewStamp()
	}
	return r.callStamped(r.estimate.stamp, rules[index], []value.Value{board})
}

// CallTrusted calls an estimate of the library's, whose cache no other rule can reach. So it may keep that in any search.
func (r *Run) CallTrusted(estimate, board value.Value) (value.Value, error) {
	r.trusted = true
	defer func() { r.trusted = false }()
	return r.CallRule(estimate, board)
}

func (r *Run) inEstimate() bool { return r.InRule && r.Stamp == r.estimate.stamp }

// otherRules returns the rules, estimates apart, of the estimate's own world and of all
// that can be named, since a rule may use another world's boards.
func (e *estimate) otherRules() []value.Value {
	others := slices.Concat(e.rules[:e.index], e.rules[e.index+1:])
	for module := e.module; module != nil; module = module.Submission {
		for _, world := range module.Worlds {
			if module.KindNamed(world.Kind.String()) == world.Kind {
				others = append(append(others, world.Rules[:e.index]...), world.Rules[e.index+1:]...)
			}
		}
	}
	return others
}

// findShared fills in shared and globals, unless that has been done.
func (e *estimate) findShared(a *value.Account) error {
	if e.shared != 0 {
		return nil
	}
	type code struct {
		module  *value.Module
		routine *vm.Routine
	}
	seen := map[code]bool{}
	e.shared, e.globals = a.NewStamp(), map[global]bool{}
	return value.Restamp(a, e.otherRules(), e.shared, func(f *value.Function) (reads []value.Value) {
		routine, compiled := f.Code.(*vm.Routine)
		if !compiled || seen[code{f.Module, routine}] {
			return nil
		}
		seen[code{f.Module, routine}] = true
		routine.EachGlobalRead(f.Module, func(module *value.Module, slot int) {
			e.globals[global{module, slot}], reads = true, append(reads, module.Globals[slot])
		})
		return reads
	})
}

func estimateChanges(what msg.Message) error {
	return fault.New("an estimate cannot change %s, which another rule can read", what).
		WithHint("give its cache a variable that no other rule uses; what the rules must know belongs in the board's state, as with_state(b, x) sets it")
}
