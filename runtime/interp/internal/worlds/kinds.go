package worlds

import (
	"slices"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// kinds is the one list of the worlds.
var kinds = [...]*Kind{&robotsWorld, &nutsWorld, &puzzleWorld}

// Kind is a world: how its boards come to be.
type Kind struct {
	Name   string
	New    func(a *value.Account, rows, cols int) (Board, error)
	Parse  func(a *value.Account, picture string) (Board, error)
	Load   func(a *value.Account, file *diag.Source) (Board, error)
	Cases  func(a *value.Account, file *diag.Source) (value.Value, error)
	sample Board    // a nil board of its type, to ask what such boards can do
	things []string // what place puts on it, walls apart
}

// Names returns the names of the worlds.
func Names() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name
	}
	return names
}

// Named returns the world of that name.
func Named(name string) (*Kind, error) {
	for _, kind := range kinds {
		if kind.Name == name {
			return kind, nil
		}
	}
	names := Names()
	hint := "the kinds are " + text.List(names, "and")
	if near, ok := spell.Nearest(name, names); ok {
		hint = "did you mean " + near + "?"
	}
	return nil, fault.Hinted(hint, "there is no kind of board called %s", value.Brief(value.String(name)))
}

// Need returns the board as one that can do what T does, or an error which says
// that what, a statement or function, is for other worlds.
func Need[T Board](a *value.Account, b Board, what string) (T, error) {
	if able, ok := b.(T); ok {
		return able, nil
	}
	return among[T](a, b, what, func(kind *Kind) bool {
		_, able := kind.sample.(T)
		return able
	})
}

// NeedRoomFor returns the board as one on which a thing can be placed.
func NeedRoomFor(a *value.Account, b Board, thing string) (Editor, error) {
	if thing == wallThing {
		return Need[Editor](a, b, "a wall")
	}
	what := "a " + thing
	if thing == larryThing {
		what = "Larry"
	}
	return among[Editor](a, b, what, func(kind *Kind) bool { return slices.Contains(kind.things, thing) })
}

// NeedKind returns the board as a T of the named world.
func NeedKind[T Board](a *value.Account, b Board, name, what string) (T, error) {
	return among[T](a, b, what, func(kind *Kind) bool { return kind.Name == name })
}

// among returns the board if its world suits. A board of no world yet becomes one of the first that does.
func among[T Board](a *value.Account, b Board, what string, suits func(*Kind) bool) (result T, err error) {
	var names []string
	for _, kind := range kinds {
		if !suits(kind) {
			continue
		}
		if _, editable := kind.sample.(Editor); editable && b.Kind() == undecided {
			if b, err = decide(a, b, kind); err != nil {
				return result, err
			}
		}
		if able, ok := b.(T); ok && kind.Name == b.Kind() {
			return able, nil
		}
		names = append(names, kind.Name)
	}
	hint := "grid doc " + b.Kind() + " tells what can be done with this one"
	if b.Kind() == undecided {
		hint = "say the kind when you declare it, as in grid " + names[0] + " 3"
	}
	return result, fault.Hinted(hint, "%s is for a %s board, but this is %s", what, text.List(names, "or"), describe(b))
}

func describe(b Board) string {
	if b.Kind() == undecided {
		return "an empty grid"
	}
	return "a " + b.Kind() + " board"
}

// decide returns a board of the given world with the walls of b.
func decide(a *value.Account, b Board, kind *Kind) (Board, error) {
	decided, err := kind.New(a, b.Rows(), b.Cols())
	if walls, _ := b.walls(); err == nil && len(walls) > 0 {
		return decided.(Editor).Place(a, wallThing, 0, walls)
	}
	return decided, err
}
