package resolve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file words the latent errors. The interpreter gives the same when it meets them. The caller sets their places.

// WrongCount returns the error for a call of a built-in function with too few or too many arguments.
func (f *Function) WrongCount(given int) *diag.Diagnostic {
	return wrongCount(f.usageHint(), f.Name, f.Min, f.Max, given)
}

// WrongCount returns the error for a call of a script's function, which may have no name,
// with too few or too many arguments. The parameters after the first required have defaults.
func WrongCount(name string, params []string, required, given int) *diag.Diagnostic {
	shown := slices.Clone(params)
	for i := required; i < len(shown); i++ {
		shown[i] += " = ..."
	}
	hint := fmt.Sprintf("it is defined as fn %s(%s)", name, strings.Join(shown, ", "))
	if name == "" {
		name = "this function"
	}
	return wrongCount(hint, name, required, len(params), given)
}

func wrongCount(hint, name string, least, most, given int) *diag.Diagnostic {
	takes := text.Count(most, "argument")
	switch {
	case most == Unlimited:
		takes = "at least " + text.Count(least, "argument")
	case most == least+1:
		takes = fmt.Sprintf("%d or %d arguments", least, most)
	case most > least:
		takes = fmt.Sprintf("%d to %d arguments", least, most)
	}
	return newDiagnostic(hint, "%s takes %s, but is given %d", name, takes, given)
}

// NoValueYet returns the error for reading a variable before its let has run.
func NoValueYet(name string) *diag.Diagnostic {
	return newDiagnostic("move its let up, before it is used", "%s has no value yet: its let has not run", name)
}

// NoGrid returns the error for a statement that runs before any grid is declared.
func NoGrid(statement string) *diag.Diagnostic {
	return newDiagnostic("declare one first, as in grid 5 x 5 or grid puzzle 3", "%s needs a grid, but there is none yet", statement)
}

// NoKindYet returns the error for naming a world before its declaration has run.
func NoKindYet(name string) *diag.Diagnostic {
	return newDiagnostic("move world "+name+" { ... } up, before it is used", "the world %s is not declared yet", name)
}
