package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file words the latent errors. The interpreter gives the same when it meets them. The caller sets their places.

// WrongCount returns the error for a call of a built-in function with too few or too many arguments.
func (f *Function) WrongCount(given int) *diag.Diagnostic {
	return wrongCount(f.UsageHint(), msg.Verbatim(f.Name), f.Min, f.Max, given)
}

// WrongCount returns the error for a call of a script's function, which may have no name,
// with too few or too many arguments. The parameters after the first required have defaults.
func WrongCount(name string, params []string, required, given int) *diag.Diagnostic {
	shown := slices.Clone(params)
	for i := required; i < len(shown); i++ {
		shown[i] += " = ..."
	}
	hint := msg.New("it is defined as fn %s(%s)", name, strings.Join(shown, ", "))
	return wrongCount(hint, cmp.Or(msg.Verbatim(name), msg.New("this function")), required, len(params), given)
}

func wrongCount(hint, name msg.Message, least, most, given int) *diag.Diagnostic {
	message := msg.Plural(most, "%s takes %d argument, but is given %d", "%s takes %d arguments, but is given %d", name, most, given)
	switch {
	case most == Unlimited:
		message = msg.Plural(least, "%s takes at least %d argument, but is given %d", "%s takes at least %d arguments, but is given %d", name, least, given)
	case most == least+1:
		message = msg.New("%s takes %d or %d arguments, but is given %d", name, least, most, given)
	case most > least:
		message = msg.New("%s takes %d to %d arguments, but is given %d", name, least, most, given)
	}
	return diag.Saying(diag.Span{}, message).Hinting(hint).WithCode("argument-count")
}

// NoValueYet returns the error for reading a variable before its let has run.
func NoValueYet(name string) *diag.Diagnostic {
	return diag.New(diag.Span{}, "%s has no value yet: its let has not run", name).
		WithHint("move its let up, before it is used").WithCode("no-value-yet")
}

// NoGrid returns the error for a statement that runs before any grid is declared.
func NoGrid(statement string) *diag.Diagnostic {
	return diag.New(diag.Span{}, "%s needs a grid, but there is none yet", statement).
		WithHint("declare one first, as in grid 5 x 5 or grid puzzle 3").WithCode("no-grid")
}

// NoKindYet returns the error for naming a world before its declaration has run.
func NoKindYet(name string) *diag.Diagnostic {
	return diag.New(diag.Span{}, "the world %s is not declared yet", name).
		WithHint("move world %s { ... } up, before it is used", name).WithCode("no-kind-yet")
}
