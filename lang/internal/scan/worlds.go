package scan

import (
	"slices"
	"strings"
)

// This file is all that lang knows of the worlds, but for the examples in its hints.

// Kinds returns the words that name a world.
func Kinds() []string { return []string{"robots", "nuts", "puzzle"} }

// Solvable returns the kinds that solve takes.
func Solvable() []string { return []string{"nuts", "puzzle"} }

// Tiled reports whether a kind's pictures hold numbers, rather than one letter a cell.
func Tiled(kind string) bool { return kind == "puzzle" }

// CellLetters are the cells of all pictures that are not tiled, in both letter cases.
const CellLetters = ".#UDLRHXudlrhx"

// Things returns what can be placed, in the singular.
func Things() []string { return []string{"robot", "nut", "wall", "larry"} }

// Plurals returns the things of which there can be many: each is its singular and an s.
// Only those can be scattered.
func Plurals() []string { return []string{"robots", "nuts", "walls"} }

// faces reports whether a thing is placed with a direction.
func faces(thing string) bool { return Singular(thing) == "robot" }

// Singular returns the singular of a thing's word.
func Singular(thing string) string {
	if slices.Contains(Plurals(), thing) {
		return strings.TrimSuffix(thing, "s")
	}
	return thing
}

// IsThing reports whether word is a thing, in the singular or the plural.
func IsThing(word string) bool { return slices.Contains(Things(), Singular(word)) }
