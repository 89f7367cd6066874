package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/ide"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

var extracted = sync.OnceValues(extract)

// madeUp returns a language that has a Cyrillic letter for each English one, by way of a catalogue of all messages.
func madeUp(t *testing.T) msg.Language {
	messages, err := extracted()
	if err != nil {
		t.Fatal(err)
	}
	verbOrLetter := regexp.MustCompile(verb.String() + "|[A-Za-z]")
	return msg.Catalogue([]byte(catalogue(`msgid ""`+"\n"+`msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"`, messages, func(m message) (forms []string) {
		for _, form := range m.forms() {
			forms = append(forms, verbOrLetter.ReplaceAllStringFunc(form, func(s string) string {
				if s[0] == '%' {
					return s
				}
				return string('а' + rune(s[0]|0x20-'a'))
			}))
		}
		return forms
	})))
}

// errorCases yields the scripts of the language's and the runtime's tests that give an error or a warning.
func errorCases(t *testing.T, visit func(name string, source *diag.Source)) {
	syntax, _ := filepath.Glob("../../lang/testdata/errors/*.txt")
	running, _ := filepath.Glob("../../runtime/testdata/*.txt")
	count := 0
	for _, file := range slices.Concat(syntax, running) {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, chunk := range strings.Split("\n"+string(data), "\n=== ")[1:] {
			name, rest, _ := strings.Cut(chunk, "\n")
			if script, want, _ := strings.Cut(rest, "---\n"); strings.Contains(want, "error: ") || strings.Contains(want, "warning: ") {
				visit(filepath.Base(file)+": "+name, diag.NewSource("1", []byte(script)))
				count++
			}
		}
	}
	if count < 300 {
		t.Fatalf("only %d error cases were found", count)
	}
}

// vocabulary returns the names in the language, and the code of its manual's forms, which are the same in every language.
func vocabulary() string {
	code := "none true false GiB red orange yellow green blue purple grey bfs dijkstra astar greedy dfs"
	for _, entry := range interp.Manual().Entries() {
		code += " " + entry.Name + " " + fmt.Sprint(entry.Forms())
		for _, member := range entry.Members {
			code += " " + member.Name
		}
	}
	return code
}

// printedValue matches values that a script has made and could read, such as <heap of 0 items> or a long string, and characters' numbers.
var printedValue = regexp.MustCompile(`<[a-z]+ [^<>\n]+>|"\w{20,}|"[UDLR]+|U\+[0-9A-F]+`)

func TestUnderAnotherLanguageErrorsShowNoEnglish(t *testing.T) {
	language, word := madeUp(t), regexp.MustCompile(`[A-Za-z]{2,}`)
	code := map[string]bool{}
	for _, w := range word.FindAllString(vocabulary(), -1) {
		code[strings.ToLower(w)] = true
	}
	errorCases(t, func(name string, source *diag.Source) {
		var shown strings.Builder
		config := interp.Config{Language: language, MaxSteps: 1e7, Events: func(e event.Event) error {
			if warning, ok := e.(event.Warning); ok {
				shown.WriteString(diag.RenderIn(language, warning.Diagnostic, false))
			}
			return nil
		}}
		for _, problem := range (ide.Context{Session: interp.New(config), Language: language}).Analyze(t.Context(), source).Problems() {
			shown.WriteString(diag.RenderIn(language, &problem.Diagnostic, false))
		}
		shown.WriteString(diag.RenderIn(language, interp.New(config).Run(t.Context(), source), false))
		var english []string
		for _, w := range word.FindAllString(strings.ToLower(printedValue.ReplaceAllString(shown.String(), "")), -1) {
			if !code[w] && !strings.Contains(strings.ToLower(source.Text), w) {
				english = append(english, w)
			}
		}
		if english != nil {
			t.Errorf("%s shows %v:\n%s", name, english, &shown)
		}
	})
}

func TestQuickFixesAreTheSameInEveryLanguage(t *testing.T) {
	other, count := madeUp(t), 0
	errorCases(t, func(name string, source *diag.Source) {
		var edits [2][]string
		for i, language := range []msg.Language{msg.English, other} {
			document := ide.Context{Session: interp.New(interp.Config{Language: language}), Language: language}.Analyze(t.Context(), source)
			for _, problem := range document.Problems() {
				for _, fix := range document.Fixes(t.Context(), problem) {
					edits[i] = append(edits[i], fix.Span.String()+" "+fix.Text)
				}
			}
		}
		if count += len(edits[1]); !slices.Equal(edits[0], edits[1]) {
			t.Errorf("%s: %q in English, but %q", name, edits[0], edits[1])
		}
	})
	if count < 50 {
		t.Errorf("only %d fixes were offered", count)
	}
}
