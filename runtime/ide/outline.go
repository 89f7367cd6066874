package ide

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Symbol is an entry of a script's outline.
type Symbol struct {
	Name     string // never empty
	Detail   string
	Kind     SymbolKind
	Span     diag.Span // the whole declaration
	NameSpan diag.Span // inside Span
	Children []Symbol
}

// SymbolKind is what a Symbol declares.
type SymbolKind uint8

const (
	VariableSymbol SymbolKind = iota
	FunctionSymbol
	WorldSymbol
	TestSymbol
	ExerciseSymbol // also the given, starter and model in one
)

// Outline returns the script's functions, worlds, tests and exercise, and the
// variables that are not local to a function, a test or a loop.
func (d *Document) Outline() []Symbol { return outline(d.analysis.File.Stmts, true) }

func outline(stmts []ast.Stmt, withVariables bool) (symbols []Symbol) {
	for _, stmt := range stmts {
		ast.Walk(stmt, func(node ast.Node) bool {
			found := symbolsOf(node, withVariables && node == ast.Node(stmt))
			symbols = append(symbols, found...)
			return found == nil
		})
	}
	return symbols
}

func symbolsOf(node ast.Node, withVariables bool) (symbols []Symbol) {
	function := func(name *ast.Name, fn *ast.Func) []Symbol {
		return []Symbol{{name.Text, signatureOf("", fn).Label, FunctionSymbol, node.Span(), name.Span(), outline(fn.Body.Stmts, false)}}
	}
	switch n := node.(type) {
	case *ast.FuncDecl:
		return function(n.Name, n.Func)
	case *ast.Let:
		name, single := n.Target.(*ast.Name)
		if fn, ok := n.Value.(*ast.Func); ok && single {
			return function(name, fn)
		}
		if withVariables {
			for _, name := range resolve.Declared([]ast.Stmt{n}) {
				symbols = append(symbols, Symbol{Name: name.Text, Kind: VariableSymbol, Span: n.Span(), NameSpan: name.Span()})
			}
		}
	case *ast.World:
		return []Symbol{{cmp.Or(n.Name.Text, "world"), "world", WorldSymbol, n.Span(), n.Name.Span(), outline(n.Body.Stmts, true)}}
	case *ast.Test:
		return []Symbol{{cmp.Or(strings.TrimSpace(n.Name.Value), "test"), "test", TestSymbol, n.Span(), n.Name.Span(), outline(n.Body.Stmts, false)}}
	case *ast.Exercise:
		var parts []Symbol
		for name, block := range map[string]*ast.Block{"given": n.Given, "starter": n.Starter, "model": n.Model} {
			if block != nil {
				brace := diag.Span{Source: block.Source, Start: block.Start, End: block.Start}
				parts = append(parts, Symbol{name, "", ExerciseSymbol, block.Span(), brace, outline(block.Stmts, true)})
			}
		}
		slices.SortFunc(parts, func(a, b Symbol) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
		return []Symbol{{cmp.Or(strings.TrimSpace(n.Title.Value), "exercise"), "exercise", ExerciseSymbol, n.Span(), n.Title.Span(), parts}}
	}
	return symbols
}
