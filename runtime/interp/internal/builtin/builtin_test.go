package builtin

import (
	"maps"
	"slices"
	"testing"

	"github.com/gridlang/gridlang/internal/manual"
)

func TestEveryFunctionHasHelp(t *testing.T) {
	have := slices.Sorted(maps.Keys(functions))
	if want := slices.Sorted(slices.Values(manual.Names(manual.Function))); !slices.Equal(have, want) {
		t.Errorf("the functions are %v, but the manual has %v", have, want)
	}
}
