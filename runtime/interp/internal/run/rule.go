package run

import (
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// RefuseInRule returns an error if a world's rule is running. What names the
// thing that could make the rule's answer vary, such as "the clock".
func (r *Run) RefuseInRule(what string) error {
	if !r.InRule {
		return nil
	}
	return fault.Hinted("a rule must give the same answer for the same board; do this before the rule runs, and keep the result in a variable",
		"a world's rule cannot use %s", what)
}

// Random returns the running module's random numbers, unless a world's rule is running.
func (r *Run) Random() (*value.Random, error) {
	return &r.Module.Random, r.RefuseInRule("random numbers")
}
