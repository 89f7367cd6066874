package text

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":              "ab\nț\n",
		"a byte-order mark":  "\uFEFFab\nț\n",
		"CRLF":               "ab\r\nț\r\n",
		"CR":                 "ab\rț\r",
		"UTF-16, little end": "\xFF\xFEa\x00b\x00\r\x00\n\x00\x1b\x02\n\x00",
		"UTF-16, big end":    "\xFE\xFF\x00a\x00b\x00\n\x02\x1b\x00\n",
	} {
		if got := Decode([]byte(data)); got != "ab\nț\n" {
			t.Errorf("%s decodes as %q", name, got)
		}
	}
	if got := Decode([]byte("caf\xE9")); got != "caf\xE9" {
		t.Errorf("a byte of another encoding became %q", got)
	}
}

func TestDescribeFirst(t *testing.T) {
	for text, want := range map[string]string{
		"Qx": "the letter Q", "“a": "curly quote", "–": "long dash", "\xE9": "not saved as UTF-8", "\x00": "invisible character U+0000",
	} {
		if got, _ := DescribeFirst(text); !strings.Contains(got, want) {
			t.Errorf("%q is described as %q", text, got)
		}
	}
}
