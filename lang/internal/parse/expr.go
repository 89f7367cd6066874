package parse

import (
	"github.com/gridlang/gridlang/lang/ast"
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
func (p *parser) operand(o *operand, first tokens) (x ast.Expr) {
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
	case t.Start == t.End:
		return &ast.Bad{At: at} // a repair made it up
	case t.Kind == scan.Name:
		return p.name(t)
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

func (p *parser) name(t scan.Token) *ast.Name { return &ast.Name{At: p.tokenSpan(t), Text: t.Text} }

// word builds a single token, or returns the zero Word for one that is left out.
func (p *parser) word(run tokens) ast.Word {
	if len(run) == 0 {
		return ast.Word{}
	}
	return ast.Word{At: p.spanOf(run[:1]), Text: p.token(run).Text}
}

// words returns the tokens of a run that are not commas.
func (p *parser) words(run tokens) (words []ast.Word) {
	for i := range run {
		if !p.token(run[i:]).Is(",") {
			words = append(words, p.word(run[i:]))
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
		return p.grid(at, c.Grid)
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
		if c.ListLoops != nil {
			return p.listComprehension(at, c.List, c.ListLoops, "put the values in parentheses, as in [(a, b) for ...]")
		}
		return &ast.List{At: at, Items: p.exprs(c.List)}
	case "{":
		return p.braces(at, c.Map, c.MapLoops)
	case "grid":
		return p.grid(at, c.Grid)
	case "load":
		kind := p.word(c.Load.Kind)
		return &ast.Load{At: at, Kind: kind.Text, KindSpan: kind.Span(), File: p.arithmetic(c.Load.File)}
	case "solve":
		s, kind := c.Solve, p.word(c.Solve.Kind)
		return &ast.Solve{
			At: at, Kind: kind.Text, KindSpan: kind.Span(),
			On: p.arithmetic(s.On), To: p.arithmetic(s.To), By: p.word(s.By).Text, Within: p.arithmetic(s.Within),
		}
	}
	return p.fstring(at, c.FString, true)
}

func (p *parser) endsInComma(brackets tokens) bool {
	return p.token(brackets[len(brackets)-2:]).Is(",")
}

func (p *parser) function(at ast.At, f *function) *ast.Func {
	fn := &ast.Func{At: at}
	for _, param := range f.Params {
		name := p.name(p.token(param.Name))
		switch {
		case name.Text == "":
			continue // a repair made it up
		case param.Default != nil:
			fn.Defaults = append(fn.Defaults, p.expr(param.Default))
		case len(fn.Defaults) > 0:
			p.fail(name.At, "this parameter has no default, but the one before it has").
				WithHint("give it one too, or put those without a default first")
			fn.Defaults = append(fn.Defaults, &ast.Bad{At: ast.At{Source: p.source, Start: name.End, End: name.End}})
		}
		fn.Params = append(fn.Params, name)
	}
	fn.Body = p.block(f.Body)
	return fn
}

func (p *parser) suffix(x ast.Expr, s *suffix) ast.Expr {
	own := p.spanOf(s.Tokens)
	at := join(x, own)
	if s.Field != nil {
		return &ast.Field{At: at, X: x, Name: p.word(s.Field)}
	}
	defer p.leave()
	if !p.enter(p.spanOf(s.Tokens[:1])) {
		return x
	}
	if p.token(s.Tokens).Is("(") {
		if ast.Is[*ast.Solve](x) {
			p.fail(own, "`solve` is not a function, so it takes no parentheses").
				WithHint("write solve alone for the current board, or solve on b for another")
		}
		if s.Loops != nil {
			inside := p.spanOf(s.Tokens[1 : len(s.Tokens)-1])
			return &ast.Call{At: at, X: x, Args: []ast.Expr{p.listComprehension(inside, s.Args, s.Loops, besideArguments)}}
		}
		return &ast.Call{At: at, X: x, Args: p.exprs(s.Args)}
	}
	keys := p.exprs(s.Keys)
	switch {
	case s.Colon != nil:
		slice := &ast.Slice{At: at, X: x, High: p.expr(s.High), Step: p.expr(s.Step)}
		if len(keys) > 1 || p.tokens[index(s.Colon)-1].Is(",") {
			p.fail(own, "a slice takes one range, with no commas").WithHint("write xs[from:to]")
		} else if len(keys) == 1 {
			slice.Low = keys[0]
		}
		return slice
	case len(keys) == 0:
		p.fail(own, "an index is missing between [ and ]").WithHint("xs[0] is the first item, and push(xs, x) adds one")
		return x
	case len(keys) == 1 && !p.endsInComma(s.Tokens):
		return &ast.Index{At: at, X: x, Key: keys[0]}
	}
	return &ast.Index{At: at, X: x, Key: &ast.Tuple{At: join(keys[0], keys[len(keys)-1]), Items: keys}}
}
