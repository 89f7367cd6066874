package advice

import (
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file explains mistakes in f-strings, conditionals and comprehensions.

const comprehensionHint = "write [x * x for x in xs]"

// fstring returns the index of the innermost f-string round the unexpected token, or -1.
func (m Mistake) fstring() int {
	open := m.bracket(m.At)
	for open >= 0 && m.token(open).Kind != scan.FStringStart {
		open = m.bracket(open)
	}
	return open
}

// CutsFString reports whether the unexpected token lies in an f-string that no further line can be part of.
func (m Mistake) CutsFString() bool {
	open := m.fstring()
	return open >= 0 && len(m.token(open).Text) == len(`f"`) && !m.before().EscapesLineEnd()
}

// inFString explains an f-string's quotes and braces. What goes wrong in deeper brackets is left to other rules.
func inFString(m Mistake) *diag.Diagnostic {
	start := m.fstring()
	if start < 0 {
		return nil
	}
	open, t := m.bracket(m.At), m.unexpected()
	switch {
	case open == start && t.Kind == scan.Bad:
		return m.here("this } has no { to close").WithHint("for a brace itself, write }}")
	case open == start:
		return m.at(start, "this string is never closed").WithHint("add the closing quote %s", m.token(start).Text[1:])
	case t.Is("#"), t.Is(`\`):
		return m.here("%s cannot stand in the braces of an f-string", m.word(m.At)).
			WithHint("quotes need no backslash there, and a format comes after a colon: {n:>5}")
	case m.token(open).Kind != scan.Interpolation:
		return nil
	case m.isUnclosed(open):
		return m.at(open, "this { is never closed").WithHint("add the missing }; for a brace itself, write {{")
	case m.At == open+1 && (t.Closes() || t.Is(":")):
		return m.at(open, "a value is missing in these braces").WithHint(`write f"n is {n}"; for the braces themselves, write {{}}`)
	case t.Is("="):
		return m.offer(m.here("an f-string has no = after a value"), "write %s={%[1]s}", m.code(open+1, m.At))
	case t.Is("!") && !m.wantsOperand():
		return m.offer(m.here("an f-string has no conversions such as !r"), "write just {%s}", m.code(open+1, m.At))
	case t.Is(",") && !m.wantsOperand():
		return m.here("these braces hold one value").WithHint("give each its own: {a}, {b}")
	}
	return nil
}

// conditional explains a if c else b that lacks a part.
func conditional(m Mistake) *diag.Diagnostic {
	word, t := m.earlier("if", "else", "for", ",", "="), m.unexpected()
	switch {
	case t.Is("if") && m.wantsOperand() && !m.before().Reserved() && m.At > m.Start:
		return m.here("`if` needs a value before it here").WithHint("to choose between two values, write a if condition else b")
	case t.Is("if") && m.At > m.Start && m.bracket(m.At) < 0 && m.later("else") < 0 && m.later("{") < 0:
		return m.rewrite(m.here("a statement cannot have its `if` after it").WithHint("write if condition { ... }"),
			"if %s { %s }", m.code(m.At+1, m.End), m.code(m.Start, m.At))
	case m.token(word).Kind != scan.Infix || !m.token(word).Is("if") || m.wantsOperand():
		return nil
	case m.bracket(m.At) >= 0 && m.earlier("for") >= 0:
		if t.Is("else") {
			return m.here("the `if` after `for` only picks items, so it has no `else`").
				WithHint("to choose between two values, write [a if condition else b for x in xs]")
		}
		return nil
	case t.Is("for") && m.bracket(m.At) >= 0:
		return m.at(word, "this `if` has no `else`").WithHint("to pick items, put it last: [x for x in xs if condition]")
	case t.Kind == scan.Block:
		return m.runOn(word)
	case m.ended() && m.Tokens[min(m.End+1, len(m.Tokens)-1)].Is("else"):
		return m.at(word, "a conditional must have its `else` on the same line").
			WithHint("to go on over several lines, put the whole in parentheses")
	case m.ended(), t.Closes(), t.Is(","):
		return m.at(word, "this `if` has no `else`").WithHint("write a if condition else b; to do something or nothing, write if condition { ... }")
	}
	return nil
}

// comprehension explains a for inside an expression.
func comprehension(m Mistake) *diag.Diagnostic {
	t, open, word := m.unexpected(), m.bracket(m.At), m.earlier("for")
	switch {
	case t.Is("for") && !m.wantsOperand() && m.token(open).Is("("):
		return m.offer(m.here("a comprehension goes in square brackets, not in parentheses").WithHint(comprehensionHint),
			"write %s", compose("[%s for ...]", m.code(open+1, m.At)))
	case t.Is("for") && !m.wantsOperand() && m.later("{") < 0:
		return m.here("a comprehension needs square brackets round it").WithHint("write [x * x for x in xs]; a loop is for x in xs { ... }")
	case open < 0 || word < 0:
		return nil
	case m.earlier("in") < word:
		return m.here("`for` needs a name, `in`, and what to go through").WithHint(comprehensionHint)
	case t.Is(",") && m.isCall(open):
		return m.offer(m.here("beside other arguments, a comprehension needs square brackets").WithHint(comprehensionHint),
			"write %s in its place", compose("[%s]", m.code(open+1, m.At)))
	case t.Is(","):
		return m.here("a comma does not belong in a comprehension").
			WithHint("a further `for` or `if` follows without one: [(r, c) for r in rs for c in cs]")
	}
	return nil
}
