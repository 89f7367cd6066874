package worlds

import (
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Share makes a declared world one of the library, with its page of help. Nothing writes to the kind afterwards.
func (k *Kind) Share(topic manual.Entry) { k.Topic, k.shared, k.alphabet.inUse = topic, true, true }

// functionsIn returns a declared world's functions as a module has them, or nil if another script declared it.
//
// A board is shared between the copies of a session, but its rules are not, so they
// are taken from the module, from the submission that it marks, or from the library.
func (k *Kind) functionsIn(module *value.Module) []value.Value {
	for owner := module; owner != nil; owner = owner.Submission {
		if rules := owner.RulesOf(k); rules != nil {
			return rules
		}
	}
	if !k.shared {
		return nil
	}
	borrowed := value.World{Kind: k, Rules: module.Library.Rules(k.Name)}
	module.Borrowed = append(slices.Clip(module.Borrowed), borrowed)
	return borrowed.Rules
}
