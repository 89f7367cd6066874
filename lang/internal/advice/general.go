package advice

import (
	"fmt"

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
		return m.at(m.At-1, fmt.Sprintf("%s cannot follow %s", t.Text, m.word(m.At-1)), "operators such as ==, <= and += have no space inside")
	case m.wantsOperand():
		return nil
	case m.token(m.bracket(m.At)).Is("{") && m.earlier(":") <= m.earlier(","):
		return m.here("a map has : between a key and its value", `write {"key": 1}`)
	case m.earlier("=") >= 0 && t.Is("="):
		return m.here("a statement can assign only once", "put each assignment on a line of its own; to compare, write ==")
	case t.Is("="):
		return m.here("= assigns, but a comparison is needed here", "write == to compare")
	}
	return m.here(m.unexpected().Text+" makes a statement of its own", "put it on a line by itself")
}

// missingOperand explains a place where a value should stand and none does.
func missingOperand(m Mistake) *diag.Diagnostic {
	t, before := m.unexpected(), m.before()
	switch {
	case before.Is("."):
		if t.Kind == scan.Number {
			return m.here("a field's name cannot be a number", "an item is taken with brackets: xs["+Clip(t.Text)+"]")
		}
		return m.at(m.At-1, "a field's name is missing after the dot", "")
	case !m.wantsOperand():
		return nil
	case m.At == m.Start:
		hint := ""
		if t.Kind == scan.Arithmetic || t.Kind == scan.Logical || t.Is(".") {
			hint = "to go on over several lines, end the line before with the operator, or put the whole in parentheses"
		}
		return m.here("a statement cannot start with "+m.word(m.At), hint)
	case t.Kind == scan.Keyword:
		return m.here(m.word(m.At)+" starts a statement, so it cannot stand inside one", "put it on a line of its own")
	case !m.ended() && isAny(before, "(", "[", "{", ","):
		return m.here("a value is missing before "+m.word(m.At), "")
	}
	if before.Kind == scan.Assign && m.ended() {
		return m.at(m.At-1, "a value is missing after "+m.word(m.At-1), "it must start on the same line")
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

func (m Mistake) missingAfter(i int) *diag.Diagnostic {
	what, hint := operandOf(m.token(i).Text)
	return m.at(i, what+" is missing after "+m.word(i), hint)
}

// operandOf says what follows a word or a mark, and gives a hint.
func operandOf(word string) (what, hint string) {
	switch word {
	case "if", "while", "expect":
		return "a condition", "write one such as n < 3"
	case "repeat":
		return "a count", "write repeat 3 { ... }, or while true { ... } to go on for ever"
	case "seed":
		return "a number", "write seed 7"
	case "save":
		return "a file's name", `write save "board.svg"`
	case "record":
		return "a file's name", `write record "run.gif" { ... }`
	case "x":
		return "the number of columns", "write grid 5 x 7, or grid 5 for a square"
	}
	return "a value", ""
}

// afterParameters reports whether the unexpected token stands where a function's block should.
func (m Mistake) afterParameters() bool {
	return m.before().Closes() && m.isParameters(m.before().Match)
}

// missingBlock explains a head such as if a == 1 that no block follows.
func missingBlock(m Mistake) *diag.Diagnostic {
	switch {
	case m.afterParameters() && !m.first().Is("fn"):
		return m.here("a function needs its body in braces", lambdaHint)
	case !m.afterParameters() && (!takesBlock(m.first()) || m.afterBlock()):
		return nil
	case m.unexpected().Is(","):
		return m.here("a comma does not belong here", "join conditions with `and` or `or`")
	case startsValue(m.unexpected()) && m.later("{") >= 0 && !m.before().Is("else"):
		return m.here("an operator is missing before "+m.word(m.At), "")
	}
	return m.here("a block in braces is missing here", "write "+m.blockHead()+" { ... }")
}

// usage returns the forms of a statement to which people tend to add words, or "".
func usage(first scan.Token) string {
	if first.Kind != scan.Keyword {
		return ""
	}
	return map[string]string{
		"step":     "step, or step 4",
		"show":     "show, or show b for another board; print(a, b) shows any values",
		"shuffle":  "shuffle, or shuffle 20",
		"seed":     "seed 7",
		"save":     `save "board.svg"`,
		"place":    "one kind of thing at a time: place nuts at (0, 1), (2, 2)",
		"scatter":  "one kind of thing at a time: scatter 5 nuts",
		"break":    "just break",
		"continue": "just continue",
	}[first.Text]
}

// extraTokens explains a whole statement with more after it.
func extraTokens(m Mistake) *diag.Diagnostic {
	switch t := m.unexpected(); {
	case m.ended():
		return m.here("this statement ends too soon", "")
	case t.Kind == scan.Block:
		return m.here("the statement before this { takes no block", "blocks follow if, else, while, for, repeat, fn, record and watch")
	case t.Kind == scan.Picture:
		return m.atStart(1, "a picture comes straight after `grid` and a kind", "write grid nuts { L.# }")
	case t.Is(":") && m.after().Kind == scan.Name && m.later("=") >= 0:
		return m.here(typedMessage, "write let "+m.code(m.Start, m.At)+" "+m.code(m.later("="), m.End))
	case t.Kind == scan.Keyword && !t.Is("else"), m.before().Closes() && t.Kind == scan.Name, t.Kind == scan.Name && isAny(m.after(), "=", "("):
		return m.runOn(m.At)
	case usage(m.first()) != "":
		return m.here(m.word(m.At)+" does not belong in this statement", "write "+usage(m.first()))
	case startsValue(t) && m.before().Kind != scan.Keyword:
		return m.here("an operator is missing before "+m.word(m.At), "")
	}
	return m.here(m.word(m.At)+" does not belong here", "")
}

// runOn returns the error for a second statement that starts at token i, with nothing to part it from the first.
func (m Mistake) runOn(i int) *diag.Diagnostic {
	return m.at(i, "a new statement cannot start here", "put it on a line of its own, or put ; before it")
}
