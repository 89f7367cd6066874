package ide

import (
	"context"
	"iter"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Renameable returns the name at an offset, or an error that says why there is none to rename.
func (d *Document) Renameable(offset int) (diag.Span, error) {
	b := d.bindingAt(offset)
	switch {
	case b == nil:
		return diag.Span{}, msg.Error("only a variable, a function or a world can be renamed")
	case b.Decl() == nil, d.context.Session.Provided()[b.Name] != nil, b.Scope == resolve.Global && isStandardGlobal(b.Name):
		return diag.Span{}, msg.Error("%s is not the script's own, so it cannot be renamed", b.Name)
	}
	if _, isMember := d.asMember(b, b.Name); isMember {
		return diag.Span{}, msg.Error("a world is asked for its %s by that name, so it cannot be renamed", b.Name)
	}
	t := d.tokens()[d.wordAt(offset)]
	return d.span(t.Start, t.End), nil
}

// Rename returns the edits that give the name at an offset another, file by file
// and in order. It refuses a name that would change what any of those files means.
func (d *Document) Rename(ctx context.Context, offset int, name string, neighbours iter.Seq[*diag.Source]) ([]Edit, error) {
	old, err := d.Renameable(offset)
	if name = norm.NFC.String(name); err != nil || norm.NFC.String(old.Text()) == name {
		return nil, err
	}
	if tokens := lang.Tokens(name); len(tokens) != 1 || tokens[0] != (lang.Token{End: len(name), Class: lang.Name}) {
		return nil, msg.Error("%q cannot be a name: a name is letters, digits and _, and is no move or word of the language", name)
	}
	references, names := d.references(ctx, offset, neighbours)
	for _, n := range names {
		if err := n.checkFree(ctx, name); err != nil {
			return nil, err
		}
	}
	var all []Edit
	for len(references) > 0 {
		source := references[0].Source
		var edits []Edit
		for ; len(references) > 0 && references[0].Source.Name == source.Name; references = references[1:] {
			edits = append(edits, Edit{references[0].Span, name})
		}
		// A word such as x or at is a name in one place, and the language's in another.
		sameClass := func(a, b lang.Token) bool { return a.Class == b.Class }
		if !slices.EqualFunc(lang.Tokens(source.Text), lang.Tokens(Apply(source.Text, edits)), sameClass) {
			return nil, msg.Error("%s would be read as a word of the language in one of its places", name)
		}
		all = append(all, edits...)
	}
	return all, ctx.Err()
}

// checkFree returns an error if the binding cannot take a name in this document.
func (n boundName) checkFree(ctx context.Context, name string) error {
	b := n.binding
	if b.Scope == resolve.Kind {
		trial := n.context.Analyze(ctx, &diag.Source{Text: "world " + name + " { }"})
		if problems := trial.Problems(); len(problems) > 0 {
			return problems[0].Words().Message.Err()
		}
	} else if isStandardGlobal(name) {
		return msg.Error("%s is the name of a global that statements set", name)
	} else if _, isMember := n.asMember(b, name); isMember {
		return msg.Error("%s has a meaning of its own in a world", name)
	}
	for _, other := range n.bindingsNamed(name) {
		if (other.Scope == resolve.Kind) == (b.Scope == resolve.Kind) && (hides(b, other) || hides(other, b)) {
			first := slices.Concat(other.Decls, other.Uses)[0]
			return msg.Error("%s is taken: see %v", name, first.Span())
		}
	}
	return nil
}

// hides reports whether, under one name, inner would take the place of outer somewhere that outer is written.
func hides(inner, outer *resolve.Binding) bool {
	if inner.Scope != resolve.Local {
		return outer.Scope != resolve.Local
	}
	reach := inner.Extent
	if outer.Extent == reach {
		return true
	} else if outer.Scope == resolve.Local && outer.Extent.Source == reach.Source && outer.Extent.Start >= reach.Start {
		return false // it is the further in of the two, or lies apart
	}
	reach.Start = min(reach.Start, inner.Decl().Start) // a default sees the parameters before it
	return slices.ContainsFunc(outer.Uses, func(use *ast.Name) bool {
		return use.Source == reach.Source && reach.Start <= use.Start && use.Start < reach.End
	})
}
