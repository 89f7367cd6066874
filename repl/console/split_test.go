package console

import (
	"slices"
	"strings"
	"testing"
)

func TestSplitCommands(t *testing.T) {
	for _, parts := range [][]string{
		{"a\nb\n", ":undo\n", ":time f(\n1)\n", "c"},
		{"let m = {1\n: 2}\n", " :vars"},
		{"\"\"\"\n:quit\n\"\"\""},
	} {
		if got := splitCommands(strings.Join(parts, "")); !slices.Equal(got, parts) {
			t.Errorf("got %q, want %q", got, parts)
		}
	}
}
