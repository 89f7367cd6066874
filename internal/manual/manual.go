// Package manual is the one table of the language's statements, built-in
// functions and fields. It feeds `grid doc`, the prompt's help and completion,
// "did you mean" and docs/reference.md, and a test runs every example in it.
package manual

import "slices"

// Class is what kind of word an Entry is about.
type Class uint8

// The classes.
const (
	Statement Class = iota
	Function
	Field
	Topic
)

// Entry is the help for one word. No text in it has a last line end.
type Entry struct {
	Name string // a field's has no dot
	Class
	Usage   string // one form a line; a topic may have none
	Summary string // one sentence
	// Details has one paragraph a line, with code in backquotes. A line that
	// starts with two spaces is laid out already.
	Details string
	Example string // a whole script
	Output  string // what the example prints
}

// Manual is a table of entries. Within a class, their order is that of the reference page.
type Manual []Entry

// general has the entries that belong to no single world.
var general Manual = slices.Concat(
	topics[:],
	expressionTopics,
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

// section is the entries of one class.
type section struct {
	title   string
	entries []Entry
}

func (m Manual) sections() [4]section {
	return [...]section{
		{"Topics", m.of(Topic)},
		{"Statements", m.of(Statement)},
		{"Functions", m.of(Function)},
		{"Fields", m.of(Field)},
	}
}

func (m Manual) of(class Class) Manual {
	return slices.DeleteFunc(slices.Clone(m), func(e Entry) bool { return e.Class != class })
}

// Entries returns every entry, in the order of the reference page.
func (m Manual) Entries() []Entry {
	var all []Entry
	for _, s := range m.sections() {
		all = append(all, s.entries...)
	}
	return all
}

// Names returns the names of a class, in the order of the reference page.
func (m Manual) Names(class Class) []string {
	var names []string
	for i := range m {
		if m[i].Class == class {
			names = append(names, m[i].Name)
		}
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

// Entries is Manual.Entries for the general entries, which have every statement
// and function, but not the topics and fields of the worlds.
func Entries() []Entry { return general.Entries() }

// Names is Manual.Names for the general entries.
func Names(class Class) []string { return general.Names(class) }

// Lookup is Manual.Lookup for the general entries.
func Lookup(class Class, name string) (Entry, bool) { return general.Lookup(class, name) }

// Page is Manual.Page for the general entries.
func Page(topic string, width int) (string, error) { return general.Page(topic, width) }

func namesOf(entries []Entry) []string {
	var names []string
	for _, e := range entries {
		names = append(names, e.Name)
	}
	return names
}

// Title is the entry's name as a script writes it.
func (e Entry) Title() string {
	switch e.Class {
	case Function:
		return e.Name + "()"
	case Field:
		return "." + e.Name
	}
	return e.Name
}
