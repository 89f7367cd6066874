package ide

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Definitions returns where the name at an offset is declared. For the file's name in an include, that is the file's start.
func (d *Document) Definitions(offset int) (spans []diag.Span) {
	for _, stmt := range d.analysis.File.Stmts {
		if include, ok := stmt.(*ast.Include); ok && include.File.Start <= offset && offset <= include.File.End {
			// Only the first include of a file reads it, and that may be in another script.
			for _, source := range d.analysis.Includes {
				if source == d.analysis.Includes[include] || source.Name == filepath.Join(filepath.Dir(d.Source.Name), include.File.Value) {
					return []diag.Span{{Source: source}}
				}
			}
		}
	}
	if b := d.bindingAt(offset); b != nil {
		for _, decl := range b.Decls {
			spans = append(spans, decl.Span())
		}
	}
	return spans
}

func (d *Document) bindingAt(offset int) *resolve.Binding {
	if i := d.wordAt(offset); i >= 0 {
		return d.bindingOf(d.tokens()[i])
	}
	return nil
}

// Reference is a place where a name is written.
type Reference struct {
	diag.Span
	Declares bool
}

// occurrence is what one document knows of a name that several may share.
type occurrence struct {
	*Document
	binding *resolve.Binding
}

// place identifies a name across documents, each of which has its own copy of an included file.
type place struct {
	file   string
	offset int
}

func placeOf(span diag.Span) place { return place{span.Source.Name, span.Start} }

// References returns every place where the name at an offset is written, in
// order. It looks in the document and what that includes, and in neighbours unless
// that is nil: the scripts that may include one of those. A file must go by the
// same Source.Name wherever it is met.
func (d *Document) References(ctx context.Context, offset int, neighbours iter.Seq[*diag.Source]) []Reference {
	references, _ := d.references(ctx, offset, neighbours)
	return references
}

func (d *Document) references(ctx context.Context, offset int, neighbours iter.Seq[*diag.Source]) ([]Reference, []occurrence) {
	b := d.bindingAt(offset)
	if b == nil {
		return nil, nil
	}
	var candidates []occurrence
	if neighbours != nil && b.Scope != resolve.Local && b.Decl() != nil {
		candidates = d.namesakes(ctx, b.Name, neighbours)
	}
	// A namesake is the same name if it shares a place with one that is.
	found, same := map[place]Reference{}, []occurrence{{d, b}}
	for i := 0; i < len(same); i++ {
		for _, r := range same[i].references() {
			found[placeOf(r.Span)] = r
		}
		candidates = slices.DeleteFunc(candidates, func(o occurrence) bool {
			shared := slices.ContainsFunc(o.references(), func(r Reference) bool { return found[placeOf(r.Span)].Source != nil })
			if shared {
				same = append(same, o)
			}
			return shared
		})
	}
	return slices.SortedFunc(maps.Values(found), func(a, b Reference) int {
		return cmp.Or(cmp.Compare(a.Source.Name, b.Source.Name), cmp.Compare(a.Start, b.Start))
	}), same
}

// namesakes returns the globals and worlds of a name in the neighbouring scripts, and in the included ones.
// Those are analysed on their own too, since an include leaves out their tests.
func (d *Document) namesakes(ctx context.Context, name string, neighbours iter.Seq[*diag.Source]) (list []occurrence) {
	seen := map[string]bool{d.Source.Name: true}
	for _, source := range slices.AppendSeq(slices.Collect(maps.Values(d.analysis.Includes)), neighbours) {
		if seen[source.Name] || !strings.Contains(source.Text, name) || ctx.Err() != nil {
			continue
		}
		seen[source.Name] = true
		other := d.context.Analyze(ctx, source)
		for _, b := range other.bindingsNamed(name) {
			if b.Scope != resolve.Local && b.Decl() != nil {
				list = append(list, occurrence{other, b})
			}
		}
	}
	return list
}

func (d *Document) bindingsNamed(name string) []*resolve.Binding {
	set := map[*resolve.Binding]bool{}
	for _, b := range d.analysis.Names.Bindings {
		if b.Name == name {
			set[b] = true
		}
	}
	return slices.Collect(maps.Keys(set))
}

func (o occurrence) references() (list []Reference) {
	for _, decl := range o.binding.Decls {
		list = append(list, Reference{decl.Span(), true})
	}
	builtin := o.builtinUses(o.binding)
	for _, use := range o.binding.Uses {
		if !slices.Contains(builtin, use) {
			list = append(list, Reference{Span: use.Span()})
		}
	}
	return list
}

// Renameable returns the name at an offset, or an error that says why there is none to rename.
func (d *Document) Renameable(offset int) (diag.Span, error) {
	b := d.bindingAt(offset)
	switch {
	case b == nil:
		return diag.Span{}, errors.New("only a variable, a function or a world can be renamed")
	case b.Decl() == nil, b.Scope == resolve.Global && isStandardGlobal(b.Name):
		return diag.Span{}, fmt.Errorf("%s is not the script's own, so it cannot be renamed", b.Name)
	}
	if _, isMember := d.asMember(b, b.Name); isMember {
		return diag.Span{}, fmt.Errorf("a world is asked for its %s by that name, so it cannot be renamed", b.Name)
	}
	t := d.tokens()[d.wordAt(offset)]
	return d.span(t.Start, t.End), nil
}

// isStandardGlobal reports whether name is a global that statements set.
func isStandardGlobal(name string) bool { return name == "board" || name == "solution" }

// Rename returns the edits that give the name at an offset another, file by file
// and in order. It refuses a name that would change what any of those files means.
func (d *Document) Rename(ctx context.Context, offset int, name string, neighbours iter.Seq[*diag.Source]) ([]Edit, error) {
	old, err := d.Renameable(offset)
	if err != nil || old.Text() == name {
		return nil, err
	}
	if tokens := lang.Tokens(name); len(tokens) != 1 || tokens[0] != (lang.Token{End: len(name), Class: lang.Name}) {
		return nil, fmt.Errorf("%q cannot be a name: a name is letters, digits and _, and is no move or word of the language", name)
	}
	references, occurrences := d.references(ctx, offset, neighbours)
	for _, o := range occurrences {
		if err := o.checkFree(ctx, name); err != nil {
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
			return nil, fmt.Errorf("%s would be read as a word of the language in one of its places", name)
		}
		all = append(all, edits...)
	}
	return all, ctx.Err()
}

// checkFree returns an error if the binding cannot take a name in this document.
func (o occurrence) checkFree(ctx context.Context, name string) error {
	b := o.binding
	if b.Scope == resolve.Kind {
		trial := o.context.Analyze(ctx, &diag.Source{Text: "world " + name + " { }"})
		if problems := trial.Problems(); len(problems) > 0 {
			return errors.New(problems[0].Message)
		}
	} else if isStandardGlobal(name) {
		return fmt.Errorf("%s is the name of a global that statements set", name)
	} else if _, isMember := o.asMember(b, name); isMember {
		return fmt.Errorf("%s has a meaning of its own in a world", name)
	}
	for _, other := range o.bindingsNamed(name) {
		if (other.Scope == resolve.Kind) == (b.Scope == resolve.Kind) && (hides(b, other) || hides(other, b)) {
			first := slices.Concat(other.Decls, other.Uses)[0]
			return fmt.Errorf("%s is taken: see %v", name, first.Span())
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
	for _, use := range outer.Uses {
		if use.Source == reach.Source && reach.Start <= use.Start && use.Start < reach.End {
			return true
		}
	}
	return false
}
