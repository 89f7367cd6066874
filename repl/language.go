package repl

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/runtime/interp"
)

// language tells the editor about the text that is typed, in a given state.
type language struct{ session *interp.Session }

// token is a lang.Token with its text.
type token struct {
	lang.Token
	text string
}

func tokensOf(text string) []token {
	var tokens []token
	for _, t := range lang.Tokens(text) {
		tokens = append(tokens, token{t, text[t.Start:t.End]})
	}
	return tokens
}

// is reports whether the token is one of these words or marks, in any letter case.
func (t token) is(texts ...string) bool { return slices.Contains(texts, strings.ToLower(t.text)) }

func (t token) opens() bool  { return t.is("(", "[", "{") }
func (t token) closes() bool { return t.is(")", "]", "}") }

func inName(r rune) bool {
	return r == '_' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

func (*language) Unfinished(text string) bool { return unfinished(text) }

func (*language) Indent(before string) (depth int, ok bool) { return depthAfter(before) }

// depthAfter counts the lines that have left a bracket or a picture open. Inside a string it is not ok.
func depthAfter(before string) (depth int, ok bool) {
	var open []int // for each open bracket, where its line starts
	lineOf := func(t token) int { return strings.LastIndexByte(before[:t.Start], '\n') + 1 }
	for _, t := range tokensOf(before) {
		switch {
		case t.opens(), t.Class == lang.Picture && !strings.HasSuffix(t.text, "}"):
			open = append(open, lineOf(t))
		case t.closes() && len(open) > 0:
			open = open[:len(open)-1]
		case t.Class == lang.String && t.End == len(before):
			return 0, false
		}
	}
	return len(slices.Compact(open)), true
}

func (*language) Highlight(text string, pos int) []editor.Stretch {
	if name, argument, ok := cutCommand(text); ok && !strings.Contains(text, "\n") {
		end := strings.IndexByte(text, ':') + 1 + len(name)
		stretches := []editor.Stretch{{End: end, Style: style.Cyan}}
		if c, _ := findCommand(name); c.takes == takesStatement {
			offset := len(text) - len(argument)
			for _, s := range highlight(argument, pos-offset) {
				stretches = append(stretches, editor.Stretch{Start: s.Start + offset, End: s.End + offset, Style: s.Style})
			}
		}
		return stretches
	}
	return highlight(text, pos)
}

func highlight(text string, pos int) []editor.Stretch {
	tokens := tokensOf(text)
	stretches := make([]editor.Stretch, len(tokens))
	var open []int
	for i, t := range tokens {
		stretches[i] = editor.Stretch{Start: t.Start, End: t.End, Style: styleOf(t.Class)}
		switch {
		case t.is("(") && i > 0 && isBuiltIn(tokens[i-1].text):
			stretches[i-1].Style = style.Cyan
			fallthrough
		case t.opens():
			open = append(open, i)
		case t.closes() && len(open) > 0:
			opener := open[len(open)-1]
			open = open[:len(open)-1]
			if pos == t.End || pos == tokens[opener].Start {
				stretches[opener].Style, stretches[i].Style = matchedBracket, matchedBracket
			}
		}
	}
	return stretches
}

var matchedBracket = style.Bold.With(style.Underlined)

func styleOf(class lang.Class) style.Style {
	switch class {
	case lang.Keyword:
		return style.Magenta
	case lang.Number, lang.MoveWord:
		return style.Yellow
	case lang.String, lang.Picture:
		return style.Green
	case lang.Comment:
		return style.Dim
	case lang.Invalid:
		return style.Red
	}
	return style.Plain
}

func isBuiltIn(name string) bool {
	_, ok := manual.Lookup(manual.Function, name)
	return ok
}
