// Package keywords holds what the grammar knows of particular worlds.
//
// The first release made the words of its three worlds contextual keywords:
// they may be typed in any letter case, they win over a variable of the same
// name, and their pictures have a layout of their own. Scripts rely on that,
// so this table is part of the grammar, and never grows. Any other kind or thing is
// read by the scanner's general rule, and the resolver says whether it exists.
package keywords

import "github.com/gridlang/gridlang/lang/internal/scan"

// Worlds is the table, to be handed to the scanner and the formatter.
var Worlds = &scan.Vocabulary{
	Kinds: []scan.KindWord{
		{Name: "robots"},
		{Name: "nuts", Solvable: true},
		{Name: "puzzle", Solvable: true, Tiled: true},
	},
	Things: []scan.ThingWord{
		{Name: "robot", Plural: "robots", Directed: true},
		{Name: "nut", Plural: "nuts"},
		{Name: "wall", Plural: "walls"},
		{Name: "larry"},
	},
	CellLetters: ".#UDLRHXudlrhx",
}
