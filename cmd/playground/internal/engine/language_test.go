package engine

import (
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
)

func TestTheSetupChoosesTheLanguage(t *testing.T) {
	p := newPage(t)
	for locale, tag := range map[string]string{"ro-RO": "ro", "zh": "zh", "xx": "en"} {
		p.setup.Language = locale
		lesson := ask[Lesson](p, "lesson", LessonID{"first-steps", "01-first-move"})
		same(p, "the language", p.engine.language.Tag(), tag)
		same(p, "the prompt's language", p.engine.output.language.Tag(), tag)
		same(p, "the title", lesson.Title, msg.Shipped("Your first move").In(p.engine.language))
	}
}

func TestEachBrushIsNamedInTheLanguage(t *testing.T) {
	english, chinese := newPage(t), newPage(t)
	chinese.setup.Language = "zh"
	for _, blank := range blanks {
		request := DraftRequest{Script: scriptOf(blank.text)}
		translated := ask[Draft](chinese, "draft", request).Brushes
		for i, brush := range ask[Draft](english, "draft", request).Brushes {
			if len(brush.Name) > 1 && brush.Name != "Larry" && brush.Name == translated[i].Name {
				t.Errorf("the brush %q of %s is English", brush.Name, blank.kind)
			}
		}
	}
}

func TestAHintNamesWhatThePageHas(t *testing.T) {
	p := newPage(t)
	for _, p.setup.Language = range msg.Tags() {
		language, _ := msg.Named(p.setup.Language)
		for script, command := range map[string]string{"zzyzx(1)": ":help index", "grid robots { R. }; solve": ":help robots", "attempt()": msg.Shipped("Check").In(language)} {
			ask[Outcome](p, "run", RunRequest{Script: scriptOf(script)})
			p.holds("the hint", p.entries[len(p.entries)-1].Problem.Hint, command)
		}
	}
}
