package worlds

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
	shipped "github.com/gridlang/gridlang/scripts/worlds"
)

// builtIn is the one list of the kinds that every script has.
var builtIn = Table{&robotsKind, &nutsKind, &puzzleKind, plainKind}

// Kind describes a world: all that the language, the manual and the front ends
// know of it, apart from what its boards can do.
type Kind struct {
	Name string
	// Topic is its page of the manual. The name and the class are filled in.
	Topic manual.Entry
	// Example is a first line to type at the prompt.
	Example string
	// Letters are the cells of its pictures, the empty one first. Boards of numbers have none.
	Letters []Letter
	// Things are what place puts on its boards.
	Things   []Thing
	Controls Controls
	// TakesGoal tells whether solve takes a board to reach, after to.
	TakesGoal bool

	// New returns a board with nothing on it.
	New func(a *value.Account, rows, cols int) (Board, error)
	// Parse reads the picture between a grid's braces. A fault in it is a *world.PictureError.
	Parse func(a *value.Account, picture string) (Board, error)
	// From reads the value after from. Where it is nil, that value is made into a picture for Parse.
	From func(a *value.Account, v value.Value) (Board, error)
	// Files reads the files of its contest, or those of its pictures.
	Files Files

	// sample is a nil board of its type, whose methods tell what such boards can do.
	sample Board
	// fieldHelp has the entries of the fields that only this world has.
	fieldHelp []manual.Entry
	// alphabet is nil unless its boards are plain ones.
	alphabet *alphabet
	// declaration is nil unless a script declared the world.
	declaration *declaration
	// shared is set for a declared world of the library, which serves all sessions at once.
	shared bool
}

// Letter is one of the cells that a picture may hold.
type Letter struct {
	Name  string      // such as "wall"
	Piece scene.Piece // its look; the Glyph is the letter itself
	// Placed is what to place to get it. It is the zero Placement for the empty
	// cell, and for a letter that only moves bring about.
	Placed Placement
}

// Thing is something that place and scatter name.
type Thing struct {
	Name   string   // in the singular
	Title  msg.Text // as a message names it: "a nut", "Larry"
	Plural msg.Text // as a message names several: "nuts"
	Faces  bool     // it is placed with a direction
	Single bool     // a board has at most one, so it cannot be scattered
}

// wall is the one thing that several worlds have, and that a grid of no world yet can hold.
var (
	wall       = Thing{Name: "wall", Title: "a wall", Plural: "walls"}
	wallLetter = Letter{"wall", scene.Piece{Glyph: "X", Figure: scene.Wall}, Placement{Thing: wall}}
	dotLetter  = Letter{Name: "empty"}
)

// Placement is what goes on a cell: a thing or, on a plain or declared board, a character or an int.
type Placement struct {
	Thing   Thing
	Facing  world.Dir
	Content value.Value
}

// pieceTable finds the piece of an ASCII letter. Any other has the zero Piece.
type pieceTable [utf8.RuneSelf]scene.Piece

func piecesOf(letters []Letter) *pieceTable {
	var table pieceTable
	for _, letter := range letters {
		if glyph := letter.Piece.Glyph; len(glyph) == 1 {
			table[glyph[0]] = letter.Piece
		}
	}
	return &table
}

// Controls says how a person plays a world.
type Controls struct {
	Keys []Key
	Help msg.Message // the keys, in one short line
	// Unsolve says how to make a solved board worth playing.
	Unsolve msg.Message
}

// Key is the keys that make one move.
type Key struct {
	Move  string   // a move word; empty for a step
	Names []string // each one character, or a name such as "up" or "space"
}

// The keys that worlds share.
var (
	stepKeys  = []Key{{"", []string{"space", "right"}}}
	arrowKeys = []Key{
		{"U", []string{"up", "8"}}, {"D", []string{"down", "2"}}, {"L", []string{"left", "4"}}, {"R", []string{"right", "6"}},
	}
	diagonalKeys = []Key{
		{"UL", []string{"e", "7", "home"}}, {"UR", []string{"r", "9", "pageup"}},
		{"DL", []string{"d", "1", "end"}}, {"DR", []string{"f", "3", "pagedown"}},
	}
)

// String returns the kind's name.
func (k *Kind) String() string { return k.Name }

