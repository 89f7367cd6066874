package repl

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/repl/internal/editor"
)

func (l *language) Complete(before string) (start int, choices []editor.Choice) {
	parts := splitCommands(before)
	typed, choices := l.choices(parts[len(parts)-1])
	return len(before) - len(typed), matching(typed, choices)
}

// matching keeps the choices that start with what is typed, in another letter case only if none does as it is.
func matching(typed string, choices []editor.Choice) []editor.Choice {
	for _, fold := range []func(string) string{strings.Clone, strings.ToLower} {
		var found []editor.Choice
		seen := map[string]bool{}
		for _, c := range choices {
			if strings.HasPrefix(fold(c.Text), fold(typed)) && !seen[c.Text] {
				found, seen[c.Text] = append(found, c), true
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// choices returns the word being typed at the end of text, and all that could stand in its place.
func (l *language) choices(text string) (typed string, choices []editor.Choice) {
	name, argument, ok := cutCommand(text)
	if !ok {
		return l.codeChoices(text)
	}
	if strings.HasSuffix(text, ":"+name) && argument == "" {
		for _, c := range commands() {
			choice := editor.Choice{Text: ":" + c.name, Help: c.usage() + " " + c.summary}
			if c.takes != "" {
				choice.Suffix = " "
			}
			choices = append(choices, choice)
		}
		return ":" + name, choices
	}
	switch c, _ := findCommand(name); c.takes {
	case takesStatement:
		return l.codeChoices(argument)
	case takesFile:
		path := strings.TrimLeft(argument, `"'`)
		folder, typed := filepath.Split(path)
		return typed, files(fileName(folder), typed, argument[:len(argument)-len(path)])
	case takesTopic:
		for _, e := range manual.Entries() {
			choices = append(choices, editor.Choice{Text: e.Name, Help: e.Summary})
		}
		choices = append(choices, editor.Choice{Text: keysTopic}, editor.Choice{Text: indexTopic})
	}
	return argument, choices
}

func (l *language) codeChoices(text string) (typed string, choices []editor.Choice) {
	// A letter after the text lands inside whatever is still open there.
	if probe := tokensOf(text + "a"); len(probe) > 0 {
		switch last := probe[len(probe)-1]; last.Class {
		case lang.String:
			folder, typed := filepath.Split(text[last.Start+1:])
			return typed, files(folder, typed, last.text[:1])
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
			choices = append(choices, l.names(tokens)...)
		}
		return typed, choices
	}
	if statement[len(statement)-1].is(".") {
		return typed, l.fields(head, statement)
	}
	words, operand := nextWords(statement)
	for _, word := range words {
		choices = append(choices, wordChoice(word))
	}
	// Where the statement has words of its own, names would bury them, so they come only if no word fits.
	if operand && matching(typed, choices) == nil {
		choices = l.names(tokens)
		for _, word := range []string{"true", "false", "none", "not ", "grid ", "load ", "solve ", "fn"} {
			choices = append(choices, wordChoice(word))
		}
	}
	return typed, choices
}

// wordChoice offers a word. One that ends in a space must be followed by more.
func wordChoice(word string) editor.Choice {
	text := strings.TrimSuffix(word, " ")
	return editor.Choice{Text: text, Suffix: word[len(text):]}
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

func statements() []editor.Choice {
	var choices []editor.Choice
	for _, e := range manual.Entries() {
		if e.Class != manual.Statement {
			continue
		}
		choice := editor.Choice{Text: e.Name, Suffix: " ", Help: helpLine(e)}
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
func (l *language) names(tokens []token) []editor.Choice {
	var choices []editor.Choice
	for _, v := range l.session.Globals() {
		choice := editor.Choice{Text: v.Name, Help: v.Text}
		if v.Type == "function" {
			choice.Suffix = "("
		} else if v.Board != nil {
			choice.Help = describe(v.Board)
		}
		choices = append(choices, choice)
	}
	choices = append(choices, editor.Choice{Text: "board"}, editor.Choice{Text: "solution"})
	for _, e := range manual.Entries() {
		if e.Class == manual.Function {
			choices = append(choices, editor.Choice{Text: e.Name, Suffix: "(", Help: helpLine(e)})
		}
	}
	for i, t := range tokens {
		if t.Class == lang.Name && (i == 0 || !tokens[i-1].is(".")) {
			choices = append(choices, editor.Choice{Text: t.text})
		}
	}
	return choices
}

// fields offers what may follow the dot that a statement ends in. If the value
// before it cannot be had without running anything, that is every field there is.
func (l *language) fields(text string, statement []token) []editor.Choice {
	names := manual.Names(manual.Field)
	dot := len(statement) - 1
	if start := pathStart(statement[:dot]); start < dot {
		path := text[statement[start].Start:statement[dot].Start]
		if value, err := l.session.Eval(context.Background(), typedSource(path)); err == nil && value != nil {
			names = value.Fields
		}
	}
	var choices []editor.Choice
	for _, name := range names {
		e, _ := manual.Lookup(manual.Field, name)
		choices = append(choices, editor.Choice{Text: name, Help: strings.ReplaceAll(e.Summary, "`", "")})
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

// files offers what is in a folder; hidden files only once their dot is typed. Closing follows a file's name.
func files(folder, typed, closing string) []editor.Choice {
	entries, _ := os.ReadDir(cmp.Or(folder, ".")) // one that cannot be read offers nothing
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
		return !strings.HasPrefix(strings.ToLower(e.Name()), strings.ToLower(typed)) || typed == "" && e.Name()[0] == '.'
	})
	var choices []editor.Choice
	for _, e := range entries {
		choice := editor.Choice{Text: e.Name(), Suffix: closing}
		if info, err := os.Stat(filepath.Join(folder, e.Name())); err == nil && info.IsDir() {
			choice = editor.Choice{Text: e.Name() + "/"}
		}
		choices = append(choices, choice)
	}
	return choices
}
