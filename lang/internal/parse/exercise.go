package parse

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file builds the header of an exercise from its parts.

// header fills in an exercise from the parts in its braces.
func (p *parser) header(out *ast.Exercise, brace scan.Token) ast.Stmt {
	seen := map[string]bool{}
	p.inBraces(brace, func(start, end int) {
		p.eachLine(start, end, true, func(l *line, _ ast.At) {
			if l == nil {
				return
			}
			word := p.token(l.Part.Tokens).Text
			if seen[word] && word != "hint" && word != "forbid" && word != "require" {
				p.fail(p.spanOf(l.Part.Tokens[:1]), "this exercise already has a %s", word).
					WithHint("only hint, forbid and require may be given more than once")
			}
			seen[word] = true
			l.Part.addTo(out, word, p)
		})
	})
	return out
}

func (s *part) addTo(out *ast.Exercise, word string, p *parser) {
	switch word {
	case "task":
		out.Task = p.string(s.Text)
	case "hint":
		out.Hints = append(out.Hints, p.string(s.Text))
	case "debrief":
		out.Debrief = p.string(s.Text)
	case "forbid":
		out.Forbid = append(out.Forbid, p.words(s.Words)...)
	case "require":
		out.Require = append(out.Require, p.words(s.Words))
	case "given":
		out.Given = p.block(s.Body)
	case "budget":
		if out.Budget = p.wholeNumber(s.Number, "a budget"); out.Budget.Value == 0 {
			p.fail(out.Budget.At, "a budget must be at least 1").WithHint("leave it out to get the usual one")
		}
	case "limit":
		if out.Limit = p.wholeNumber(s.Number, "a limit"); out.Limit.Value == 0 {
			p.fail(out.Limit.At, "a limit must be at least 1").WithHint("leave it out to allow any length")
		}
	case "provide":
		out.Provide = p.block(s.Body)
		for _, stmt := range out.Provide.Stmts {
			if !ast.Is[*ast.FuncDecl](stmt) && !ast.Is[*ast.Bad](stmt) {
				p.fail(ast.At(stmt.Span()), "provide holds only functions").WithHint("move this below the exercise, where they can use it too")
			}
		}
	case "starter":
		out.Starter = p.innerScript(s.Body)
	case "model":
		out.Model = p.innerScript(s.Body)
	}
}

// innerScript reads a starter or a model. It is a script of its own, so it may declare worlds.
func (p *parser) innerScript(brace tokens) *ast.Block {
	defer func(outer int) { p.scriptDepth = outer }(p.scriptDepth)
	p.scriptDepth = p.depth + 1
	return p.block(brace)
}
