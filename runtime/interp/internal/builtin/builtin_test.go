package builtin

import (
	"slices"
	"testing"

	"github.com/gridlang/gridlang/internal/manual"
)

func TestEveryFunctionHasHelp(t *testing.T) {
	var have []string
	for _, function := range functions {
		have = append(have, function.Name)
	}
	slices.Sort(have)
	if want := slices.Sorted(slices.Values(manual.Names(manual.Function))); !slices.Equal(have, want) {
		t.Errorf("the functions are %v, but the manual has %v", have, want)
	}
}
