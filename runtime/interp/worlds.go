package interp

import (
	"cmp"
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// World is what a front end needs to know of a kind of board.
type World struct {
	Name    string
	Summary msg.Message // one sentence
	Example string      // a first line to type
	Things  []Thing
	// Steps and Moves tell how its boards change. A plain board does neither.
	Steps, Moves bool
	Solves       bool // solve knows its goal
	TakesGoal    bool // solve takes a board to reach, after to
	Declared     bool // in gridlang, by a script or by the library
}

// Thing is something that place puts on a board.
type Thing = worlds.Thing

// Worlds returns the built-in worlds.
func Worlds() []World { return describeWorlds(worlds.Of(nil)) }

// Worlds returns the built-in worlds, those that the session has declared, and the library's, which it has to load for that.
func (s *Session) Worlds() []World {
	kinds := worlds.Of(s.module)
	for _, w := range libraryLeftTo(s.module) {
		if !slices.Contains(s.declared.withheld, w.Name) {
			kinds = append(kinds, loadWorld(w.Name).kind)
		}
	}
	return describeWorlds(kinds)
}

func describeWorlds(kinds worlds.Table) (described []World) {
	for _, kind := range kinds {
		described = append(described, describeWorld(kind))
	}
	return described
}

func describeWorld(kind *worlds.Kind) World {
	topic := kind.Help()
	return World{
		Name: kind.Name, Summary: topic.Brief(), Example: cmp.Or(kind.Example, topic.Example), Declared: kind.IsDeclared(), Things: kind.Things,
		Steps: kind.Steps(), Moves: kind.Moves(), Solves: kind.Solves(), TakesGoal: kind.TakesGoal && kind.Moves(),
	}

}

// Manual returns the whole table of help: the general entries, and those of the built-in worlds and the library's.
func Manual() manual.Manual { return manualOf(nil) }

// Manual is the package's Manual, with a topic for each world that the session has declared.
func (s *Session) Manual() manual.Manual { return manualOf(s.module) }

func manualOf(module *value.Module) manual.Manual {
	var topics []manual.Entry
	for _, w := range libraryLeftTo(module) {
		topics = append(topics, libraryTopic(w))
	}
	return worlds.Of(module).Manual(topics...)
}
