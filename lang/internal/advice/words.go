package advice

import (
	"strings"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file explains a word that is misspelt, or that stands where it cannot.

// MoveAsName explains a move word that stands where a name should.
func MoveAsName(word diag.Span) *diag.Diagnostic {
	return diag.New(word, "`%s` is a move, so it cannot be a name", Quote(word)).
		WithHint("any word of the capitals U, D, L and R alone is a move; try %s", strings.ToLower(Quote(word)))
}

// ReservedAsName explains a reserved word that stands where a name should.
func ReservedAsName(span diag.Span, word string) *diag.Diagnostic {
	d := diag.New(span, "`%s` is a word of the language, so it cannot be a name", word)
	if word == "grid" {
		return d.WithHint("choose another, such as my_grid; the current grid is the variable `board`")
	}
	return d.WithHint("choose another, such as my_%s", strings.ToLower(word))
}

// wordAsName explains a reserved word or a move word that is used as a name.
func wordAsName(m Mistake) *diag.Diagnostic {
	t, before, open := m.unexpected(), m.before(), m.bracket(m.At)
	declares := isAny(before, "let", "for") && (!isAny(t, "in", "let") || m.after().Kind == scan.Assign) || before.Is("fn") && m.after().Is("(") ||
		m.isParameters(open) && isAny(before, "(", ",")
	// A statement's word can be no operand, so where one is expected it was meant as a variable.
	operand := t.Kind == scan.Keyword && m.wantsOperand() && m.At > m.Start && !isAny(before, "trace", "watch") &&
		(!startsValue(m.after()) || isAny(m.after(), "+", "-", "[")) && m.after().Kind != scan.Word && !m.startsLine(m.At) && !isAny(t, "else", "return", "break", "continue")
	bare := before.Reserved() && before.Kind != scan.Logical && !isAny(before, "let", "true", "false", "none", "solve") &&
		(t.Kind == scan.Assign || t.Is(".") || isAny(m.token(m.At-2), "let", "for") ||
			isAny(before, "grid", "load") && (t.Closes() || t.Is(",") || t.Kind == scan.Logical))
	switch {
	case declares && t.Kind == scan.Move:
		return MoveAsName(m.span(m.At, m.At+1))
	case declares && t.Reserved(), operand:
		return ReservedAsName(m.span(m.At, m.At+1), m.code(m.At, m.At+1).shown)
	case bare:
		return ReservedAsName(m.span(m.At-1, m.At), m.code(m.At-1, m.At).shown)
	}
	return nil
}

// suggest changes the hint of d, which stands at token i, if that is a slip for one of words.
func (m Mistake) suggest(d *diag.Diagnostic, i int, words ...string) *diag.Diagnostic {
	if word, ok := spell.Nearest(m.token(i).Text, words); ok && m.token(i).Kind == scan.Name {
		return didYouMean(d, word)
	}
	return d
}

func didYouMean(d *diag.Diagnostic, word string) *diag.Diagnostic {
	return d.WithHint("did you mean `%s`?", word).WithReplacement(word)
}

// unknownStatement explains a statement that starts with a name and goes on as no expression does.
func unknownStatement(m Mistake) *diag.Diagnostic {
	first, t := m.first(), m.unexpected()
	if first.Kind == scan.Move && m.At == m.Start+1 {
		return m.rewrite(m.at(m.Start, "moves alone do nothing").WithHint(movesHint), "apply moves %s", m.code(m.Start, m.End))
	}
	second := m.token(m.Start + 1)
	leads := m.At == m.Start+1 && (startsValue(t) || t.Kind == scan.Keyword) ||
		(t.Kind == scan.Block || t.Is(":") && m.At == m.End-1) && second.Kind != scan.Assign && m.bracket(m.At) < 0 &&
			(m.earlier("if") < 0 || second.Is("if"))
	if first.Kind != scan.Name || !leads {
		return nil
	}
	d, rest := m.at(m.Start, "there is no statement %s", m.word(m.Start)), m.code(m.Start+1, m.End)
	word, near := spell.Nearest(first.Text, append(scan.StatementStarters(), "world", "else", "print"))
	switch {
	case first.Text == "print" || word == "print":
		return m.rewrite(m.at(m.Start, "`print` is a function, so it needs parentheses").WithHint(`write print("text", x)`), "print(%s)", rest)
	case named(first, "move", "moves", "go", "walk", "slide"):
		return d.WithHint("write apply moves U L for Larry or a puzzle, and step for robots")
	case namesThing(first) && m.later("at") >= 0:
		return m.rewrite(d.WithHint("write place nut at (1, 2)"), "place %s", m.code(m.Start, m.End))
	case named(first, "world"):
		return m.at(m.Start+1, "a world needs a name that is no word of the language").WithHint("write world maze { ... }")
	case named(first, scan.KindWords...), named(first, "board", "plain"):
		return d.WithHint("a board starts with `grid`: grid 5 x 7, or grid nuts { L.# }")
	case named(first, "put", "add") && namesThing(t):
		return didYouMean(d, "place")
	case named(first, scan.ExerciseParts()...) && !near:
		return m.at(m.Start, "%s belongs inside an exercise", m.word(m.Start)).WithHint(`move it between the braces of exercise "title" { ... }`)
	case named(first, "new", "create", "make", "then", "and", "now") && t.Kind == scan.Keyword:
		return m.offer(d.WithHint("leave it out"), "write just %s", rest)
	case near:
		return didYouMean(d, word)
	case t.Kind == scan.Block || t.Is(":"):
		return d.WithHint("a function is declared as fn %s { ... }", m.signature(m.Start))
	case m.after().Is("="):
		return d.WithHint("a variable is made with let, and its name has no spaces")
	case t.Kind == scan.Name && (m.after().Kind == scan.Name || m.after().Reserved()):
		return d.WithHint("if this line is a comment, start it with #")
	case m.later("{") >= 0:
		d.WithHint("a block follows `if`, `while`, `for` or `repeat`; `grid doc` lists the statements")
	default:
		d.WithHint("`grid doc` lists the statements")
	}
	return m.offer(d, "to call a function write %s; `grid doc` lists the statements", compose("%s(%s)", m.code(m.Start, m.Start+1), rest))
}

// pastedPrompt explains a line that was copied from the screen with its prompt.
func pastedPrompt(m Mistake) *diag.Diagnostic {
	if !m.first().Is("grid") || !m.token(m.Start+1).Is(">") || !m.touching(m.Start) {
		return nil
	}
	d := m.at(m.Start, "`grid>` is the prompt, and no part of a script").
		WithHint("take out each `grid>`, and the answers that were printed between them")
	d.Span.End = m.token(m.Start + 1).End
	return d
}

// misplacedWord explains a word of the language that has lost its place.
func misplacedWord(m Mistake) *diag.Diagnostic {
	t := m.unexpected()
	switch {
	case t.Is("else") && m.bracket(m.At) < 0 && (m.At == m.Start || m.before().Closes()):
		if m.after().Is(":") {
			return m.at(m.At+1, "a block goes in braces, not after `:`").WithHint("write } else { ... }")
		}
		return m.here("this `else` has no `if`").WithHint("it comes straight after the } of an `if`; at the prompt, keep } else { on one line")
	case t.Kind == scan.Block && m.At == m.Start:
		return m.here("a statement cannot start with {").
			WithHint("a block follows a word such as `if`; a map or a set on its own goes in parentheses")
	case m.before().Is("not") && m.before().Kind == scan.Keyword:
		return m.at(m.At-1, "`not` cannot stand between two values").WithHint("write a != b, a not in b, or not a")
	case m.before().Is("else") && startsValue(t) && m.token(m.End-1).Is("}"):
		return m.offer(m.here("`else` takes no condition"), "write %s", compose("else if %s { ... }", m.code(m.At, m.previous(m.End))))
	case t.Kind == scan.Name && m.afterBlock():
		if word, ok := spell.Nearest(t.Text, []string{"else"}); ok {
			return didYouMean(m.here("%s cannot follow a block", m.word(m.At)), word)
		}
	}
	return nil
}
