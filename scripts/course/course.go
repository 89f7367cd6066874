// Package course holds the built-in courses of `grid learn`. It is part of the
// command, not of the Go API.
//
// A course is a folder with one exercise a file, taken in the order of their
// names. A learner's progress is stored by the names of the course and the
// file, so whatever has been released keeps its name.
package course

import (
	"embed"
)

// Files holds the default course at its top, and each other course in a folder of its name.
//
//go:embed *
var Files embed.FS

// Default is the name of the course that is taken if none is named.
const Default = "algorithms"

// Info describes a built-in course.
type Info struct {
	Name, Title, Summary string
	Folder               string // within Files
}

// All returns the courses, the easiest first.
func All() []Info {
	return []Info{
		{"first-steps", "First steps", "For someone who has never programmed: walk Larry to his nuts, one new idea at a time.", "first-steps"},
		{Default, "Algorithms", "From one robot to simulation, breadth-first search, A* and dynamic programming.", "."},
		{"worlds", "Worlds", "Flood fill and painted searches, then a world with rules of your own.", "worlds"},
	}
}
