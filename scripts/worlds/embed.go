// Package worlds holds the library: the kinds of board that every script may
// name, each written in gridlang. It is no part of the Go API.
package worlds

import (
	"embed"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
)

// Files has a script for each world: a comment that explains it, its world block, and an example.
//
//go:embed *.grid
var Files embed.FS

// World is one kind of the library.
type World struct {
	Name    string
	Summary msg.Text
}

// All lists the library.
var All = [...]World{
	{"sokoban", "Larry pushes every box onto a target."},
	{"rush", "Cars in a traffic jam, of which the red one must get out."},
	{"klotski", "Sliding blocks, of which the largest must reach the bottom."},
	{"peg", "Pegs jump over each other until one is left."},
	{"lights", "Lamps that switch their neighbours, and must all go out."},
	{"ice", "Larry slides until something stops him."},
	{"keys", "A maze whose doors open only for their keys."},
	{"knight", "A knight takes every pawn."},
	{"terrain", "The cheapest way over rough ground."},
	{"life", "Conway's Game of Life."},
}

// Names returns the names of All.
func Names() []string {
	names := make([]string, len(All))
	for i, w := range All {
		names[i] = w.Name
	}
	return names
}

// Parts returns the three parts of the world's script, each of whole lines.
func (w World) Parts() (comment, block, example string) {
	data, _ := Files.ReadFile(w.Name + ".grid") // a test holds that each is there, and has this form
	script := strings.ReplaceAll(string(data), "\r\n", "\n")
	start, end := strings.Index(script, "\nworld ")+1, strings.Index(script, "\n}\n")+len("\n}\n")
	return script[:start], script[start:end], strings.TrimLeft(script[end:], "\n")
}
