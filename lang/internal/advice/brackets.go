package advice

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

func (m Mistake) strayCloser() *diag.Diagnostic {
	closer := m.unexpected().Text
	if open := m.bracket(m.At); open >= 0 && m.isUnclosed(open) {
		d := Unclosed(m.Source, m.Tokens, open)
		line, _ := m.here("", "").Span.Position()
		d.Hint = fmt.Sprintf("the %s on line %d does not match it; write %s", closer, line, m.Tokens[m.token(open).Match].Text)
		return d
	}
	opener := "([{"[strings.Index(")]}", closer)]
	return m.here(fmt.Sprintf("this %s has no %c to close", closer, opener), fmt.Sprintf("delete it, or add the missing %c", opener))
}

// unclosedBracket blames a bracket that is never closed for whatever goes wrong inside it.
func unclosedBracket(m Mistake) *diag.Diagnostic {
	open := m.bracket(m.At)
	if open < 0 || !m.isUnclosed(open) {
		return nil
	}
	return Unclosed(m.Source, m.Tokens, open)
}

// Unclosed reports the bracket at index open, which is never closed.
func Unclosed(source *diag.Source, tokens []scan.Token, open int) *diag.Diagnostic {
	t, closer := tokens[open], tokens[tokens[open].Match]
	hint := "add the missing " + closer.Text
	if t.Kind == scan.Block {
		line, _ := diag.Span{Source: source, Start: closer.Start}.Position()
		hint += ", perhaps after line " + strconv.Itoa(line)
	}
	return &diag.Diagnostic{
		Span:    diag.Span{Source: source, Start: t.Start, End: t.End},
		Message: "this " + t.Text + " is never closed",
		Hint:    hint,
	}
}

// inBrackets explains what cannot follow a value inside brackets.
func inBrackets(m Mistake) *diag.Diagnostic {
	open, t := m.bracket(m.At), m.unexpected()
	if open < 0 || m.afterParameters() {
		return nil
	}
	switch {
	case m.token(open).Is("{") && m.token(open).Kind == scan.Punct && m.earlier(":") <= m.earlier(",") && startsValue(t):
		return m.here("a comma or a colon is missing before "+m.word(m.At), `a map is {"key": 1}, and a set is {1, 2}`)
	case t.Is(";"):
		return m.here("a comma goes between items, not ;", "")
	case t.Is(":") && m.token(open).Is("[") && m.token(open).WantsOperand:
		return m.here("a list has no keys", `a map goes in braces: {"key": 1}`)
	case t.Kind == scan.Name && m.before().Kind == scan.Name && !m.startsLine(m.At):
		return m.here("a comma or an operator is missing before "+m.word(m.At), `if this is text, put it in quotes: "like this"`)
	case startsValue(t):
		return m.at(m.At, "a comma or an operator is missing before "+m.word(m.At), "")
	}
	return m.here(m.word(m.At)+" does not belong inside these brackets", "")
}
