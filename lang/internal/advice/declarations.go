package advice

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// declaration explains the heads of let, for, fn, test, exercise and include.
func declaration(m Mistake) *diag.Diagnostic {
	if open := m.bracket(m.At); m.isParameters(open) {
		return m.parameter()
	} else if open >= 0 {
		return nil
	}
	if m.before().Is("fn") || m.token(m.At-2).Is("fn") && m.before().Kind == scan.Name {
		return m.function()
	}
	switch first := m.first(); {
	case first.Is("let") && m.earlier("=") < 0:
		return m.let()
	case first.Is("for") && m.earlier("in") < 0:
		if m.token(m.Start+1).Is("(") && m.unexpected().Kind == scan.Block {
			return m.rewrite(m.at(m.Start+1, "a `for` loop takes no parentheses round it").WithHint(loopHint), "for %s { ... }", m.code(m.Start+2, m.At-1))
		}
		return m.here("`for` needs a name, `in`, and what to go through").WithHint("write for x in xs { ... }, or for i in range(n) { ... }")
	case first.Is("for") && named(m.unexpected(), "to"):
		return m.here("a `for` loop takes a range, not `to`").WithHint("the numbers from a to b are range(a, b + 1)")
	case first.Is("world") && m.At == m.Start+1:
		return MoveAsName(m.span(m.At, m.At+1))
	case first.Is("world") && m.At == m.Start+2:
		return m.here("a world needs its rules in braces, straight after its name").WithHint("write %s { ... }", m.code(m.Start, m.At))
	case first.Is("include"):
		return m.here("`include` needs a file's name as one plain string").WithHint(`write include "file.grid"`)
	case isAny(first, "test", "exercise") && m.At == m.Start+1:
		return m.here("%s needs a name in quotes", m.word(m.Start)).WithHint(`write %s "name" { ... }`, first.Text)
	case first.Is("test") && !m.ended() && !m.before().Closes():
		d := m.here("%s does not belong here", m.word(m.At)).WithHint(`write test "name" worth 2 hidden { ... }; worth and hidden may be left out`)
		return m.suggest(d, m.At, "worth", "hidden")
	}
	return nil
}

func (m Mistake) let() *diag.Diagnostic {
	name, t := m.code(m.Start+1, m.At), m.unexpected()
	switch {
	case m.At == m.Start+1:
		return m.here("`let` needs a name").WithHint(letHint)
	case m.ended():
		d := m.here("`let` needs a first value").WithHint(letHint)
		if m.isSound(compose("let %s = 0", name)) {
			d.WithHint("write let %s = 0, or let %[1]s = none", name)
		}
		return d
	case t.Is(","):
		return m.here("each variable needs a `let` and a value of its own").WithHint("write let a = 0; let b = 0, or let (a, b) = (0, 0)")
	case t.Is("=="):
		return m.rewrite(m.here("== compares, but `let` needs a single =").WithHint(letHint), "let %s = %s", name, m.code(m.At+1, m.End))
	case t.Is(":"), t.Kind == scan.Name && (isType(m.before().Text) || named(m.before(), "mut")):
		return m.here(typedMessage).WithHint(letHint)
	case t.Kind == scan.Assign:
		return m.offer(m.here("`let` makes a variable with a plain =").WithHint(letHint), "to change one, leave out let: %s", m.code(m.Start+1, m.End))
	case m.later("=") >= 0 && (t.Kind == scan.Name || t.Is("-")):
		return m.offer(m.here("a name is one word of letters, digits and _"), "write %s", compose("%s_%s", name, m.code(m.later("=")-1, m.later("="))))
	}
	return m.rewrite(m.here("= is missing after the name").WithHint(letHint), "let %s = ...", name)
}

func (m Mistake) function() *diag.Diagnostic {
	if m.unexpected().Kind == scan.Number {
		return m.here("a name cannot start with a digit").WithHint(functionHint)
	}
	if m.unexpected().Kind == scan.Name && m.before().Is("fn") {
		return m.here("a function inside an expression cannot have a name").WithHint("write fn(a, b) { ... }")
	}
	return m.here("a function needs parentheses for its parameters, even if it has none").WithHint(functionHint)
}

func (m Mistake) parameter() *diag.Diagnostic {
	switch t := m.unexpected(); {
	case m.earlier("=") > m.earlier(","):
		return nil // the mistake is in a default
	case t.Is("="):
		return m.here("a parameter's name is missing before =").WithHint("write fn name(a, b = 1) { ... }")
	case t.Is(":"), isType(m.before().Text):
		return m.here(typedMessage).WithHint(functionHint)
	case t.Kind == scan.Name:
		return m.here("a comma is missing between the parameters").WithHint(functionHint)
	case t.Is("("):
		return m.here("a parameter is one name").WithHint("take a tuple apart inside the function: let (row, col) = cell")
	}
	return m.here("a parameter must be a name, not %s", m.word(m.At)).WithHint(functionHint)
}

// NoMember explains a statement that a world cannot hold.
func NoMember(stmt ast.Stmt) *diag.Diagnostic {
	d := diag.New(stmt.Span(), "a world holds only `let` and `fn`")
	if assign, ok := stmt.(*ast.Assign); ok && assign.Op == "" {
		if name, ok := assign.Target.(*ast.Name); ok {
			return d.WithHint("write let %s = ...", Clip(name.Text))
		}
	}
	return d.WithHint("move this below the world's closing }, or into one of its functions")
}

// headerPart explains a line of an exercise's header.
func headerPart(m Mistake) *diag.Diagnostic {
	if !m.InHeader || m.unexpected().Kind == scan.Bad {
		return nil
	}
	if m.first().Is("test") {
		return m.at(m.Start, "a test stands after the exercise, not inside it").WithHint("close the exercise with } first")
	}
	if m.first().Kind != scan.Word {
		d := m.at(m.Start, "%s is no part of an exercise", m.word(m.Start)).WithHint("its parts are %s", msg.And(scan.ExerciseParts()))
		return m.suggest(d, m.Start, scan.ExerciseParts()...)
	}
	switch word := m.first().Text; word {
	case "forbid":
		return m.here("`forbid` needs words with commas between them").WithHint("write forbid solve, sorted")
	case "require":
		return m.here("`require` needs words with commas between them").WithHint("write require for, repeat; a submission must then use one of them")
	case "budget":
		return m.here("`budget` needs one plain number").WithHint("write budget 5_000_000")
	case "limit":
		return m.here("`limit` needs one plain number").WithHint("write limit 8")
	case "provide", "given", "starter", "model":
		return m.here("`%s` needs its code in braces", word).WithHint("write %s { ... }", word)
	default:
		return m.here("`%s` needs one string", word).WithHint(`write %s "...", or use """ for several lines`, word)
	}
}
