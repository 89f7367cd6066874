package text

import (
	"strings"
	"testing"
)

func TestDescribeFirst(t *testing.T) {
	for text, want := range map[string]string{
		"Qx": "the letter Q", "“a": "curly quote", "–": "long dash", "\xE9": "not saved as UTF-8", "\x00": "invisible character U+0000",
	} {
		if got, _ := DescribeFirst(text); !strings.Contains(got.String(), want) {
			t.Errorf("%q is described as %q", text, got)
		}
	}
}
