package manual_test

import (
	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/runtime/interp"
)

// The tests inside the package cannot import the interpreter, which imports it.
func init() { manual.Whole = interp.Manual() }
