package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/runtime/ide"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Colours is a text's tokens: for each its start, its end, and the index of its class.
type Colours struct {
	Classes []string `json:"classes"`
	Tokens  []int    `json:"tokens"`
}

var colourClasses = []string{"keyword", "number", "string", "move", "picture", "comment", "function"}

var classOfToken = map[lang.Class]string{
	lang.Keyword: "keyword", lang.Number: "number", lang.String: "string",
	lang.MoveWord: "move", lang.Picture: "picture", lang.Comment: "comment",
}

// colours asks only the scanner, since it runs at every key.
func (e *Engine) colours(_ context.Context, source string) (Colours, error) {
	colours := Colours{Classes: colourClasses}
	end, units := 0, 0
	for _, token := range lang.Tokens(source) {
		class := classOfToken[token.Class]
		if token.Class == lang.Name && strings.HasPrefix(source[token.End:], "(") {
			class = "function"
		}
		if class == "" || token.Start == token.End {
			continue
		}
		from := units + text.UTF16Length(source[end:token.Start])
		end, units = token.End, from+text.UTF16Length(source[token.Start:token.End])
		colours.Tokens = append(colours.Tokens, from, units, slices.Index(colourClasses, class))
	}
	return colours, nil
}

// Analysis is what is known of a script without running it.
type Analysis struct {
	Problems []Problem `json:"problems"` // each with a place in the script
	HasTests bool      `json:"hasTests"`
	Length   int64     `json:"length"` // of an answer, if its exercise has a limit
}

// contextOf returns what a script starts in. Its session is not to be changed.
func (e *Engine) contextOf(ctx context.Context, script Script) (ide.Context, error) {
	lesson := *cmp.Or(script.Lesson, &LessonID{})
	if e.starts[lesson] == nil {
		session := interp.New(e.config(e.userFolder()))
		if err := e.setUp(ctx, session, script.Lesson); err != nil {
			return ide.Context{}, err
		}
		e.starts[lesson] = session
	}
	return ide.Context{Session: e.starts[lesson], Folders: userTree{e}, Language: e.language}, nil
}

func (e *Engine) document(ctx context.Context, script Script) (*ide.Document, error) {
	start, err := e.contextOf(ctx, script)
	if err != nil {
		return nil, err
	}
	return start.Analyze(ctx, script.source()), nil
}

func (e *Engine) analyse(ctx context.Context, script Script) (analysis Analysis, _ error) {
	document, err := e.document(ctx, script)
	if err != nil {
		return analysis, err
	}
	for _, found := range document.Problems() {
		analysis.Problems = append(analysis.Problems, problemOf(&found.Diagnostic, e.language))
	}
	analysis.HasTests = slices.ContainsFunc(document.Outline(), func(s ide.Symbol) bool { return s.Kind == ide.TestSymbol })
	if script.Lesson != nil {
		if lesson, _, err := e.findLesson(*script.Lesson); err == nil && lesson.Limit > 0 {
			analysis.Length = lesson.Length(script.Text)
		}
	}
	return analysis, nil
}

// FixRequest picks one of the Problems of a script's Analysis.
type FixRequest struct {
	Script  Script `json:"script"`
	Problem int    `json:"problem"`
}

// Fix is a change that mends a problem.
type Fix struct {
	Title  string `json:"title"`
	Change Change `json:"change"`
}

func (e *Engine) fixes(ctx context.Context, r FixRequest) (fixes []Fix, _ error) {
	document, err := e.document(ctx, r.Script)
	if err != nil {
		return nil, err
	}
	if problems := document.Problems(); 0 <= r.Problem && r.Problem < len(problems) {
		for _, fix := range document.Fixes(ctx, problems[r.Problem]) {
			place := placeOf(fix.Span)
			fixes = append(fixes, Fix{fix.Title, Change{place.From, place.To, fix.Text}})
		}
	}
	return fixes, nil
}

// ScriptPlace is a place in the editor's text, or the prompt's.
type ScriptPlace struct {
	Script Script `json:"script"`
	Offset int    `json:"offset"`
}

// Completions is what could stand between From and the cursor.
type Completions struct {
	From    int          `json:"from"`
	Options []Completion `json:"options"`
}

// Completion is one word.
type Completion struct {
	Label   string `json:"label"`
	Detail  string `json:"detail"`
	Summary string `json:"summary"`
}

func (e *Engine) complete(ctx context.Context, at ScriptPlace) (Completions, error) {
	start, err := e.contextOf(ctx, at.Script)
	if err != nil {
		return Completions{}, err
	}
	offset := byteOffset(at.Script.Text, at.Offset)
	typed, choices := start.CompleteAt(ctx, at.Script.source(), offset)
	return completionsOf(at.Script.Text[:offset-len(typed)], choices), nil
}

func (e *Engine) completeInput(_ context.Context, at ScriptPlace) (Completions, error) {
	start, choices := e.console.Complete(at.Script.Text[:byteOffset(at.Script.Text, at.Offset)])
	return completionsOf(at.Script.Text[:start], choices), nil
}

func completionsOf(before string, choices []ide.Choice) Completions {
	all := Completions{From: text.UTF16Length(before)}
	for _, choice := range choices {
		usage, _, _ := strings.Cut(choice.Usage, "\n")
		all.Options = append(all.Options, Completion{choice.Text, strings.TrimPrefix(usage, choice.Text), choice.Help})
	}
	return all
}

// unfinished reports whether more lines could make an input whole.
func (e *Engine) unfinished(_ context.Context, input string) (bool, error) {
	_, err := lang.Parse(Script{Text: input}.source())
	return lang.Unfinished(err) && !strings.HasSuffix(input, "\n\n"), nil
}

// Help is a few lines about the word between From and To.
type Help struct {
	From    int    `json:"from"`
	To      int    `json:"to"`
	Usage   string `json:"usage"`
	Summary string `json:"summary"`
	Topic   string `json:"topic,omitempty"` // the Title of its entry in the reference
}

func (e *Engine) help(ctx context.Context, at ScriptPlace) (*Help, error) {
	document, err := e.document(ctx, at.Script)
	if err != nil {
		return nil, err
	}
	found, ok := document.Hover(byteOffset(at.Script.Text, at.Offset))
	if !ok {
		return nil, nil
	}
	place := placeOf(found.Span)
	return &Help{place.From, place.To, found.Code, cmp.Or(found.Summary, found.Comment), found.Topic}, nil
}

func (e *Engine) format(_ context.Context, script Script) (string, error) {
	return lang.Format(script.source())
}

// byteOffset returns where in a text an offset of JavaScript's lies.
func byteOffset(text string, units int) int {
	for i, r := range text {
		if units <= 0 {
			return i
		}
		units -= utf16.RuneLen(r)
	}
	return len(text)
}
