package scan

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
)

// Vocabulary lists the kinds and things that are contextual keywords, in lower case.
// The scanner needs no entry to read a kind or a thing: see package keywords.
type Vocabulary struct {
	Kinds       []KindWord
	Things      []ThingWord
	CellLetters string // the cells of the pictures that are not tiled, in both letter cases
}

// KindWord is a keyword that follows grid and load.
type KindWord struct {
	Name     string
	Solvable bool // it may follow solve too
	Tiled    bool // its pictures hold numbers, rather than one letter a cell
}

// ThingWord is a keyword that follows place.
type ThingWord struct {
	Name     string
	Plural   string // "" if a board holds only one, which then cannot be scattered
	Directed bool   // it is placed with a direction
}

// Kind looks up a kind.
func (v *Vocabulary) Kind(word string) (KindWord, bool) {
	return find(v.Kinds, func(k KindWord) bool { return word == k.Name })
}

// Thing looks up a thing by its singular or its plural.
func (v *Vocabulary) Thing(word string) (ThingWord, bool) {
	return find(v.Things, func(t ThingWord) bool { return word == t.Name || word == t.Plural && word != "" })
}

func find[T any](list []T, matches func(T) bool) (item T, found bool) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return list[i], true
	}
	return item, false
}

// LooksLikeRow reports whether a line holds only what a picture of one of these kinds could.
func (v *Vocabulary) LooksLikeRow(line string) bool {
	return !strings.ContainsFunc(line, func(r rune) bool {
		return !text.IsSpace(r) && !strings.ContainsRune(v.CellLetters+"0123456789_,/…", r)
	})
}
