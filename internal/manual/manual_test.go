package manual

import (
	"flag"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
)

// Whole is the table with the entries of the worlds.
var Whole Manual

var update = flag.Bool("update", false, "rewrite docs/reference.md")

// The examples are run from the reference page, by the test in docs.
func TestReferencePageIsFresh(t *testing.T) {
	const path = "../../docs/reference.md"
	if *update {
		if err := os.WriteFile(path, []byte(referencePage()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	stored, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(stored), "\r\n", "\n") != referencePage() {
		t.Error("docs/reference.md is stale; run: go test ./internal/manual -update")
	}
}

func TestEveryEntryIsWholeAndCanBeFound(t *testing.T) {
	for _, e := range Whole.Entries() {
		if found, _ := Whole.Lookup(e.Class, e.Name); found.Summary != e.Summary {
			t.Errorf("%s is listed twice, or in the wrong section", e.Title())
		}
		if !strings.HasSuffix(string(e.Summary), ".") || e.Example == "" || e.Output == "" && e.Name != "exercise" {
			t.Errorf("%s lacks a summary, an example or its output", e.Title())
		}
		if e.Class != Topic && (!strings.Contains(strings.Join(e.Forms(), " "), e.Name) || !strings.Contains(e.Example, e.Name)) {
			t.Errorf("the usage or the example of %s does not show it", e.Title())
		}
		if (e.Class == Function) != (e.Calls != nil) || (e.Class == Field) != (e.Of != nil) {
			t.Errorf("%s: a function, and nothing else, has Calls; a field, and nothing else, has Of", e.Title())
		}
		for _, topic := range []string{e.Name, e.Title()} {
			if page, err := Whole.Page(topic, 0, msg.English); !strings.Contains(page, e.page(maxWidth, msg.English)) {
				t.Errorf("%s: got %q, %v", topic, page, err)
			}
		}
	}
}

func TestEveryAliasLeadsToAPageAndHidesNone(t *testing.T) {
	for _, alias := range aliases {
		for word := range strings.FieldsSeq(alias.words) {
			if found := Whole.find(word); len(found) == 0 || found[0].Name != alias.name {
				t.Errorf("%s does not lead to %s", word, alias.name)
			}
			for _, e := range Whole.Entries() {
				if e.Name == word {
					t.Errorf("%s has an entry of its own", word)
				}
			}
		}
	}
}

func TestTopicsAreReadLoosely(t *testing.T) {
	for topic, start := range map[string]string{
		"":              "Topics\n",
		" STEP ":        "step [K]\n",
		"apply moves":   "apply moves WORDS\n",
		"len(x)":        "len(value)\n",
		"board.nuts":    "board.nuts\n",
		"nuts":          "nuts\n",
		"robot":         "robots\n",
		"else":          "if CONDITION",
		"Functions":     "after()  ",
		"stpe":          "there is no help on `stpe`; did you mean `step`?",
		".len":          "there is no help on `.len`; did you mean `len`?",
		"board.sovled":  "there is no help on `board.sovled`; did you mean `solved`?",
		"xylophone now": "there is no help on `xylophone`; ask without a topic",
	} {
		page, err := Whole.Page(topic, 80, msg.English)
		if err != nil {
			page = err.Error()
		}
		if !strings.HasPrefix(page, start) {
			t.Errorf("%q gives\n%s", topic, page)
		}
	}
}

func TestProseFitsTheWindow(t *testing.T) {
	for _, topic := range []string{"", "statements", "step", "robots"} {
		page, _ := Whole.Page(topic, 40, msg.English)
		for line := range strings.SplitSeq(page, "\n") {
			if utf8.RuneCountInString(line) > 40 {
				t.Errorf("%q: too wide: %s", topic, line)
			}
		}
	}
}
