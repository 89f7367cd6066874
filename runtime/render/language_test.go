package render

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/scene"
)

func TestACaptionThatTheFontLacksIsInEnglish(t *testing.T) {
	frame := func(translation string) scene.Frame {
		f := sampler()[0]
		f.Caption = msg.New("start")
		return f.In(msg.Catalogue([]byte("msgid \"start\"\nmsgstr \"" + translation + "\"\n")))
	}
	for _, name := range []string{"a.png", "a.gif"} {
		english := file(t, name, frame("start")).String()
		if file(t, name, frame("开始")).String() != english {
			t.Errorf("%s has boxes for a caption", name)
		}
		if file(t, name, frame("ăâîșțĂÂÎȘȚ „a”")).String() == english {
			t.Errorf("%s cannot have a Romanian caption", name)
		}
	}
	for _, name := range []string{"a.svg", "a.html"} {
		if !strings.Contains(file(t, name, frame("开始")).String(), "开始") {
			t.Errorf("%s lacks its caption", name)
		}
	}
}
