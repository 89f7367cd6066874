package interp

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// literals checks what is written out in a script, by the code that would refuse it at run time.
type literals struct {
	unit    *compile.Unit
	account *value.Account
	lint    bool // also report latent errors, which would be met only if their line ran
	errors  diag.List
	worlds  map[string]*worlds.Kind // the script's own so far; nil where the cells are not written out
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
		node = resolve.Normalized(l.unit.Result, node)
		switch n := node.(type) {
		case *ast.Grid:
			if kind := l.predeclaredKind(n); kind != nil && n.Picture != nil {
				l.unit.Pictures[n] = l.checkPicture(kind, n)
			}
		case *ast.Place:
			if n.Literal != nil || slices.Contains(predeclared().Things, n.Thing) {
				l.report(n.Span(), scenario.CheckPlace(n))
			}
		case *ast.Scatter:
			if n.Literal != nil || slices.Contains(predeclared().Things, n.Thing) {
				l.report(n.Span(), scenario.CheckScatter(n))
			}
		case *ast.World:
			l.checkWorld(n)
		}
		if l.lint {
			l.checkLatent(node)
		}
		return len(l.errors) < resolve.MaxErrors
	})
}

// predeclaredKind returns the kind that a grid names, if that is built in or the library's, and otherwise nil.
func (l *literals) predeclaredKind(g *ast.Grid) *worlds.Kind {
	if l.unit.Kinds[g] != nil || g.Kind == "" {
		return nil
	}
	kind, _ := worlds.Named(&value.Module{Library: library{}}, g.Kind) // the resolver reports an unknown one
	return kind
}

func (l *literals) checkPicture(kind *worlds.Kind, g *ast.Grid) value.Value {
	board, err := scenario.Picture(l.account, kind, g)
	l.report(g.Span(), err)
	return board
}

// checkWorld checks the headings of a world's rules, and its cells if they are
// written out. Only then can its pictures be checked, so only then is it kept.
func (l *literals) checkWorld(w *ast.World) {
	module := new(value.Module)
	known := worlds.Declare(l.account, module, w.Name.Span()) == nil
	for _, stmt := range w.Body.Stmts {
		switch stmt := stmt.(type) {
		case *ast.FuncDecl:
			if stmt.Name != nil && stmt.Func != nil {
				l.report(stmt.Name.Span(), worlds.CheckRule(stmt.Name.Text, stmt.Func.Required(), len(stmt.Func.Params)))
				l.checkBoardInRule(stmt)
			}
		case *ast.Let:
			if name, ok := stmt.Target.(*ast.Name); !ok {
				known = false
			} else if name.Text == "cells" {
				cells, written := l.checkCells(stmt.Value)
				known = known && written && worlds.Define(l.account, module, name.Span(), cells) == nil
			}
		}
	}
	if l.worlds == nil {
		l.worlds = map[string]*worlds.Kind{}
	}
	if _, declaredBefore := l.worlds[w.Name.Text]; known && !declaredBefore {
		l.worlds[w.Name.Text], _ = worlds.Named(module, w.Name.Text)
	} else {
		l.worlds[w.Name.Text] = nil
	}
}

// checkBoardInRule refuses a rule that looks at the global board in place of
// the one that it is given. A search would prove what is false from it.
func (l *literals) checkBoardInRule(rule *ast.FuncDecl) {
	if !worlds.JudgesBoard(rule.Name.Text) || len(rule.Func.Params) == 0 || rule.Func.Body == nil {
		return
	}
	given := rule.Func.Params[0]
	var global *ast.Name
	for name := range ast.All[*ast.Name](rule.Func.Body) {
		binding := l.unit.Bindings[name]
		if binding == l.unit.Bindings[given] {
			return
		}
		if global == nil && name.Text == "board" && binding != nil && binding.Scope == resolve.Global {
			global = name
		}
	}
	if global != nil {
		l.report(global.Span(), fault.New("the rule %s looks at the global board, and never at %s", rule.Name.Text, given.Text).
			WithHint("solve tries the rules on many boards, and hands each one over as %s", given.Text))
	}
}

// checkCells checks the looks of a world's cells, and returns the map if all of it is written out and sound.
func (l *literals) checkCells(e ast.Expr) (_ value.Value, written bool) {
	literal, written := e.(*ast.Map)
	cells, err := value.NewMap(l.account)
	for i := 0; literal != nil && i < len(literal.Keys) && err == nil; i++ {
		key, keyWritten := atom(literal.Keys[i])
		look, lookWritten := atom(literal.Values[i])
		if !keyWritten || !lookWritten {
			written = false
		} else if refusal := worlds.CheckLook(key, look); refusal != nil {
			place := literal.Values[i]
			if worlds.CheckContent(key) != nil {
				place = literal.Keys[i]
			}
			if bad, ok := errors.AsType[*scene.LookError](refusal); ok && bad.Mended != "" {
				diag.From(refusal).WithChange(place.Span(), worlds.Literal(value.String(bad.Mended)))
			}
			l.report(place.Span(), refusal)
			written = false
		} else {
			err = cells.Map().Set(l.account, key, look)
		}
	}
	return cells, written && err == nil
}

// atom returns the value of a string or a number that is written out.
func atom(e ast.Expr) (value.Value, bool) {
	if s, ok := e.(*ast.String); ok {
		return value.String(s.Value), true
	}
	return compile.Number(e)
}

func (l *literals) report(span diag.Span, err error) {
	if err != nil {
		l.errors = append(l.errors, fault.At(span, err))
	}
}

func (l *literals) checkLatent(node ast.Node) {
	switch n := node.(type) {
	case *ast.Grid:
		rows, written := compile.Number(n.Rows)
		if kind := l.worlds[n.Kind]; kind != nil && n.Picture != nil {
			l.checkPicture(kind, n)
		}
		kind := cmp.Or(l.predeclaredKind(n), l.worlds[n.Kind])
		if cols, ok := compile.Number(n.Cols); written && (ok || n.Cols == nil) && (n.Kind == "" || kind != nil) {
			_, err := scenario.Sized(l.account, kind, rows, cols)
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
