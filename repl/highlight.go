package repl

import (
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/runtime/ide"
)

// language tells the editor about the text that is typed at a console.
type language struct{ *console.Console }

func (language) Unfinished(text string) bool { return console.Unfinished(text) }

func (language) Indent(before string) (depth int, ok bool) { return ide.Indent(before) }

func (language) Highlight(text string, pos int) []editor.Stretch {
	commandEnd, start := console.Parts(text)
	stretches := []editor.Stretch{{End: commandEnd, Style: style.Cyan}}
	for _, s := range highlight(text[start:], pos-start) {
		stretches = append(stretches, editor.Stretch{Start: s.Start + start, End: s.End + start, Style: s.Style})
	}
	return stretches
}

// highlight colours code, and a pair of brackets if the cursor at pos is on one of them.
func highlight(code string, pos int) []editor.Stretch {
	tokens := lang.Tokens(code)
	stretches := make([]editor.Stretch, len(tokens))
	var open []int
	for i, t := range tokens {
		stretches[i] = editor.Stretch{Start: t.Start, End: t.End, Style: styles[t.Class]}
		switch mark := code[t.Start:t.End]; {
		case t.Class != lang.Punctuation:
		case strings.ContainsAny(mark, "([{"):
			if open = append(open, i); mark == "(" && i > 0 && isBuiltIn(code[tokens[i-1].Start:tokens[i-1].End]) {
				stretches[i-1].Style = style.Cyan
			}
		case strings.ContainsAny(mark, ")]}") && len(open) > 0:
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

var styles = map[lang.Class]style.Style{
	lang.Keyword: style.Magenta, lang.Number: style.Yellow, lang.MoveWord: style.Yellow,
	lang.String: style.Green, lang.Picture: style.Green, lang.Comment: style.Dim, lang.Invalid: style.Red,
}

func isBuiltIn(name string) bool {
	_, ok := manual.Lookup(manual.Function, name)
	return ok
}

// Painted returns a script's lines in colour, with a place among them underlined, or if it failed inverted.
func Painted(code string, place diag.Span, failed bool, painter style.Painter) []string {
	accent := style.Underlined
	if failed {
		accent = style.Inverse
	}
	lines := []string{""}
	add := func(start, end int, look style.Style) {
		if start >= place.Start && end <= place.End {
			look = look.With(accent)
		}
		for i, part := range strings.Split(code[start:end], "\n") {
			if i > 0 {
				lines = append(lines, "")
			}
			const longest = 500 // more than any window shows
			if last := &lines[len(lines)-1]; len(*last) < 8*longest {
				*last += painter.Paint(look, style.Fit(strings.ReplaceAll(part, "\t", "    "), longest))
			}
		}
	}
	code, done := strings.TrimSuffix(code, "\n"), 0
	for _, stretch := range highlight(code, -1) {
		add(done, stretch.Start, style.Plain)
		add(stretch.Start, stretch.End, stretch.Style)
		done = stretch.End
	}
	add(done, len(code), style.Plain)
	return lines
}
