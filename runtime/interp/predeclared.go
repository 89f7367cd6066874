package interp

import (
	"sync"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
	shipped "github.com/gridlang/gridlang/scripts/worlds"
)

// newGlobals returns the globals that every script starts with.
func newGlobals() resolve.Globals {
	return resolve.Globals{"board": value.BoardSlot, "solution": value.SolutionSlot}
}

// predeclared returns all that the resolver is told of the interpreter. The
// manual gives the order, in which the more common words come first.
var predeclared = sync.OnceValue(func() *resolve.Predeclared {
	p := &resolve.Predeclared{
		Statements: manual.Names(manual.Statement),
		Kinds:      worlds.Of(nil).Names(),
		Library:    shipped.Names(),
		Colours:    scene.ColorNames(),
	}
	for _, thing := range worlds.Of(nil).Things() {
		p.Things = append(p.Things, thing.Name)
	}
	for _, entry := range worlds.Of(nil).Manual() {
		switch entry.Class {
		case manual.Function:
			native := builtin.Lookup(entry.Name)
			p.Functions = append(p.Functions, resolve.Function{
				Name: entry.Name, Min: native.Min, Max: native.Max, Forms: entry.Forms(),
				Pure: native.Effect != vm.MayChange && entry.Name != "print",
			})
		case manual.Field:
			p.Fields = append(p.Fields, resolve.Field{Name: entry.Name, Of: entry.Of[0]})
		}
	}
	return p
})
