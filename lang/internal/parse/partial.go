package parse

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// Partial returns the errors of Parse, along with a tree of as much as can be made out.
//
// A script with errors is read a second time, leniently. A broken statement is
// first repaired, if a few edits of its tokens make it match: most half-typed
// ones lack only an operand, a closing bracket or a block. Failing that, its
// names and blocks are salvaged.
func Partial(source *diag.Source) (*ast.File, diag.List) {
	file, script, errs := Parse(source)
	if errs != nil {
		file = (&parser{source: source, lenient: true}).file(script)
	}
	return file, errs
}

// These bound the search for repairs, which in a file that is no script at all would be long and useless.
const (
	maxRepairs      = 30 // statements in a script
	maxEdits        = 4  // in a statement
	maxRepairTokens = 300
)

// edit replaces some tokens, from the first that does not fit, with others that take no room.
type edit struct {
	drop   int
	insert []scan.Token
}

// edits are tried in this order, and the first of those that get furthest wins.
var edits = func() []edit {
	hole := scan.Token{Kind: scan.Name}
	punct := func(text string) scan.Token { return scan.Token{Kind: scan.Punct, Text: text} }
	return []edit{
		{insert: []scan.Token{hole}},
		{insert: []scan.Token{{Kind: scan.Block}}},
		{insert: []scan.Token{punct(")")}},
		{insert: []scan.Token{punct("("), punct(")")}},
		{insert: []scan.Token{{Kind: scan.Assign, Text: "="}, hole}},
		{insert: []scan.Token{{Kind: scan.Logical, Text: "in"}, hole}},
		{insert: []scan.Token{{Kind: scan.Infix, Text: "else"}, hole}},
		{insert: []scan.Token{punct(",")}},
		{drop: 1, insert: []scan.Token{hole}},
		{drop: 1},
	}
}()

// repair edits the statement's tokens until they match, and returns the match. If it cannot, it leaves them alone.
func (p *parser) repair(failed match) match {
	if p.repairs++; p.repairs > maxRepairs || len(p.tokens) > maxRepairTokens {
		return failed
	}
	statement := slices.Clone(p.tokens)
	for i, t := range statement {
		if t.Kind == scan.Missing && (t.Text == `"` || t.Text == "'") {
			statement[i].Kind = scan.FStringEnd
		} else if t.Kind == scan.Missing {
			statement[i].Kind = scan.Punct
		}
	}
	m := matchStatement(statement)
	for range maxEdits {
		if m.line == nil && m.reach > 0 {
			statement, m = bestEdit(statement, m)
		}
	}
	if m.line != nil {
		p.tokens = statement
	}
	return m
}

// bestEdit returns a statement after the edit that leaves the fewest of its tokens unmatched.
func bestEdit(statement []scan.Token, failed match) (best []scan.Token, bestMatch match) {
	best, bestMatch = statement, failed
	at, fewest := failed.reach, len(statement)+1
	for _, e := range edits {
		if e.drop > 0 && (at == len(statement) || statement[at].Kind == scan.Block) {
			continue
		}
		edited := slices.Concat(statement[:at], e.insert, statement[at+e.drop:])
		for i := range e.insert {
			edited[at+i].Start, edited[at+i].End = statement[at-1].End, statement[at-1].End
		}
		m := matchStatement(edited)
		if m.line != nil {
			return edited, m
		}
		if left := len(edited) - m.reach; m.reach >= at+len(e.insert) && left < fewest {
			best, bestMatch, fewest = edited, m, left
		}
	}
	return best, bestMatch
}

// salvage builds what it can of a statement that does not match: the names that
// it declares, those that it uses, and its blocks.
func (p *parser) salvage(at ast.At) ast.Stmt {
	first := p.tokens[0]
	// A declaration's own names come before its first =, in, or block.
	head := slices.IndexFunc(p.tokens, func(t scan.Token) bool {
		return t.Kind == scan.Block || t.Is("in") || t.Kind == scan.Assign && first.Is("let")
	})
	if head < 0 {
		head = len(p.tokens)
	}
	names := p.bad(p.tokens[:head], 0).Parts // the head has no blocks
	named := len(names) > 0 && names[0].Span().Start == p.tokens[min(1, head-1)].Start
	rest := p.tokens[head:]
	switch {
	case first.Is("let") && len(names) > 0:
		return &ast.Let{At: at, Target: tupleOf(names), Value: p.bad(rest, at.End)}
	case first.Is("for") && len(names) > 0:
		items, body := p.splitBody(rest, at.End)
		return &ast.For{At: at, Target: tupleOf(names), Items: items, Body: body}
	case first.Is("fn") && named:
		_, body := p.splitBody(rest, at.End)
		fn := &ast.Func{At: at, Body: body}
		for i, t := range p.tokens[:head] {
			if t.Kind == scan.Name && (p.tokens[i-1].Is("(") || p.tokens[i-1].Is(",")) {
				fn.Params = append(fn.Params, p.name(t))
			}
		}
		return &ast.FuncDecl{At: at, Name: p.name(p.tokens[1]), Func: fn}
	case first.Is("exercise") && len(rest) > 0 && rest[0].Kind == scan.Block:
		untitled := &ast.String{At: ast.At{Source: p.source, Start: first.End, End: first.End}}
		return p.header(&ast.Exercise{At: at, Title: untitled}, rest[0])
	case first.Is("world") && named:
		_, body := p.splitBody(rest, at.End)
		return &ast.World{At: at, Name: ast.Word{At: p.span(1, 1), Text: p.tokens[1].Text}, Body: body}
	}
	return p.bad(p.tokens, at.End)
}

// splitBody builds the last block among tokens that reach up to the offset end,
// and the tokens before it. If there is no block, it makes up an empty one.
func (p *parser) splitBody(tokens []scan.Token, end int) (*ast.Bad, *ast.Block) {
	for i, t := range slices.Backward(tokens) {
		if t.Kind == scan.Block {
			return p.bad(tokens[:i], t.Start), p.blockOf(t)
		}
	}
	return p.bad(tokens, end), &ast.Block{At: ast.At{Source: p.source, Start: end, End: end}}
}

// bad builds the names and blocks among tokens that reach up to the offset end.
func (p *parser) bad(tokens []scan.Token, end int) *ast.Bad {
	out := &ast.Bad{At: ast.At{Source: p.source, Start: end, End: end}}
	if len(tokens) > 0 {
		out.Start = tokens[0].Start
	}
	for i, t := range tokens {
		if t.Kind == scan.Block {
			out.Parts = append(out.Parts, p.blockOf(t))
		} else if t.Kind == scan.Name && (i == 0 || !tokens[i-1].Is(".")) { // a field is no variable
			out.Parts = append(out.Parts, p.name(t))
		}
	}
	return out
}

// tupleOf returns a target that declares each of names.
func tupleOf(names []ast.Node) ast.Expr {
	tuple := &ast.Tuple{At: join(names[0], names[len(names)-1])}
	for _, name := range names {
		tuple.Items = append(tuple.Items, name.(*ast.Name))
	}
	if len(names) == 1 {
		return tuple.Items[0]
	}
	return tuple
}
