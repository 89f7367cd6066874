package course

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
)

var madeUp = msg.Catalogue([]byte(`msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n==4 ? 0 : 1);\n"

msgid "A word of your own"
msgstr "TITLE"

msgid "Which moves make a jump?"
msgstr "问"

msgid "the field that you see"
msgstr "FIELD"

msgid "Larry has missed %d nuts"
msgid_plural "Larry has missed %d nuts"
msgstr[0] "FOUR %d"
msgstr[1] "OTHER %d"
`))

func TestOnlyABuiltInLessonIsTranslated(t *testing.T) {
	c, err := BuiltIn("first-steps")
	if err != nil {
		t.Fatal(err)
	}
	builtIn := c.Lessons[10]
	read := func(name, text string) Lesson {
		e, err := exercise.Parse(&diag.Source{Name: name, Text: text})
		if err != nil {
			t.Fatal(err)
		}
		return Lesson{Exercise: e}
	}
	for l, want := range map[Lesson]string{
		builtIn: "# TITLE|# 问|FIELD|FOUR 4",
		read("week/"+builtIn.FileName(), builtIn.Source().Text):    "# TITLE|# 问|FIELD|FOUR 4",
		read(builtIn.FileName(), builtIn.Source().Text+"# mine\n"): "# A word of your own|# Which moves make a jump?|the field that you see|Larry has missed 4 nuts",
	} {
		file := l.StarterFile(madeUp)
		result, err := l.Mark(t.Context(), &diag.Source{Text: file}, exercise.Options{Language: madeUp})
		if err != nil {
			t.Fatal(err)
		}
		first := l.Translated(result, madeUp).Tests[0]
		shown := file + first.Name + exercise.Shortfall(first).In(madeUp)
		for part := range strings.SplitSeq(want, "|") {
			if !strings.Contains(shown, part) {
				t.Errorf("%q is missing from\n%s", part, shown)
			}
		}
		if name := result.Tests[0].Name; name != "the field that you see" {
			t.Errorf("a report would call the test %q", name)
		}
		if !l.IsStarter(file) || !l.IsStarter(l.StarterFile(msg.English)) || l.IsStarter(file+"jump()\n") {
			t.Errorf("the starter of %s is not known by its code", l.Source().Name)
		}
	}
}

func TestTwoSpellingsOfANameAreOne(t *testing.T) {
	const composed, apart = "\u0219ir", "s\u0326ir"
	for _, names := range [][]string{{"A", composed, "B", apart}, {"A", apart, "B", composed}} {
		spelt := strings.NewReplacer(names...)
		e, err := exercise.Parse(&diag.Source{Text: spelt.Replace(`exercise "t" { starter { fn A() { } } }
			test "t" { expect A() == 2 }`)})
		if err != nil {
			t.Fatal(err)
		}
		answer := spelt.Replace(`world B1 { let cells = {".": "floor"} }; fn B() { return (grid A1 { .. }).cols }; A()`)
		if result, err := e.Mark(t.Context(), &diag.Source{Text: answer}, exercise.Options{}); err != nil || !result.AllPassed() {
			t.Errorf("%+q: got %v and %v", answer, err, result.Fault)
		}
	}
}

func TestChineseLinesRunOnWithoutASpace(t *testing.T) {
	long := strings.Repeat("字", 25) + "，"
	if got := Paragraphs(long + "\n" + long + "\n短。\n下"); len(got) != 2 || got[0] != long+long+"短。" {
		t.Errorf("got %q", got)
	}
}
