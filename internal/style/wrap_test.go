package style

import (
	"strings"
	"testing"
)

func TestWideTextWrapsBetweenItsCharacters(t *testing.T) {
	for line, want := range map[string]string{
		"a 一二三四五六七":       "a 一二三四|五六七",
		"一二三四五。六":         "一二三四|五。六",
		"一二三四（五）":         "一二三四|（五）",
		"一二三repeat四":      "一二三|repeat四",
		"p:运行  q:退出":      "p:运行|q:退出",
		"abcd efghij klm": "abcd|efghij klm",
	} {
		if got := strings.Join(Wrap(line, 10, 0), "|"); got != want {
			t.Errorf("%q wraps as %q, want %q", line, got, want)
		}
	}
}
