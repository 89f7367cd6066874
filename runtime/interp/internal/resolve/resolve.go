// Package resolve forwards to lang/resolve until the session imports that itself.
package resolve

import (
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// The types of lang/resolve.
type (
	Globals = resolve.Globals
	Options = resolve.Options
)

// NewGlobals returns the globals that every script starts with.
func NewGlobals() Globals { return Globals{"board": value.BoardSlot, "solution": value.SolutionSlot} }
