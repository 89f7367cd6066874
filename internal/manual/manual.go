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

// section is the entries of one class.
type section struct {
	title   string
	entries []Entry
}

func sections() [4]section {
	return [...]section{
		{"Topics", topics[:]},
		{"Statements", statements[:]},
		{"Functions", functions[:]},
		{"Fields", fields[:]},
	}
}

// Entries returns every entry, in the order of the reference page.
func Entries() []Entry {
	var all []Entry
	for _, s := range sections() {
		all = append(all, s.entries...)
	}
	return all
}

func (c Class) entries() []Entry {
	for _, s := range sections() {
		if s.entries[0].Class == c {
			return s.entries
		}
	}
	return nil
}

// Names returns the names of a class, in the order of the reference page.
func Names(class Class) []string {
	return namesOf(class.entries())
}

func namesOf(entries []Entry) []string {
	var names []string
	for _, e := range entries {
		names = append(names, e.Name)
	}
	return names
}

// Lookup returns the entry of a class that has exactly that name.
func Lookup(class Class, name string) (Entry, bool) {
	entries := class.entries()
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Name == name }); i >= 0 {
		return entries[i], true
	}
	return Entry{}, false
}

// title is the entry's name as a script writes it.
func (e Entry) title() string {
	switch e.Class {
	case Function:
		return e.Name + "()"
	case Field:
		return "." + e.Name
	}
	return e.Name
}
