package scan

import (
	"strings"

	"github.com/gridlang/gridlang/internal/text"
)

// This file is all that the grammar knows of particular worlds.
//
// The first release made the words of its three worlds contextual keywords:
// they may be typed in any letter case, they win over a variable of the same
// name, and their pictures have a layout of their own. Scripts rely on that,
// so these tables are part of the grammar, and never grow. Any other kind or thing is
// told by its position, and the resolver says whether it exists.

var (
	// KindWords are the keywords that follow grid and load, and SolvableWords those that may follow solve too.
	KindWords, SolvableWords = []string{"robots", "nuts", "puzzle"}, []string{"nuts", "puzzle"}

	// ThingWords gives the singular of each keyword that follows place.
	ThingWords = map[string]string{"robot": "robot", "robots": "robot", "nut": "nut", "nuts": "nut", "wall": "wall", "walls": "wall", "larry": "larry"}
)

const (
	TiledKind   = "puzzle"         // its pictures hold numbers
	CellLetters = ".#UDLRHXudlrhx" // the cells of the other kinds' pictures
	FacingThing = "robot"          // it is placed with a direction
	singleThing = "larry"          // a board holds only one, so it cannot be scattered
)

// LooksLikeRow reports whether a line holds only what a picture of one of these kinds could.
func LooksLikeRow(line string) bool {
	return !strings.ContainsFunc(line, func(r rune) bool {
		return !text.IsSpace(r) && !strings.ContainsRune(CellLetters+"0123456789_,/…", r)
	})
}
