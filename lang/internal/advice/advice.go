// Package advice says in a beginner's words why a statement does not parse.
//
// The parser knows only the first token that does not fit. A list of rules,
// the most specific first, looks at the tokens round it for a known mistake.
package advice

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// Mistake is a statement that does not match the grammar.
type Mistake struct {
	Source     *diag.Source
	Tokens     []scan.Token // the whole script's
	Start, End int          // the statement's tokens
	At         int          // the first token that does not fit; End if one is lacking
	InHeader   bool         // the statement should be a part of an exercise
	// Parses reports whether a text is a script without a syntax error.
	Parses func(string) bool
}

// A rule explains one kind of mistake, and returns nil for all others.
type rule func(Mistake) *diag.Diagnostic

// Explain words the mistake.
func (m Mistake) Explain() *diag.Diagnostic {
	for _, explain := range []rule{
		otherEncoding, inFString, pastedPrompt, trailingComment, headerPart, bareRow, foreignStatement, blockAsMap, wordAsName, otherKeyboard,
		badToken, quoteInString, unknownStatement, colonBlock, foreignExpression, unclosedBracket, conditional, comprehension,
		scenarioStatement, boardExpression, bareTuple, declaration, misplacedWord,
		misplacedAssign, missingOperand, inBrackets, missingBlock,
	} {
		if d := explain(m); d != nil {
			return d
		}
	}
	return extraTokens(m)
}

// FollowsOn reports whether the mistake most likely just follows from an earlier
// error; adjacent says whether that is in the statement before this one.
func (m Mistake) FollowsOn(adjacent bool) bool {
	if m.unexpected().Kind == scan.Bad && m.unexpected().Is("}") && m.fstring() < 0 {
		return true // it closes a block that the error kept from opening
	}
	first := m.first()
	return adjacent && (first.Is("else") || first.Kind == scan.Logical || first.Kind == scan.Arithmetic || scan.LooksLikeRow(m.line(m.Start)))
}

// line returns the line on which token i starts.
func (m Mistake) line(i int) string {
	start, end := text.LineAt(m.Source.Text, m.Tokens[i].Start)
	return m.Source.Text[start:end]
}

// token returns token i of the statement, or a zero one outside it.
func (m Mistake) token(i int) scan.Token {
	if i < m.Start || i >= m.End {
		return scan.Token{}
	}
	return m.Tokens[i]
}

// first starts the statement. unexpected is the token that does not fit, between before and after.

func (m Mistake) first() scan.Token      { return m.token(m.Start) }
func (m Mistake) unexpected() scan.Token { return m.token(m.At) }
func (m Mistake) before() scan.Token     { return m.token(m.At - 1) }
func (m Mistake) after() scan.Token      { return m.token(m.At + 1) }

// ended reports whether the statement stops short.
func (m Mistake) ended() bool { return m.At == m.End }

// wantsOperand reports whether an operand could stand at the unexpected token.
func (m Mistake) wantsOperand() bool { return m.Tokens[m.At].WantsOperand }

// previous returns the index of the token before i, a whole bracket counting as its opener.
func (m Mistake) previous(i int) int {
	if t := m.token(i - 1); t.Closes() {
		return t.Match
	}
	return i - 1
}

// next returns the index of the token after i, past the bracket that i may open.
func (m Mistake) next(i int) int {
	if t := m.token(i); t.Opens() {
		return t.Match + 1
	}
	return i + 1
}

// bracket returns the index of the innermost bracket round token i, or -1.
func (m Mistake) bracket(i int) int {
	for ; i > m.Start; i = m.previous(i) {
		if m.token(i - 1).Opens() {
			return i - 1
		}
	}
	return -1
}

// isUnclosed reports whether the bracket at index open is never closed.
func (m Mistake) isUnclosed(open int) bool { return m.Tokens[m.token(open).Match].Kind == scan.Missing }

// afterBlock reports whether the unexpected token follows the closing brace of a block.
func (m Mistake) afterBlock() bool {
	return m.before().Closes() && m.token(m.before().Match).Kind == scan.Block
}

// earlier returns the index of the nearest token before the unexpected token, within the
// same brackets, that is one of words; or -1.
func (m Mistake) earlier(words ...string) int {
	for i := m.At; i > m.Start && !m.token(i-1).Opens(); i = m.previous(i) {
		if isAny(m.token(i-1), words...) {
			return i - 1
		}
	}
	return -1
}

// later returns the index of the first token from the unexpected token on, within the
// same brackets, that has the given text; or -1.
func (m Mistake) later(text string) int {
	for i := m.At; i < m.End && !m.token(i).Closes(); i = m.next(i) {
		if m.token(i).Text == text {
			return i
		}
	}
	return -1
}

func isAny(t scan.Token, words ...string) bool { return slices.ContainsFunc(words, t.Is) }

// named reports whether t is a name that is one of words, in any letter case.
func named(t scan.Token, words ...string) bool {
	return t.Kind == scan.Name && slices.Contains(words, strings.ToLower(t.Text))
}

// startsValue reports whether t could be the first token of an operand.
func startsValue(t scan.Token) bool {
	switch t.Kind {
	case scan.Name, scan.Number, scan.String, scan.FStringStart, scan.Move, scan.Prefix:
		return true
	}
	return isAny(t, "(", "[", "true", "false", "none", "fn", "grid", "load", "solve")
}

// touching reports whether nothing stands between token i and the next.
func (m Mistake) touching(i int) bool { return i+1 < m.End && m.token(i).End == m.token(i+1).Start }

// startsLine reports whether a line ends between token i and the one before it.
func (m Mistake) startsLine(i int) bool {
	return i > m.Start && strings.Contains(m.Source.Text[m.Tokens[i-1].End:m.Tokens[i].Start], "\n")
}

// word returns token i as it was typed, in backquotes.
func (m Mistake) word(i int) string { return "`" + m.code(i, i+1).shown + "`" }

// at returns an error at token i. At End, that is just past the last token.
func (m Mistake) at(i int, text msg.Text, args ...any) *diag.Diagnostic {
	span := diag.Span{Source: m.Source, Start: m.Tokens[i].Start, End: m.Tokens[i].End}
	if i == m.End {
		span.Start, span.End = m.Tokens[i-1].End, m.Tokens[i-1].End
	}
	return diag.New(span, text, args...)
}

// here returns an error at the unexpected token.
func (m Mistake) here(text msg.Text, args ...any) *diag.Diagnostic { return m.at(m.At, text, args...) }

// atStart returns an error at the first bytes of the unexpected token.
func (m Mistake) atStart(size int, text msg.Text, args ...any) *diag.Diagnostic {
	d := m.here(text, args...)
	d.Span.End = d.Span.Start + size
	return d
}
