package ide

import (
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
)

// This file knows the members of a world: the names, such as cells and move, that the interpreter looks for in its block.

func (d *Document) worldMembers() []manual.Member {
	e, _ := d.manual().Lookup(manual.Statement, "world")
	return e.Members
}

// asMember returns the member that a binding would be under a name, if a world declares it and the name is a member's.
func (d *Document) asMember(b *resolve.Binding, name string) (manual.Member, bool) {
	for node := range d.analysis.Names.Kinds {
		if world, ok := node.(*ast.World); ok && world.Body.Span() == b.Extent {
			members := d.worldMembers()
			if i := slices.IndexFunc(members, func(m manual.Member) bool { return m.Name == name }); i >= 0 {
				return members[i], true
			}
		}
	}
	return manual.Member{}, false
}
