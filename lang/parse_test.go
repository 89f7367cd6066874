package lang_test

import (
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

func treeOf(t *testing.T, script string) string {
	t.Helper()
	file, err := lang.Parse(source(script))
	if err != nil {
		t.Fatalf("%s\n%s", script, diag.Render(err, false))
	}
	return drawTree(file)
}

func TestTrees(t *testing.T) { checkChunks(t, "trees.txt", treeOf) }
