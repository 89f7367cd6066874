package ide

import (
	"regexp"
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
)

// This file knows the members of a world: the names, such as cells and move, that the interpreter looks for in its block.

// worldMember matches a member in the manual, which lays them out one a line.
var worldMember = regexp.MustCompile(`(?m)^  ((fn )?(\w+)(?:\(.*?\))?)  +(.*)`)

func (d *Document) worldMembers() (members []Choice) {
	e, _ := d.manual().Lookup(manual.Statement, "world")
	for _, line := range worldMember.FindAllStringSubmatch(e.Details, -1) {
		member := Choice{Text: line[3], Suffix: " ", Class: Variable, Usage: line[1], Help: line[4]}
		if line[2] != "" {
			member.Suffix, member.Class = "(", Function
		}
		members = append(members, member)
	}
	return members
}

// asMember returns the member that a binding would be under a name, if a world declares it and the name is a member's.
func (d *Document) asMember(b *resolve.Binding, name string) (Choice, bool) {
	for node := range d.analysis.Names.Kinds {
		if world, ok := node.(*ast.World); ok && world.Body.Span() == b.Extent {
			members := d.worldMembers()
			if i := slices.IndexFunc(members, func(m Choice) bool { return m.Text == name }); i >= 0 {
				return members[i], true
			}
		}
	}
	return Choice{}, false
}
