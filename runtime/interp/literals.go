package interp

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// literals checks what is written out in a script, by the code that would refuse it at run time.
type literals struct {
	unit    *compile.Unit
	account *value.Account
	lint    bool // also report latent errors, which would be met only if their line ran
	errors  diag.List
}

// walk checks a tree, and puts the boards of its pictures in the unit.
func (l *literals) walk(root ast.Node) {
	ast.Walk(root, func(node ast.Node) bool {
		if header, ok := node.(*ast.Exercise); ok { // its starter and model are scripts of their own
			if header.Given != nil {
				l.walk(header.Given)
			}
			return false
		}
		node = resolve.Reading(l.unit.Result, node)
		if g, ok := node.(*ast.Grid); ok && g.Picture != nil && l.isBuiltin(g.Kind) {
			board, err := scenario.Picture(l.account, g)
			l.unit.Pictures[g] = board
			l.report(g.Span(), err)
		}
		if l.lint {
			l.checkLatent(node)
		}
		return len(l.errors) < resolve.MaxErrors
	})
}

func (l *literals) isBuiltin(kind string) bool { return slices.Contains(predeclared().Kinds, kind) }

func (l *literals) report(span diag.Span, err error) {
	if err != nil {
		l.errors = append(l.errors, fault.At(span, err))
	}
}

func (l *literals) checkLatent(node ast.Node) {
	switch n := node.(type) {
	case *ast.Grid:
		rows, written := compile.Number(n.Rows)
		if cols, ok := compile.Number(n.Cols); written && (ok || n.Cols == nil) && (n.Kind == "" || l.isBuiltin(n.Kind)) {
			_, err := scenario.Sized(l.account, n.Kind, rows, cols)
			l.report(n.Span(), err)
		}
	case *ast.Step:
		if count, written := compile.Number(n.Count); written {
			_, err := worlds.Count(count, "steps")
			l.report(n.Count.Span(), err)
		}
	case *ast.Binary:
		if divisor, written := compile.Number(n.Y); written && (n.Op == "/" || n.Op == "//") {
			_, err := value.Binary(l.account, value.Divide, value.Int(0), divisor)
			l.report(n.OpSpan, err)
		}
	case *ast.Save:
		if name, written := n.File.(*ast.String); written {
			l.report(name.Span(), scenario.CheckSaveName(name.Value))
		}
	case *ast.Record:
		if name, written := n.File.(*ast.String); written {
			l.report(name.Span(), scenario.CheckRecordName(name.Value))
		}
	}
}
