package parse

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/internal/advice"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

func (s *let) build(p *parser, at ast.At) ast.Stmt {
	return &ast.Let{At: at, Target: p.declared("let", s.Target), Value: p.expr(s.Value)}
}

func (s *funcDecl) build(p *parser, at ast.At) ast.Stmt {
	name, fn := p.name(p.token(s.Name)), p.function(at, s.Func)
	if name.Text == "" {
		return &ast.Bad{At: at, Parts: []ast.Node{fn}}
	}
	return &ast.FuncDecl{At: at, Name: name, Func: fn}
}

func (s *exprOrAssign) build(p *parser, at ast.At) ast.Stmt {
	left := p.expr(s.Left)
	switch first := p.tokens[0]; x := left.(type) {
	case *ast.Conditional:
		if first.Is("grid") || first.Is("load") || first.Is("solve") {
			code := fmt.Sprintf("if %s { %s } else { %s }", advice.Quote(x.Cond.Span()), advice.Quote(x.Then.Span()), advice.Quote(x.Else.Span()))
			if p.probing || !p.wantsError(first.Start) || !parses(code) {
				code = "if condition { ... } else { ... }"
			}
			p.fail(p.span(0, 0), "a statement that starts with `%s` cannot be a conditional", first.Text).WithHint("write %s", code)
		}
	case *ast.Compare:
		if d := advice.GenericType(x); d != nil {
			p.report(d)
		}
	}
	if s.Op == nil {
		return &ast.ExprStmt{At: at, X: left}
	}
	op := strings.TrimSuffix(p.token(s.Op).Text, "=")
	return &ast.Assign{At: at, Target: p.target(left, op+"="), Op: op, Value: p.expr(s.Value)}
}

func (s *ifElse) build(p *parser, at ast.At) ast.Stmt {
	out := &ast.If{At: at}
	for _, b := range s.Branches {
		out.Conds, out.Bodies = append(out.Conds, p.expr(b.Cond)), append(out.Bodies, p.block(b.Body))
	}
	out.Else = p.block(s.Else)
	return out
}

func (s *forIn) build(p *parser, at ast.At) ast.Stmt {
	return &ast.For{At: at, Target: p.declared("for", s.Targets...), Items: p.expr(s.Items), Body: p.block(s.Body)}
}

func (s *keyworded) build(p *parser, at ast.At) ast.Stmt {
	word, operand := p.tokens[0].Text, p.expr(cmp.Or(s.Head, s.Optional, s.Needed))
	switch word {
	case "while":
		return &ast.While{At: at, Cond: operand, Body: p.block(s.Body)}
	case "repeat":
		return &ast.Repeat{At: at, Count: operand, Body: p.block(s.Body)}
	case "record":
		return &ast.Record{At: at, File: operand, Body: p.block(s.Body)}
	case "return":
		return &ast.Return{At: at, Value: operand}
	case "show":
		return &ast.Show{At: at, Board: p.notCalled(word, operand)}
	case "shuffle":
		return &ast.Shuffle{At: at, Count: p.notCalled(word, operand)}
	case "seed":
		return &ast.Seed{At: at, Value: operand}
	case "save":
		return &ast.Save{At: at, File: operand}
	case "break":
		return &ast.Break{At: at}
	}
	return &ast.Continue{At: at}
}

// notCalled returns the operand of a statement such as show, and reports it if it is the () of a call.
func (p *parser) notCalled(word string, x ast.Expr) ast.Expr {
	if tuple, ok := x.(*ast.Tuple); ok && len(tuple.Items) == 0 {
		p.fail(tuple.At, "`%s` is not a function, so it takes no parentheses", word).WithHint("write just %s", word)
	}
	return x
}

func (s *include) build(p *parser, at ast.At) ast.Stmt {
	p.atTopLevel()
	return &ast.Include{At: at, File: p.string(s.File)}
}

// atTopLevel checks the place of the statement that is being built.
func (p *parser) atTopLevel() {
	if p.depth > 0 {
		p.fail(p.span(0, 0), "`%s` can only stand at the top level of a script", p.tokens[0].Text).
			WithHint("move it out of the braces round it")
	}
}

