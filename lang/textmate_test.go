package lang_test

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/gridlang/gridlang/lang/internal/scan"
)

type textMateRule struct {
	Match, Begin string
	Patterns     []textMateRule
}

// Of a regular expression's runs of letters, words are those of two or more that follow no backslash.
var patternWord = regexp.MustCompile(`\\[a-z]|([a-z]{2,})`)

func (r textMateRule) words() (words []string) {
	for _, found := range patternWord.FindAllStringSubmatch(r.Match+" "+r.Begin, -1) {
		if found[1] != "" {
			words = append(words, found[1])
		}
	}
	for _, inner := range r.Patterns {
		words = append(words, inner.words()...)
	}
	return words
}

func TestTheExtensionsGrammarHasTheLanguagesWords(t *testing.T) {
	data, err := os.ReadFile("../editors/vscode/syntaxes/grid.tmLanguage.json")
	var grammar struct{ Repository map[string]textMateRule }
	if err == nil {
		err = json.Unmarshal(data, &grammar)
	}
	if err != nil {
		t.Fatal(err)
	}
	pictures := append([]string{"grid"}, scan.KindWords...)
	for rule, want := range map[string][]string{"reserved": scan.Reserved(), "parts": scan.ExerciseParts(), "keyword-picture": pictures} {
		got := grammar.Repository[rule].words()
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Errorf("the rule %s has the words %v, want %v", rule, got, want)
		}
	}
}
