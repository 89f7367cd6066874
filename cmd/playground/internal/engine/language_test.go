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
