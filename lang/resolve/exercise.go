package resolve

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file holds a submission to the words that its exercise forbids and requires.

// useWord notes the use of a statement, built-in function or field, which an exercise may forbid or require.
func (r *resolver) useWord(span diag.Span, word string) {
	r.used[word] = true
	if r.Forbidden[word] {
		r.fail("forbidden", span, "this exercise forbids %s", word).WithHint("the task is to do without it")
	}
}

// refuseProvided reports a name that is declared or assigned, if it is that of a function which the exercise provides.
func (r *resolver) refuseProvided(name *ast.Name) {
	if r.Provided[name.Text] != nil {
		r.fail("provided-name", name.Span(), "this exercise provides %s, so the answer cannot define it", name.Text).
			WithHint("call the one that is there, or give yours another name")
	}
}

// checkRequired reports each list of required words of which the script uses none.
func (r *resolver) checkRequired(file *ast.File) {
	start := diag.Span{Source: file.Source}
	if len(file.Stmts) > 0 && file.Stmts[0].Span().Source == file.Source {
		start.Start, start.End = file.Stmts[0].Span().Start, file.Stmts[0].Span().Start
	}
	for _, words := range r.Required {
		if !slices.ContainsFunc(words, func(word string) bool { return r.used[word] }) {
			d := r.fail("required", start, "this exercise requires %s", msg.Or(words)).WithHint("the task is to use it")
			if len(words) > 1 {
				d.WithHint("the task is to use one of them")
			}
		}
	}
}
