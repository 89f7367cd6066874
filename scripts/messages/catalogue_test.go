package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachCatalogueHasEveryMessage(t *testing.T) {
	messages, err := extracted()
	files, _ := filepath.Glob("../../" + catalogues)
	if err != nil || len(files) == 0 {
		t.Fatalf("%d catalogues: %v", len(files), err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err == nil {
			_, err = merge(file, string(data), messages)
		}
		if err != nil {
			t.Errorf("after go run ./scripts/messages, mend these:\n%v", err)
		}
	}
}

func TestATranslationMustTakeItsArguments(t *testing.T) {
	plain, plural := message{text: "%s has %d"}, message{text: "one in %[2]s", plural: "%d in %s"}
	for _, test := range []struct {
		message
		translation string
		right       bool
	}{
		{plain, "%s are %d", true}, {plain, "%[2]d, %[1]s", true}, {plural, "%[2]s: 1", true}, {plural, "%d de %s", true},
		{plain, "", false}, {plain, "%d, %s", false}, {plain, "%s", false}, {plain, "%s %d %d", false}, {plural, "%s", false},
	} {
		if fault := test.faultOf(test.translation); (fault == "") != test.right {
			t.Errorf("%q for %q: %q", test.translation, test.text, fault)
		}
	}
}

func TestMergingKeepsTranslationsAndNamesWhatIsMissing(t *testing.T) {
	const head = "# ours\nmsgid \"\"\nmsgstr \"Plural-Forms: nplurals=1; plural=0;\\n\"\n"
	messages := []message{{text: "a \"b\"\n"}, {text: "new"}}
	old := catalogue(head, []message{messages[0], {text: "gone"}}, func(m message) []string { return []string{"x" + m.text} })
	merged, err := merge("x.po", old, messages)
	if err == nil || err.Error() != `x.po: "new" is not translated` || !strings.HasPrefix(merged, head) ||
		!strings.Contains(merged, `msgstr "xa \"b\"\n"`) || strings.Contains(merged, "gone") {
		t.Errorf("got %v:\n%s", err, merged)
	}
}
