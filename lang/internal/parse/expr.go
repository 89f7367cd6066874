package parse

import (
	"cmp"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/advice"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

func (p *parser) exprs(list []*expr) []ast.Expr {
	out := make([]ast.Expr, len(list))
	for i, e := range list {
		out[i] = p.expr(e)
	}
	return out
}

// operand builds an operand from first, the token after its prefixes, which bind less tightly than **.
func (p *parser) operand(o *operand, first tokens) ast.Expr {
	var x ast.Expr
	if o.Compound != nil {
		x = p.compound(o.Compound)
	} else {
		x = p.atom(first)
	}
	for _, s := range o.Suffixes {
		x = p.suffix(x, s)
	}
	return x
}

func (p *parser) atom(run tokens) ast.Expr {
	t, at := p.token(run), p.spanOf(run)
	switch {
	case t.Kind == scan.Name:
		return p.name(run)
	case t.Kind == scan.Number:
		return p.number(run)
	case t.Kind == scan.String:
		return p.string(run)
	case t.Kind == scan.Move:
		return &ast.String{At: at, Value: t.Text}
	case t.Is("none"):
		return &ast.None{At: at}
	}
	return &ast.Bool{At: at, Value: t.Is("true")}
}

func (p *parser) name(run tokens) *ast.Name {
	return &ast.Name{At: p.spanOf(run), Text: p.token(run).Text}
}

// words returns the tokens of a run that are not commas.
func (p *parser) words(run tokens) (words []ast.Word) {
	for i := range run {
		if t := p.token(run[i:]); !t.Is(",") {
			words = append(words, ast.Word{At: p.spanOf(run[i : i+1]), Text: t.Text})
		}
	}
	return words
}

func (p *parser) compound(c *compound) ast.Expr {
	at := p.spanOf(c.Tokens)
	switch {
	case c.Func != nil:
		return p.function(at, c.Func)
	case c.Grid != nil && c.Grid.Picture != nil:
		braces := p.token(c.Grid.Picture)
		return &ast.Grid{At: at, Kind: c.Grid.Kind, Picture: &diag.Span{Source: p.source, Start: braces.Start + 1, End: braces.End - 1}}
	}
	defer p.leave()
	if !p.enter(p.spanOf(c.Tokens[:1])) {
		return &ast.None{At: at}
	}
	switch p.token(c.Tokens).Text {
	case "(":
		if len(c.Tuple) == 1 && !p.endsInComma(c.Tokens) {
			return &ast.Paren{At: at, X: p.expr(c.Tuple[0])}
		}
		return &ast.Tuple{At: at, Items: p.exprs(c.Tuple)}
	case "[":
		return &ast.List{At: at, Items: p.exprs(c.List)}
	case "{":
		m := &ast.Map{At: at}
		for _, e := range c.Map {
			m.Keys, m.Values = append(m.Keys, p.expr(e.Key)), append(m.Values, p.expr(e.Value))
		}
		return m
	case "grid":
		return p.grid(at, c.Grid)
	case "load":
		return &ast.Load{At: at, Kind: c.Load.Kind, File: p.arithmetic(c.Load.File)}
	}
	s := c.Solve
	return &ast.Solve{At: at, Kind: s.Kind, On: p.arithmetic(s.On), To: p.arithmetic(s.To), Within: p.arithmetic(s.Within)}
}

// grid builds a board from its size or from data.
func (p *parser) grid(at ast.At, g *grid) ast.Expr {
	out := &ast.Grid{At: at, Kind: g.Kind, From: p.arithmetic(g.From)}
	if size := cmp.Or(g.Size, g.Bare); size != nil {
		out.Rows, out.Cols = p.arithmetic(size.Rows), p.arithmetic(size.Cols)
	}
	switch rows := out.Rows.(type) {
	case *ast.Tuple:
		p.fail(rows.At, "a size needs x between its rows and columns", "write grid 5 x 7 for 5 rows and 7 columns")
	case *ast.List, *ast.String:
		p.fail(ast.At(rows.Span()), "`from` is missing before the rows",
			"write grid "+cmp.Or(g.Kind, "robots")+" from "+advice.Quote(rows.Span()))
	}
	return out
}

func (p *parser) endsInComma(brackets tokens) bool {
	return p.token(brackets[len(brackets)-2:]).Is(",")
}

func (p *parser) function(at ast.At, f *function) *ast.Func {
	fn := &ast.Func{At: at, Body: p.block(f.Body)}
	for _, word := range p.words(f.Params) {
		fn.Params = append(fn.Params, &ast.Name{At: word.At, Text: word.Text})
	}
	return fn
}

func (p *parser) suffix(x ast.Expr, s *suffix) ast.Expr {
	own := p.spanOf(s.Tokens)
	at := join(x, own)
	if s.Field != nil {
		return &ast.Field{At: at, X: x, Name: p.words(s.Field)[0]}
	}
	defer p.leave()
	if !p.enter(p.spanOf(s.Tokens[:1])) {
		return x
	}
	if p.token(s.Tokens).Is("(") {
		if _, ok := x.(*ast.Solve); ok {
			p.fail(own, "`solve` is not a function, so it takes no parentheses", "write solve alone for the current board, or solve on b for another")
		}
		return &ast.Call{At: at, X: x, Args: p.exprs(s.Args)}
	}
	keys := p.exprs(s.Keys)
	switch {
	case s.Colon != nil:
		slice := &ast.Slice{At: at, X: x, High: p.expr(s.High), Step: p.expr(s.Step)}
		if len(keys) > 1 || p.tokens[index(s.Colon)-1].Is(",") {
			p.fail(own, "a slice takes one range, with no commas", "write xs[from:to]")
		} else if len(keys) == 1 {
			slice.Low = keys[0]
		}
		return slice
	case len(keys) == 0:
		p.fail(own, "an index is missing between [ and ]", "xs[0] is the first item, and push(xs, x) adds one")
		return x
	case len(keys) == 1 && !p.endsInComma(s.Tokens):
		return &ast.Index{At: at, X: x, Key: keys[0]}
	}
	return &ast.Index{At: at, X: x, Key: &ast.Tuple{At: join(keys[0], keys[len(keys)-1]), Items: keys}}
}