// IsDeclared reports whether a script declared the world, be it one of the library.
func (k *Kind) IsDeclared() bool { return k.declaration != nil }

// IsUndecided reports whether it is the kind of a grid that has no world yet.
func (k *Kind) IsUndecided() bool { return k == &emptyKind }

// Help returns the world's page of the manual.
func (k *Kind) Help() manual.Entry {
	topic := k.Topic
	if k.declaration != nil && !k.shared {
		topic = k.declaration.topic(k)
	}
	topic.Name, topic.Class = k.Name, manual.Topic
	return topic
}

// Steps reports whether the world's boards change by themselves.
func (k *Kind) Steps() bool { return can[Stepper](k) && k.declaration.allows(nextRule) }

// Moves reports whether the world's boards change by moves.
func (k *Kind) Moves() bool { return can[Mover](k) && k.declaration.allows(moveRule) }

// Solves reports whether solve knows the goal of the world's boards, and so can find a way to it.
func (k *Kind) Solves() bool { return can[Solver](k) && k.Moves() && k.declaration.allows(solvedRule) }

func can[T Board](k *Kind) bool {
	_, able := k.sample.(T)
	return able
}

// Table is the kinds that some code can name.
type Table []*Kind

// Of returns the kinds that a module's code can name, apart from the library's: the built-in ones, and
// the latest of each name that it has declared. The module may be nil.
func Of(module *value.Module) Table {
	table := slices.Clip(builtIn)
	if module == nil {
		return table
	}
	for _, declared := range module.Worlds {
		if kind := declared.Kind.(*Kind); module.KindNamed(kind.Name) == declared.Kind {
			table = append(table, kind)
		}
	}
	return table
}

// Names returns the names of the kinds.
func (t Table) Names() []string {
	names := make([]string, len(t))
	for i, kind := range t {
		names[i] = kind.Name
	}
	return names
}

// Named returns the kind that a module's code means by a name: one of [Of], or else one of the library.
func Named(module *value.Module, name string) (*Kind, error) {
	name = norm.NFC.String(name) // it may come from a string
	for _, kind := range builtIn {
		if kind.Name == name {
			return kind, nil
		}
	}
	if kind, ok := module.KindNamed(name).(*Kind); ok {
		return kind, nil
	}
	if module.Library != nil && !slices.Contains(module.OwnWorlds, name) {
		if kind, ok := module.Library.Kind(name).(*Kind); ok {
			return kind, nil
		}
	}
	names := append(Of(module).Names(), shipped.Names()...)
	hint := msg.New("the kinds are %s", msg.And(names))
	if near, ok := spell.Nearest(name, names); ok {
		hint = msg.New("did you mean %s?", near)
	}
	return nil, fault.New("there is no kind of board called %s", value.Brief(value.String(name))).Hinting(hint)
}

// Things returns all that can be placed on a board of any of the kinds, each once.
func (t Table) Things() []Thing {
	var things []Thing
	for _, kind := range t {
		for _, thing := range kind.Things {
			if !slices.Contains(things, thing) {
				things = append(things, thing)
			}
		}
	}
	return things
}

// Thing returns the thing that a word names, in the singular or the plural.
func (t Table) Thing(word string) (Thing, error) {
	for _, kind := range t {
		for _, thing := range kind.Things {
			if word == thing.Name || !thing.Single && strings.TrimSuffix(word, "s") == thing.Name {
				return thing, nil
			}
		}
	}
	var names []string
	for _, thing := range t.Things() {
		names = append(names, thing.Name)
	}
	hint := msg.New(`the things are %s; a plain board takes a character, as in place "A" at (0, 0)`, msg.And(names))
	if near, ok := spell.Nearest(word, names); ok {
		hint = msg.New("did you mean %s?", near)
	}
	return Thing{}, fault.New("%s is nothing that can be placed", word).Hinting(hint)
}

// Manual returns the whole table of help: the general entries, those of the kinds, and further topics.
func (t Table) Manual(topics ...manual.Entry) manual.Manual {
	var entries []manual.Entry
	for _, kind := range t {
		entries = append(append(entries, kind.Help()), kind.fieldHelp...)
	}
	return manual.With(append(entries, topics...)...)
}
