package parse

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
)

const besideArguments = "put the values in parentheses, as in f((a, b) for ...); beside other arguments, write f(a, [b for ...])"

// braces builds a map, a set, or a comprehension that makes either.
func (p *parser) braces(at ast.At, entries []*entry, l *loops) ast.Expr {
	isMap := len(entries) == 0 || slices.ContainsFunc(entries, func(e *entry) bool { return e.Value != nil })
	var keys, values []ast.Expr
	for _, e := range entries {
		key, value := p.expr(e.Key), p.expr(e.Value)
		if isMap && value == nil {
			end := ast.At{Source: p.source, Start: key.Span().End, End: key.Span().End}
			p.fail(end, "a map needs : and a value after each key").WithHint(`write {"key": 1}; a set has no : at all, as in {1, 2}`)
			value = &ast.Bad{At: end}
		}
		keys, values = append(keys, key), append(values, value)
	}
	switch {
	case l == nil && isMap:
		return &ast.Map{At: at, Keys: keys, Values: values}
	case l == nil:
		return &ast.Set{At: at, Items: keys}
	case !p.followsOneItem(l, len(entries), "write {k: v for ...} for a map, and {(a, b) for ...} for a set of pairs"):
		return &ast.Bad{At: at}
	case isMap:
		return &ast.Comprehension{At: at, Makes: ast.MakesMap, Key: keys[0], Value: values[0], Clauses: p.clauses(l)}
	}
	return &ast.Comprehension{At: at, Makes: ast.MakesSet, Value: keys[0], Clauses: p.clauses(l)}
}

// listComprehension builds a comprehension in square brackets, or in those of a call.
func (p *parser) listComprehension(at ast.At, items []*expr, l *loops, severalHint msg.Text) ast.Expr {
	if !p.followsOneItem(l, len(items), severalHint) {
		return &ast.Bad{At: at}
	}
	return &ast.Comprehension{At: at, Makes: ast.MakesList, Value: p.expr(items[0]), Clauses: p.clauses(l)}
}

// followsOneItem checks that a comprehension's first for has one item before it, and no comma.
func (p *parser) followsOneItem(l *loops, items int, severalHint msg.Text) bool {
	switch word := index(l.Clauses[0].Tokens); {
	case items == 0:
		p.fail(p.span(word, word), "a value is missing before `for`").WithHint("write [x * x for x in xs]")
	case items > 1:
		p.fail(p.span(word, word), "a comprehension has one value before its `for`").WithHint(severalHint)
	case p.tokens[word-1].Is(","):
		p.fail(p.span(word-1, word-1), "a comma does not belong before `for`").WithHint("delete it").WithReplacement("")
	default:
		return true
	}
	return false
}

// clauses builds the clauses of a comprehension. Each lies inside those before it, and so counts as nesting.
func (p *parser) clauses(l *loops) (list []*ast.Clause) {
	defer func(depth int) { p.depth = depth }(p.depth)
	for _, c := range l.Clauses {
		clause := &ast.Clause{At: p.spanOf(c.Tokens)}
		if c.Targets != nil {
			clause.Target = p.declared("for", c.Targets...)
		}
		clause.X = p.chain(c.X.Operands...)
		if list = append(list, clause); !p.enter(p.spanOf(c.Tokens[:1])) {
			break
		}
	}
	return list
}
