package history

import (
	_ "embed"
	"slices"
	"testing"
)

// firstRelease is a history that the first release wrote. Never change it.
//
//go:embed testdata/first-release.txt
var firstRelease string

func TestTheFirstReleasesHistoryOpensWhole(t *testing.T) {
	path := fileWith(t, firstRelease)
	open(t, path, "step")
	want := []string{"grid robots { R.L }", "fn twice(n) {\n  return 2 * n\n}", `print("Ștefan \"said\"")`, ":help step", ":quit", "step"}
	if got := open(t, path).Entries; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
