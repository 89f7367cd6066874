package ide

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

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

// boundName is what one document knows of a name that several may share.
type boundName struct {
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

func (d *Document) references(ctx context.Context, offset int, neighbours iter.Seq[*diag.Source]) ([]Reference, []boundName) {
	b := d.bindingAt(offset)
	if b == nil {
		return nil, nil
	}
	var candidates []boundName
	if neighbours != nil && b.Scope != resolve.Local && b.Decl() != nil {
		candidates = d.namesakes(ctx, b.Name, neighbours)
	}
	// A namesake is the same name if it shares a place with one that is.
	found, same := map[place]Reference{}, []boundName{{d, b}}
	for i := 0; i < len(same); i++ {
		for _, r := range same[i].references() {
			found[placeOf(r.Span)] = r
		}
		candidates = slices.DeleteFunc(candidates, func(n boundName) bool {
			shared := slices.ContainsFunc(n.references(), func(r Reference) bool { return found[placeOf(r.Span)].Source != nil })
			if shared {
				same = append(same, n)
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
func (d *Document) namesakes(ctx context.Context, name string, neighbours iter.Seq[*diag.Source]) (list []boundName) {
	seen := map[string]bool{d.Source.Name: true}
	for _, source := range slices.AppendSeq(slices.Collect(maps.Values(d.analysis.Includes)), neighbours) {
		if seen[source.Name] || !strings.Contains(source.Text, name) || ctx.Err() != nil {
			continue
		}
		seen[source.Name] = true
		other := d.context.Analyze(ctx, source)
		for _, b := range other.bindingsNamed(name) {
			if b.Scope != resolve.Local && b.Decl() != nil {
				list = append(list, boundName{other, b})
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

func (n boundName) references() (list []Reference) {
	for _, decl := range n.binding.Decls {
		list = append(list, Reference{decl.Span(), true})
	}
	builtin := n.builtinUses(n.binding)
	for _, use := range n.binding.Uses {
		if !slices.Contains(builtin, use) {
			list = append(list, Reference{Span: use.Span()})
		}
	}
	return list
}
