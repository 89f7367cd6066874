package console

import (
	"fmt"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/ide"
)

// At the prompt a world may be declared anew, but in a script only once. So in a
// saved script each declaration but the last gets a name of its own, such as maze_1.

// formerWorlds returns, for each input, the suffix of every world that is in force there and declared again later.
func formerWorlds(inputs []input) []map[string]string {
	declared, total := make([][]string, len(inputs)), map[string]int{}
	for i, in := range inputs {
		declared[i] = resolve.Worlds(parsed(in.text.Text()).Stmts)
		for _, name := range declared[i] {
			total[name]++
		}
	}
	suffixes, done := make([]map[string]string, len(inputs)), map[string]int{}
	for i := range inputs {
		for _, name := range declared[i] {
			done[name]++
		}
		suffixes[i] = map[string]string{}
		for name, count := range done {
			if count < total[name] {
				suffixes[i][name] = fmt.Sprintf("_%d", count)
			}
		}
	}
	return suffixes
}

// renamingWorlds adds its suffix to each name of a former world.
func renamingWorlds(suffixes map[string]string) func(ast.Node) []ide.Edit {
	return func(node ast.Node) []ide.Edit {
		if kind := kindNamedBy(node); kind.Source != nil && suffixes[norm.NFC.String(kind.Text())] != "" {
			return []ide.Edit{edit(kind.End, kind.End, suffixes[norm.NFC.String(kind.Text())])}
		}
		return nil
	}
}

// kindNamedBy returns where a node names a kind of board, or no place.
func kindNamedBy(node ast.Node) diag.Span {
	switch node := node.(type) {
	case *ast.World:
		return node.Name.Span()
	case *ast.Grid:
		return node.KindSpan
	case *ast.Load:
		return node.KindSpan
	case *ast.Solve:
		return node.KindSpan
	case *ast.Call:
		if len(node.Args) > 0 && node.X.Span().Text() == "cases" {
			if kind, ok := node.Args[0].(*ast.String); ok {
				return diag.Span{Source: kind.Source, Start: kind.Start + 1, End: kind.End - 1}
			}
		}
	}
	return diag.Span{}
}

// keepsFormerWorld returns a function that names a world which was declared anew, and that world; or "".
// At the prompt such a function follows each new declaration, and in the saved script it does not.
func keepsFormerWorld(inputs []input) (function, world string) {
	for i, suffixes := range formerWorlds(inputs) {
		for decl := range ast.All[*ast.FuncDecl](parsed(inputs[i].text.Text())) {
			for node := range ast.All[ast.Node](decl) {
				if kind := kindNamedBy(node); kind.Source != nil && suffixes[norm.NFC.String(kind.Text())] != "" && slices.Contains(inputs[i].globals, decl.Name.Text) {
					function, world = decl.Name.Text, norm.NFC.String(kind.Text())
				}
			}
		}
	}
	return function, world
}
