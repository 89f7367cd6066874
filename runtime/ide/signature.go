package ide

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Signature is one way to call a function.
type Signature struct {
	Label  string   // as in "log(number[, base])"
	Params [][2]int // where each parameter starts and ends in Label
	Active int      // the parameter that is being typed; len(Params) if there are too many arguments
}

// Call is the help for a call that is being typed.
type Call struct {
	Signatures []Signature
	Best       int    // the first of them that has room for the arguments so far
	Summary    string // plain text; may be empty
}

// CallAt returns the help for the innermost call whose parentheses hold an offset.
func (d *Document) CallAt(offset int) (Call, bool) {
	b, argument := d.calleeAt(offset)
	if b == nil {
		return Call{}, false
	}
	var call Call
	if fn := d.functionOf(b); fn != nil {
		s := signatureOf(b.Name, fn)
		s.Active = min(argument, len(s.Params))
		call = Call{Signatures: []Signature{s}, Summary: commentOn(b.Decl().Span())}
	} else if e, ok := d.manual().Lookup(manual.Function, b.Name); ok && b.Scope == resolve.Builtin {
		call.Summary = d.say(e.Brief())
		for _, params := range e.Calls {
			s := Signature{Active: min(argument, len(params))}
			if s.Label, s.Params = params.Form(e.Name); params.IsOpenEnded() {
				s.Active = min(argument, len(params)-1)
			}
			call.Signatures = append(call.Signatures, s)
		}
	}
	call.Best = max(0, slices.IndexFunc(call.Signatures, func(s Signature) bool { return s.Active < len(s.Params) }))
	return call, call.Signatures != nil
}

// calleeAt returns the function in whose arguments an offset lies, or nil, and how many arguments come before it.
// It reads tokens, since a call that is being typed seldom parses.
func (d *Document) calleeAt(offset int) (callee *resolve.Binding, argument int) {
	tokens, start := d.tokensBefore(offset), d.statementStart(offset)
	depth := 0
	for i := len(tokens) - 1; i > 0 && tokens[i].Start > start; i-- {
		switch t := tokens[i]; {
		case t.closes():
			depth++
		case depth > 0 && t.opens():
			depth--
		case depth > 0:
		case t.is(","):
			argument++
		case t.is("(") && tokens[i-1].Class == lang.Name:
			if i > 1 && tokens[i-2].is("fn") {
				return nil, 0
			}
			return d.bindingOf(tokens[i-1]), argument
		case t.opens(), t.Class == lang.Keyword && t.is("for"):
			argument = 0 // those commas were a tuple's, a list's or a loop's
		}
	}
	return nil, 0
}

// statementStart returns where the statement starts that is being typed at an offset. A bracket
// that is open before that is no concern of it: it was left unclosed, or holds the function that it is in.
func (d *Document) statementStart(offset int) (start int) {
	stmts := d.analysis.File.Stmts
	for _, node := range d.path(offset - 1) {
		if block, ok := node.(*ast.Block); ok && offset < block.End {
			start, stmts = block.Start, block.Stmts
		}
	}
	for _, stmt := range stmts {
		if stmt.Span().Start < offset {
			start = stmt.Span().Start
		}
	}
	return start
}

func signatureOf(name string, fn *ast.Func) (s Signature) {
	params := resolve.ParamNames(fn)
	for i, value := range fn.Defaults {
		params[fn.Required()+i] += " = " + strings.Join(strings.Fields(value.Span().Text()), " ")
	}
	s.Label, s.Params = manual.Call(params).Form(name)
	return s
}
