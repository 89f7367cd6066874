package lang_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

func TestFormat(t *testing.T) {
	checkChunks(t, "format.txt", func(t *testing.T, script string) string { return checkedFormat(t, source(script)) })
}

// A width that followed the locale would make one author's layout another's error under fmt --check.
func TestFormatIgnoresTheLocale(t *testing.T) {
	const want = "let é = \"°→\"  # one\nlet b = \"中\"  # two\n"
	if os.Getenv("LC_ALL") == "zh_CN.UTF-8" {
		if got := checkedFormat(t, source(want)); got != want {
			t.Errorf("got\n%s", got)
		}
		return
	}
	// Libraries read the locale as they start, so this takes a new process.
	again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), "LC_ALL=zh_CN.UTF-8", "LANG=zh_CN.UTF-8")
	if out, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// checkedFormat formats a script that parses, and holds the result to Format's promises.
func checkedFormat(t *testing.T, before *diag.Source) string {
	t.Helper()
	formatted, err := lang.Format(before)
	if err != nil {
		t.Fatalf("%s\n%v", before.Text, err)
	}
	after := &diag.Source{Name: before.Name, Text: formatted}
	if was, is := treeOf(t, before), treeOf(t, after); was != is {
		t.Fatalf("formatting\n%s\nas\n%s\nchanged its tree from\n%s\nto\n%s", before.Text, formatted, was, is)
	}
	if was, is := comments(before.Text), comments(formatted); !slices.Equal(was, is) {
		t.Fatalf("formatting\n%s\nchanged its comments from %q to %q", before.Text, was, is)
	}
	if again, err := lang.Format(after); err != nil || again != formatted {
		t.Fatalf("formatting\n%s\ngave\n%s\nand then\n%s\n%v", before.Text, formatted, again, err)
	}
	return formatted
}

func comments(script string) (list []string) {
	for _, token := range lang.Tokens(script) {
		if token.Class == lang.Comment {
			list = append(list, strings.TrimRightFunc(script[token.Start:token.End], text.IsSpace))
		}
	}
	return list
}