func (s *world) build(p *parser, at ast.At) ast.Stmt {
	if p.depth != p.scriptDepth {
		p.atTopLevel()
	}
	out := &ast.World{At: at, Name: p.word(s.Name), Body: p.block(s.Body)}
	for _, stmt := range out.Body.Stmts {
		if !ast.Is[*ast.Let](stmt) && !ast.Is[*ast.FuncDecl](stmt) {
			p.report(advice.NoMember(stmt))
		}
	}
	return out
}

func (s *place) build(p *parser, at ast.At) ast.Stmt {
	thing := p.word(s.Thing)
	return &ast.Place{
		At: at, Thing: singular(thing), ThingSpan: thing.Span(), Literal: p.cellLiteral(s.Literal),
		Facing: p.expr(s.Facing), Cells: p.exprs(s.Cells),
	}
}

// singular returns the word for what is placed or scattered; in the singular, if it is a keyword.
func singular(thing ast.Word) string { return cmp.Or(scan.ThingWords[thing.Text], thing.Text) }

// cellLiteral builds the character or the int that is placed or scattered, if there is one.
func (p *parser) cellLiteral(o *operand) ast.Expr {
	if o == nil {
		return nil
	}
	x := p.chain(o)
	switch x := x.(type) {
	case *ast.String, *ast.Int:
		return x
	case *ast.Unary:
		if n, ok := x.X.(*ast.Int); ok && x.Op == "-" && n.Value >= 0 {
			return &ast.Int{At: x.At, Value: -n.Value}
		}
	}
	p.fail(ast.At(x.Span()), "`%s` takes a character in quotes or an int, written out", p.tokens[0].Text).
		WithHint("for a value that is worked out, write board = put(board, cell, value)")
	return &ast.Bad{At: ast.At(x.Span()), Parts: []ast.Node{x}}
}

func (s *remove) build(p *parser, at ast.At) ast.Stmt {
	return &ast.Remove{At: at, Cells: p.exprs(s.Cells)}
}

func (s *scatter) build(p *parser, at ast.At) ast.Stmt {
	thing := p.word(s.Thing)
	return &ast.Scatter{At: at, Count: p.expr(s.Count), Thing: singular(thing), ThingSpan: thing.Span(), Literal: p.cellLiteral(s.Literal)}
}

func (s *watch) build(p *parser, at ast.At) ast.Stmt {
	return &ast.Watch{At: at, Body: p.block(s.Body)}
}

func (s *motion) build(p *parser, at ast.At) ast.Stmt {
	if s.Words == nil && s.Moves == nil {
		return &ast.Step{At: at, View: s.View, Count: p.notCalled("step", p.expr(s.Count))}
	}
	words := p.words(s.Words)
	if n := len(words); n > 0 && strings.HasSuffix(words[n-1].Text, "E") {
		last := &words[n-1]
		if last.Text, last.End = strings.TrimSuffix(last.Text, "E"), last.End-1; last.Text == "" {
			words = words[:n-1]
		}
	}
	return &ast.Apply{At: at, View: s.View, Words: words, Moves: p.expr(s.Moves)}
}

func (s *expect) build(p *parser, at ast.At) ast.Stmt {
	cond := p.expr(s.Cond)
	if tuple, ok := cond.(*ast.Tuple); ok {
		p.fail(tuple.At, "`expect` is not a function, so it takes no parentheses").WithHint(`write expect a == b, "message"`)
	}
	return &ast.Expect{At: at, Cond: cond, Message: p.expr(s.Message)}
}

func (s *test) build(p *parser, at ast.At) ast.Stmt {
	p.atTopLevel()
	out := &ast.Test{At: at, Name: p.string(s.Name), Worth: 1, Hidden: s.Hidden}
	if s.Worth != nil {
		out.Worth = p.wholeNumber(s.Worth, "a test's worth").Value
	}
	out.Body = p.block(s.Body)
	return out
}

func (s *exercise) build(p *parser, at ast.At) ast.Stmt {
	p.atTopLevel()
	out := &ast.Exercise{At: at, Title: p.string(s.Title)}
	if p.sawExercise {
		p.fail(out.Title.At, "a file can hold only one exercise").WithHint("move this one to a file of its own")
	}
	p.sawExercise = true
	return p.header(out, p.token(s.Parts))
}
