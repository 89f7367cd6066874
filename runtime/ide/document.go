package ide

import (
	"context"
	"slices"
	"sort"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Document is one version of a script, analysed without running it. The script
// may be wrong or half typed. Every offset is in bytes of Source.Text.
// A Document is not safe for concurrent use.
type Document struct {
	Source *diag.Source

	context  Context
	analysis *interp.Analysis

	// These are worked out when they are first needed, since most versions are asked only for their problems.
	help      manual.Manual
	tokenList []token
	nameAt    map[int]*ast.Name // the bound names of Source, by their starts
}

// Analyze makes what it can of a script as the session's next input.
func (c Context) Analyze(ctx context.Context, source *diag.Source) *Document {
	return &Document{Source: source, context: c, analysis: c.Session.Analyze(ctx, source)}
}

// HasIncludes reports whether what is known of the document depends on other files.
func (d *Document) HasIncludes() bool {
	return slices.ContainsFunc(d.analysis.File.Stmts, func(stmt ast.Stmt) bool { return ast.Is[*ast.Include](stmt) })
}

// exerciseScripts returns the starter and the model of the document's exercise. Either may be nil.
func (d *Document) exerciseScripts() (starter, model *ast.Block) {
	if header := d.analysis.File.Header(); header != nil {
		return header.Starter, header.Model
	}
	return nil, nil
}

func (d *Document) manual() manual.Manual {
	if d.help == nil {
		d.help = d.context.Session.Manual()
	}
	return d.help
}

func (d *Document) say(m msg.Message) string { return m.In(d.context.Language) }

func (d *Document) span(start, end int) diag.Span {
	return diag.Span{Source: d.Source, Start: start, End: end}
}

func (d *Document) tokens() []token {
	if d.tokenList == nil {
		d.tokenList = tokensOf(d.Source.Text)
	}
	return d.tokenList
}

// tokensBefore returns the tokens that start before an offset.
func (d *Document) tokensBefore(offset int) []token {
	all := d.tokens()
	return all[:sort.Search(len(all), func(i int) bool { return all[i].Start >= offset })]
}

// wordAt returns the index of the token that is a word and holds an offset or ends there, or -1.
func (d *Document) wordAt(offset int) int {
	last := len(d.tokensBefore(offset+1)) - 1
	for i := last; i >= max(0, last-1); i-- {
		if t := d.tokens()[i]; t.End >= offset && t.isWord() {
			return i
		}
	}
	return -1
}

// bindingOf returns what the token stands for if it is a bound name, and otherwise nil.
func (d *Document) bindingOf(t token) *resolve.Binding {
	if d.nameAt == nil {
		d.nameAt = map[int]*ast.Name{}
		for name := range d.analysis.Names.Bindings {
			if name.Source == d.Source {
				d.nameAt[name.Start] = name
			}
		}
	}
	name := d.nameAt[t.Start]
	b := d.analysis.Names.Bindings[name]
	if b != nil && slices.Contains(d.builtinUses(b), name) {
		return &resolve.Binding{Name: b.Name, Scope: resolve.Builtin, Builtin: b.Builtin}
	}
	return b
}

// builtinUses returns the uses of a global that are read before its let has run,
// when it still holds the built-in function of its name, as in let sum = sum(xs).
func (d *Document) builtinUses(b *resolve.Binding) (uses []*ast.Name) {
	if b.Scope != resolve.Global || b.Builtin == nil || b.Func != nil || b.Decl() == nil || b.Decl().Source != d.Source {
		return nil
	}
	for _, stmt := range d.analysis.File.Stmts {
		if stmt.Span().Start > b.Decl().Start {
			break
		}
		ast.Walk(stmt, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.Func, *ast.Test, *ast.Exercise:
				return false // these run later
			case *ast.Name:
				if n != b.Decl() && d.analysis.Names.Bindings[n] == b {
					uses = append(uses, n)
				}
			}
			return true
		})
	}
	return uses
}

// path returns the nodes that hold the byte at an offset, from the file inwards.
func (d *Document) path(offset int) (nodes []ast.Node) {
	ast.Walk(d.analysis.File, func(node ast.Node) bool {
		holds := node.Span().Start <= offset && offset < node.Span().End
		if holds {
			nodes = append(nodes, node)
		}
		return holds
	})
	return nodes
}

// functionOf returns the function that a variable is declared to hold, or nil.
func (d *Document) functionOf(b *resolve.Binding) *ast.Func {
	if b.Func != nil || b.Decl() == nil || b.Decl().Source != d.Source {
		return b.Func
	}
	for _, node := range d.path(b.Decl().Start) {
		if let, ok := node.(*ast.Let); ok && let.Target == ast.Expr(b.Decl()) {
			fn, _ := let.Value.(*ast.Func)
			return fn
		}
	}
	return nil
}

// lineOf returns the line on which a span starts, without its line end.
func lineOf(span diag.Span) diag.Span {
	span.Start, span.End = text.LineAt(span.Source.Text, span.Start)
	return span
}

// isStandardGlobal reports whether name is a global that statements set.
func isStandardGlobal(name string) bool { return name == "board" || name == "solution" }
