package advice

import (
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

func (m Mistake) strayCloser() *diag.Diagnostic {
	closer := m.unexpected().Text
	if open := m.bracket(m.At); open >= 0 && m.isUnclosed(open) {
		line, _ := m.span(m.At, m.At+1).Position()
		return Unclosed(m.Source, m.Tokens, open).
			WithHint("the %s on line %d does not match it; write %s", closer, line, m.Tokens[m.token(open).Match].Text)
	}
	opener := "([{"[strings.Index(")]}", closer)]
	return m.here("this %s has no %c to close", closer, opener).WithHint("delete it, or add the missing %c", opener).WithReplacement("")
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
	d := diag.New(diag.Span{Source: source, Start: t.Start, End: t.End}, "this %s is never closed", t.Text)
	if t.Kind == scan.Block {
		line, _ := diag.Span{Source: source, Start: closer.Start}.Position()
		return d.WithHint("add the missing %s, perhaps after line %d", closer.Text, line)
	}
	return d.WithHint("add the missing %s", closer.Text)
}

// inBrackets explains what cannot follow a value inside brackets.
func inBrackets(m Mistake) *diag.Diagnostic {
	open, t := m.bracket(m.At), m.unexpected()
	if open < 0 || m.afterParameters() {
		return nil
	}
	switch {
	case m.token(open).Is("{") && m.token(open).Kind == scan.Punct && m.earlier(":") <= m.earlier(",") && startsValue(t):
		return m.here("a comma or a colon is missing before %s", m.word(m.At)).WithHint(`a map is {"key": 1}, and a set is {1, 2}`)
	case t.Is(";"):
		return m.here("a comma goes between items, not ;")
	case t.Is(":") && m.token(open).Is("[") && m.token(open).WantsOperand:
		return m.here("a list has no keys").WithHint(`a map goes in braces: {"key": 1}`)
	case t.Kind == scan.Name && m.before().Kind == scan.Name && !m.startsLine(m.At):
		return m.here("a comma or an operator is missing before %s", m.word(m.At)).WithHint(`if this is text, put it in quotes: "like this"`)
	case startsValue(t):
		return m.here("a comma or an operator is missing before %s", m.word(m.At))
	}
	return m.here("%s does not belong inside these brackets", m.word(m.At))
}
