package advice

import (
	"cmp"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file has the most general rules: a value, an operator or a block that is missing, or one too many.

// misplacedAssign explains = where no assignment can be.
func misplacedAssign(m Mistake) *diag.Diagnostic {
	switch t := m.unexpected(); {
	case t.Kind != scan.Assign, m.afterParameters():
		return nil
	case m.wantsOperand() && m.At > m.Start:
		return m.at(m.At-1, "%s cannot follow %s", t.Text, m.word(m.At-1)).
			WithHint("operators such as ==, <= and += have no space inside")
	case m.wantsOperand():
		return nil
	case m.token(m.bracket(m.At)).Is("{") && m.earlier(":") <= m.earlier(","):
		return m.here("a map has : between a key and its value").WithHint(`write {"key": 1}`)
	case m.earlier("=") >= 0 && t.Is("="):
		return m.here("a statement can assign only once").WithHint("put each assignment on a line of its own; to compare, write ==")
	case t.Is("="):
		return m.here("= assigns, but a comparison is needed here").WithHint("write == to compare").WithReplacement("==")
	}
	return m.here("%s makes a statement of its own", m.unexpected().Text).WithHint("put it on a line by itself")
}

// missingOperand explains a place where a value should stand and none does.
func missingOperand(m Mistake) *diag.Diagnostic {
	t, before := m.unexpected(), m.before()
	switch {
	case before.Is("."):
		if t.Kind == scan.Number {
			return m.here("a field's name cannot be a number").WithHint("an item is taken with brackets: xs[%s]", Clip(t.Text))
		}
		return m.at(m.At-1, "a field's name is missing after the dot")
	case !m.wantsOperand():
		return nil
	case m.At == m.Start:
		d := m.here("a statement cannot start with %s", m.word(m.At))
		if t.Kind == scan.Arithmetic || t.Kind == scan.Logical || t.Is(".") {
			d.WithHint("to go on over several lines, end the line before with the operator, or put the whole in parentheses")
		}
		return d
	case t.Kind == scan.Keyword:
		return m.here("%s starts a statement, so it cannot stand inside one", m.word(m.At)).WithHint("put it on a line of its own")
	case !m.ended() && isAny(before, "(", "[", "{", ","):
		return m.here("a value is missing before %s", m.word(m.At))
	}
	if before.Kind == scan.Assign && m.ended() {
		return m.at(m.At-1, "a value is missing after %s", m.word(m.At-1)).WithHint("it must start on the same line")
	}
	return m.missingAfter(m.At - 1)
}

// blockAsMap explains a block that stands where a value was expected, and so was read as a map.
func blockAsMap(m Mistake) *diag.Diagnostic {
	brace := m.Start
	for brace < m.End && m.next(brace) < m.At {
		brace = m.next(brace)
	}
	t, next := m.token(brace), m.token(m.next(brace))
	if !takesBlock(m.first()) || t.Kind != scan.Punct || !t.Is("{") || next.Kind == scan.Block || next.Kind == scan.Logical ||
		m.holdsItems(brace) {
		return nil // there is no such brace, or it does hold a map or a set
	}
	return m.missingAfter(brace - 1)
}

// holdsItems reports whether braces were read whole as a map or a set, and do not look like a block of one statement.
func (m Mistake) holdsItems(brace int) bool {
	if m.At <= m.token(brace).Match {
		return false
	}
	m.At = m.token(brace).Match
	return m.earlier(":", ",", "for") >= 0 || m.At > brace+1 && m.token(brace-1).Is("in") && !m.before().Is(")")
}

// operands says, for each word that needs a particular sort of value after it, that this is missing.
var operands = map[string]struct{ missing, hint msg.Text }{
	"if":     {"a condition is missing after %s", "write one such as n < 3"},
	"while":  {"a condition is missing after %s", "write one such as n < 3"},
	"expect": {"a condition is missing after %s", "write one such as n < 3"},
	"repeat": {"a count is missing after %s", "write repeat 3 { ... }, or while true { ... } to go on for ever"},
	"seed":   {"a number is missing after %s", "write seed 7"},
	"save":   {"a file's name is missing after %s", `write save "board.svg"`},
	"record": {"a file's name is missing after %s", `write record "run.gif" { ... }`},
	"x":      {"the number of columns is missing after %s", "write grid 5 x 7, or grid 5 for a square"},
}

// missingAfter explains what is lacking after the word or the mark at i.
func (m Mistake) missingAfter(i int) *diag.Diagnostic {
	operand := operands[m.token(i).Text]
	return m.at(i, cmp.Or(operand.missing, "a value is missing after %s"), m.word(i)).WithHint(operand.hint)
}

// afterParameters reports whether the unexpected token stands where a function's block should.
func (m Mistake) afterParameters() bool {
	return m.before().Closes() && m.isParameters(m.before().Match)
}

// missingBlock explains a head such as if a == 1 that no block follows.
func missingBlock(m Mistake) *diag.Diagnostic {
	switch {
	case m.afterParameters() && !m.first().Is("fn"):
		return m.here("a function needs its body in braces").WithHint(lambdaHint)
	case !m.afterParameters() && (!takesBlock(m.first()) || m.afterBlock()):
		return nil
	case m.unexpected().Is(","):
		return m.here("a comma does not belong here").WithHint("join conditions with `and` or `or`")
	case startsValue(m.unexpected()) && m.later("{") >= 0 && !m.before().Is("else"):
		return m.here("an operator is missing before %s", m.word(m.At))
	}
	return m.needsBlock(m.here("a block in braces is missing here"))
}

// usages has the hint for each statement to which people tend to add words.
var usages = map[string]msg.Text{
	"step":     "write step, or step 4",
	"show":     "write show, or show b for another board; print(a, b) shows any values",
	"shuffle":  "write shuffle, or shuffle 20",
	"seed":     "write seed 7",
	"save":     `write save "board.svg"`,
	"place":    "write one kind of thing at a time: place nuts at (0, 1), (2, 2)",
	"scatter":  "write one kind of thing at a time: scatter 5 nuts",
	"break":    "write just break",
	"continue": "write just continue",
}

// extraTokens explains a whole statement with more after it.
func extraTokens(m Mistake) *diag.Diagnostic {
	switch t := m.unexpected(); {
	case m.ended():
		return m.here("this statement ends too soon")
	case t.Kind == scan.Block:
		return m.here("the statement before this { takes no block").WithHint("blocks follow if, else, while, for, repeat, fn, record and watch")
	case t.Kind == scan.Picture:
		return m.atStart(1, "a picture comes straight after `grid` and a kind").WithHint("write grid nuts { L.# }")
	case t.Is(":") && m.after().Kind == scan.Name && m.later("=") >= 0:
		return m.rewrite(m.here(typedMessage).WithHint(letHint), "let %s %s", m.code(m.Start, m.At), m.code(m.later("="), m.End))
	case t.Kind == scan.Keyword && !t.Is("else"), m.before().Closes() && t.Kind == scan.Name, t.Kind == scan.Name && isAny(m.after(), "=", "("):
		return m.runOn(m.At)
	case m.first().Kind == scan.Keyword && usages[m.first().Text] != "":
		return m.here("%s does not belong in this statement", m.word(m.At)).WithHint(usages[m.first().Text])
	case startsValue(t) && m.before().Kind != scan.Keyword:
		return m.here("an operator is missing before %s", m.word(m.At))
	}
	return m.here("%s does not belong here", m.word(m.At))
}

// runOn returns the error for a second statement that starts at token i, with nothing to part it from the first.
func (m Mistake) runOn(i int) *diag.Diagnostic {
	return m.at(i, "a new statement cannot start here").WithHint("put it on a line of its own, or put ; before it")
}
