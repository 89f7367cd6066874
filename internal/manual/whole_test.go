package manual_test

import (
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/runtime/interp"
	shipped "github.com/gridlang/gridlang/scripts/worlds"
)

// The tests inside the package cannot import the interpreter, which imports it.
// The pages of the library are its scripts, which have tests of their own and are not copied into the reference.
func init() {
	manual.Whole = slices.DeleteFunc(interp.Manual(), func(e manual.Entry) bool {
		return e.Class == manual.Topic && slices.Contains(shipped.Names(), e.Name)
	})
}
