package parse

import (
	"cmp"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/advice"
)

// grid builds a board from a picture, a size or data.
func (p *parser) grid(at ast.At, g *grid) ast.Expr {
	kind := p.word(g.Kind)
	out := &ast.Grid{At: at, Kind: kind.Text, KindSpan: kind.Span(), From: p.arithmetic(g.From)}
	if g.Picture != nil {
		braces := p.token(g.Picture)
		out.Picture = &diag.Span{Source: p.source, Start: braces.Start + 1, End: braces.End - 1}
	}
	if size := cmp.Or(g.Size, g.Bare); size != nil {
		out.Rows, out.Cols = p.arithmetic(size.Rows), p.arithmetic(size.Cols)
	}
	switch rows := out.Rows.(type) {
	case *ast.Tuple:
		p.fail(rows.At, "a size needs x between its rows and columns").WithHint("write grid 5 x 7 for 5 rows and 7 columns")
	case *ast.List, *ast.String, *ast.FString, *ast.Comprehension:
		p.fail(ast.At(rows.Span()), "`from` is missing before the rows").
			WithHint("write grid %s from %s", advice.Clip(cmp.Or(kind.Text, "robots")), advice.Quote(rows.Span()))
	}
	if g.Bare != nil {
		out.AsKind = p.asKind(out, g.Bare.Rows.Operands)
	}
	return out
}

// asKind returns the reading of a grid without a kind in which the first name
// of its size is the kind after all, or nil if there is none. That is so where
// the name seemed to be called, or to have something added or taken away.
func (p *parser) asKind(g *ast.Grid, operands []*operand) *ast.Grid {
	first, links := ast.Chain(g.Rows)
	name, ok := first.(*ast.Name)
	if !ok || len(links) == 0 {
		return nil
	}
	after := ast.At(links[0].Span())
	after.Start = p.tokens[index(operands[0].Tokens)+1].Start
	var rows ast.Expr
	switch x := links[0].(type) {
	case *ast.Call:
		if len(x.Args) == 1 {
			rows = &ast.Paren{At: after, X: x.Args[0]}
		}
	case *ast.Binary:
		if binaryLevels[x.Op] == levelSum {
			rows = signed(x.Op, after.Start, x.Y)
		}
	}
	if rows == nil {
		return nil
	}
	return &ast.Grid{At: g.At, Kind: name.Text, KindSpan: name.Span(), Rows: rebuild(rows, links[1:]), Cols: g.Cols}
}

// signed returns a product as it reads with a sign before it, which binds to its first factor.
func signed(sign string, start int, product ast.Expr) ast.Expr {
	var links []ast.Expr
	for b, ok := product.(*ast.Binary); ok && b.Op != "**"; b, ok = product.(*ast.Binary) {
		links, product = append(links, b), b.X
	}
	at := ast.At(product.Span())
	at.Start = start
	slices.Reverse(links)
	return rebuild(&ast.Unary{At: at, Op: sign, X: product}, links)
}

// rebuild returns a copy of a chain's links that starts from another operand.
func rebuild(x ast.Expr, links []ast.Expr) ast.Expr {
	for _, node := range links {
		at := join(x, node)
		switch n := node.(type) {
		case *ast.Binary:
			x = &ast.Binary{At: at, X: x, Op: n.Op, OpSpan: n.OpSpan, Y: n.Y}
		case *ast.Call:
			x = &ast.Call{At: at, X: x, Args: n.Args}
		case *ast.Index:
			x = &ast.Index{At: at, X: x, Key: n.Key}
		case *ast.Slice:
			x = &ast.Slice{At: at, X: x, Low: n.Low, High: n.High, Step: n.Step}
		case *ast.Field:
			x = &ast.Field{At: at, X: x, Name: n.Name}
		}
	}
	return x
}
