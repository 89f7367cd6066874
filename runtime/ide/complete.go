// Package ide is what an editor needs to know of a script, worked out in one place for the
// prompt, the page and the language server. It serves the grid command, and may change in any release.
package ide

import (
	"context"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Context is what is known round a text that is being typed.
type Context struct {
	Session *interp.Session // in which the text will run
	Folders fs.FS           // the files that it may name; may be nil
}

// Choice is one way to complete a word.
type Choice struct {
	Text   string
	Suffix string // follows Text once it is the only choice, such as " " or "("
	Help   string // one line; may be empty
}

// Complete returns the word being typed at the end of text, and what could stand in its place.
func (c Context) Complete(text string) (typed string, choices []Choice) {
	typed, choices = c.choices(text)
	return typed, Matching(typed, choices)
}

// Matching keeps the choices that start with what is typed, in another letter case only if none does as it is.
func Matching(typed string, choices []Choice) []Choice {
	for _, fold := range []func(string) string{strings.Clone, strings.ToLower} {
		var found []Choice
		seen := map[string]bool{}
		for _, choice := range choices {
			if strings.HasPrefix(fold(choice.Text), fold(typed)) && !seen[choice.Text] {
				found, seen[choice.Text] = append(found, choice), true
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

func (c Context) choices(text string) (typed string, choices []Choice) {
	// A letter after the text lands inside whatever is still open there.
	if probe := tokensOf(text + "a"); len(probe) > 0 {
		switch last := probe[len(probe)-1]; last.Class {
		case lang.String:
			folder, typed := filepath.Split(text[last.Start+1:])
			return typed, c.Files(folder, typed, last.text[:1])
		case lang.Comment, lang.Picture:
			return "", nil
		}
	}
	head := strings.TrimRightFunc(text, inName)
	typed = text[len(head):]
	tokens := tokensOf(head)
	statement := lastStatement(head, tokens)
	if len(statement) == 0 {
		choices = statements()
		if typed != "" {
			choices = append(choices, c.names(tokens)...)
		}
		return typed, choices
	}
	if statement[len(statement)-1].is(".") {
		return typed, c.fields(head, statement)
	}
	words, operand := nextWords(statement, c.Session.Worlds())
	for _, word := range words {
		choices = append(choices, wordChoice(word))
	}
	// Where the statement has words of its own, names would bury them, so they come only if no word fits.
	if operand && Matching(typed, choices) == nil {
		choices = c.names(tokens)
		for _, word := range []string{"true", "false", "none", "not ", "grid ", "load ", "solve ", "fn"} {
			choices = append(choices, wordChoice(word))
		}
	}
	return typed, choices
}

// wordChoice offers a word. One that ends in a space must be followed by more.
func wordChoice(word string) Choice {
	text := strings.TrimSuffix(word, " ")
	return Choice{Text: text, Suffix: word[len(text):]}
}

// lastStatement returns the tokens of the statement that text ends in; none if one is to begin.
func lastStatement(text string, tokens []token) []token {
	var open []string // the brackets that are open
	start := 0
	for i, t := range tokens {
		if t.opens() {
			open = append(open, t.text)
		} else if t.closes() && len(open) > 0 {
			open = open[:len(open)-1]
		}
		next := len(text)
		if i+1 < len(tokens) {
			next = tokens[i+1].Start
		}
		linesCount := len(open) == 0 || open[len(open)-1] == "{"
		goesOn := t.Class == lang.Punctuation && !t.closes() || t.is("and", "or")
		if t.is(";", "{") || linesCount && !goesOn && strings.Contains(text[t.End:next], "\n") {
			start = i + 1
		}
	}
	return tokens[start:]
}

func statements() []Choice {
	var choices []Choice
	for _, e := range manual.Entries() {
		if e.Class != manual.Statement {
			continue
		}
		choice := Choice{Text: e.Name, Suffix: " ", Help: helpLine(e)}
		if e.Usage == e.Name {
			choice.Suffix = ""
		}
		choices = append(choices, choice)
	}
	return choices
}

func helpLine(e manual.Entry) string {
	usage, _, _ := strings.Cut(e.Usage, "\n")
	return usage + "   " + strings.ReplaceAll(e.Summary, "`", "")
}

// names offers the globals, the built-in functions, and the names that the input itself has used.
func (c Context) names(tokens []token) []Choice {
	var choices []Choice
	for _, v := range c.Session.Globals() {
		choice := Choice{Text: v.Name, Help: v.Text}
		if v.Type == "function" {
			choice.Suffix = "("
		} else if v.Board != nil {
			choice.Help = scene.Describe(v.Board)
		}
		choices = append(choices, choice)
	}
	choices = append(choices, Choice{Text: "board"}, Choice{Text: "solution"})
	for _, e := range manual.Entries() {
		if e.Class == manual.Function {
			choices = append(choices, Choice{Text: e.Name, Suffix: "(", Help: helpLine(e)})
		}
	}
	for i, t := range tokens {
		if t.Class == lang.Name && (i == 0 || !tokens[i-1].is(".")) {
			choices = append(choices, Choice{Text: t.text})
		}
	}
	return choices
}

// fields offers what may follow the dot that a statement ends in. If the value
// before it cannot be had without running anything, that is every field there is.
func (c Context) fields(text string, statement []token) []Choice {
	names := c.Session.Manual().Names(manual.Field)
	dot := len(statement) - 1
	if start := pathStart(statement[:dot]); start < dot {
		if owner, err := lang.Parse(&diag.Source{Text: text[statement[start].Start:statement[dot].Start]}); err == nil {
			if value, err := c.Session.Eval(context.Background(), owner); err == nil && value != nil {
				names = value.Fields
			}
		}
	}
	var choices []Choice
	for _, name := range names {
		e, _ := c.Session.Manual().Lookup(manual.Field, name)
		choices = append(choices, Choice{Text: name, Help: strings.ReplaceAll(e.Summary, "`", "")})
	}
	return choices
}

// pathStart returns where a path such as cases[0].board begins that ends the
// tokens, or their number if they end in none.
func pathStart(tokens []token) int {
	for i := len(tokens) - 1; i >= 0; {
		switch t := tokens[i]; {
		case t.is("]") && i >= 2 && tokens[i-2].is("["):
			i -= 3
		case t.Class == lang.Name && i > 0 && tokens[i-1].is("."):
			i -= 2
		case t.Class == lang.Name:
			return i
		default:
			return len(tokens)
		}
	}
	return len(tokens)
}

// Files offers what is in a folder; hidden files only once their dot is typed. Closing follows a file's name.
func (c Context) Files(folder, typed, closing string) []Choice {
	if c.Folders == nil {
		return nil
	}
	entries, _ := fs.ReadDir(c.Folders, path.Clean(folder)) // one that cannot be read offers nothing
	var choices []Choice
	for _, e := range entries {
		if !strings.HasPrefix(strings.ToLower(e.Name()), strings.ToLower(typed)) || typed == "" && e.Name()[0] == '.' {
			continue
		}
		choice := Choice{Text: e.Name(), Suffix: closing}
		if info, err := fs.Stat(c.Folders, path.Join(folder, e.Name())); err == nil && info.IsDir() { // it may be a link
			choice = Choice{Text: e.Name() + "/"}
		}
		choices = append(choices, choice)
	}
	return Matching(typed, choices)
}
