package resolve

import (
	"strings"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file resolves what place and scatter put on a board.

// predeclaredThing returns the thing that a word names, in any letter case and in the plural too, or "".
func (r *resolver) predeclaredThing(word string) string {
	lower := strings.ToLower(word)
	for _, thing := range r.Predeclared.Things {
		if lower == thing || lower == thing+"s" || lower == thing+"es" {
			return thing
		}
	}
	return ""
}

// thing resolves what a place or a scatter names, and returns it as it is predeclared.
func (r *resolver) thing(word string, span diag.Span) string {
	if thing := r.predeclaredThing(word); thing != "" {
		return thing
	}
	if things := r.Predeclared.Things; word != "" && !r.dropsErrors() {
		hint := "the things are " + text.List(things, "and") + `; a plain board takes a character in quotes, such as "A"`
		if r.isVariable(word) {
			hint = "it takes no variable; write board = put(board, cells, " + word + ")"
		} else if near, ok := spell.Nearest(word, things); ok {
			hint = "did you mean " + near + "?"
		} else if near, ok := spell.Nearest(strings.TrimSuffix(word, "s"), things); ok {
			hint = "did you mean " + near + "s?"
		}
		r.report(span, newDiagnostic(hint, "there is no thing called %s to put on a board", word))
	}
	return word
}

func (r *resolver) place(p *ast.Place) {
	if thing := r.thing(p.Thing, p.ThingSpan); thing != p.Thing {
		respell(r, p).Thing = thing
	}
	r.expr(p.Facing)
	r.nonFunctions(p.Cells...)
}

func (r *resolver) scatter(s *ast.Scatter) {
	if thing := r.thing(s.Thing, s.ThingSpan); thing != s.Thing {
		respell(r, s).Thing = thing
	}
	if name, ok := s.Count.(*ast.Name); ok && s.Literal != nil && r.lookup(name.Text) == nil && r.predeclaredThing(name.Text) != "" {
		r.report(name.Span(), newDiagnostic("write scatter "+s.Literal.Span().Text()+" "+name.Text, "scatter needs a count first"))
		return
	}
	r.nonFunctions(s.Count)
}
