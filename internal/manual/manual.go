// Package manual is the one table of the language's statements, built-in
// functions and fields. It feeds `grid doc`, the prompt's help and completion,
// "did you mean" and docs/reference.md, and a test runs every example in it.
package manual

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
)

// Manual is a table of entries. Within a class, their order is that of the reference page.
type Manual []Entry

// general has the entries that belong to no single world.
var general Manual = slices.Concat(
	topics[:],
	statements[:],
	functions[:],
	exerciseEntries,
	drawingEntries,
	fields[:],
	boardEntries,
)

// With returns the general entries together with those of some worlds, whose topics come first.
func With(worlds ...Entry) Manual {
	own := Manual(worlds)
	return slices.Concat(own.of(Topic), general, own.of(Statement), own.of(Function), own.of(Field))
}

// The heading of each class, and the word that asks for a list of it.
var (
	headings   = [...]msg.Text{Topic: "Topics", Statement: "Statements", Function: "Functions", Field: "Fields"}
	classWords = []string{Topic: "topics", Statement: "statements", Function: "functions", Field: "fields"}
)

func (m Manual) of(class Class) Manual {
	return slices.DeleteFunc(slices.Clone(m), func(e Entry) bool { return e.Class != class })
}

// Entries returns every entry, in the order of the reference page.
func (m Manual) Entries() []Entry {
	return slices.Concat(m.of(Topic), m.of(Statement), m.of(Function), m.of(Field))
}

// Names returns the names of a class, in the order of the reference page.
func (m Manual) Names(class Class) (names []string) {
	for _, e := range m.of(class) {
		names = append(names, e.Name)
	}
	return names
}

// Lookup returns the entry of a class that has exactly that name.
func (m Manual) Lookup(class Class, name string) (Entry, bool) {
	for i := range m {
		if m[i].Class == class && m[i].Name == name {
			return m[i], true
		}
	}
	return Entry{}, false
}

// Names is Manual.Names for the general entries, which have every statement
// and function, but not the topics and fields of the worlds.
func Names(class Class) []string { return general.Names(class) }

// Lookup is Manual.Lookup for the general entries.
func Lookup(class Class, name string) (Entry, bool) { return general.Lookup(class, name) }
