package resolve

import (
	"cmp"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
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
	thing := r.predeclaredThing(word)
	if things := r.Predeclared.Things; thing == "" && word != "" && !r.dropsErrors() {
		d := r.fail("unknown-thing", span, "there is no thing called %s to put on a board", word)
		if r.isVariable(word) {
			d.WithHint("it takes no variable; write board = put(board, cells, %s)", word)
		} else if near, ok := spell.Nearest(word, things); ok {
			d.Suggesting(near)
		} else if near, ok := spell.Nearest(strings.TrimSuffix(word, "s"), things); ok {
			d.Suggesting(near + "s") // as the statement has it, in any language
		} else {
			d.WithHint(`the things are %s; a plain board takes a character in quotes, such as "A"`, msg.And(things))
		}
	}
	return cmp.Or(thing, word)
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
		r.fail("unknown-thing", name.Span(), "scatter needs a count first").WithHint("write scatter %s %s", s.Literal.Span().Text(), name.Text)
		return
	}
	r.nonFunctions(s.Count)
}
