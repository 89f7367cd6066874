package worlds

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Need returns the board as one that can do what T does, or an error which says
// that what, a statement or function, is for other worlds.
func Need[T Board](a *value.Account, b Board, what string) (T, error) {
	if able, ok := b.(T); ok {
		return able, nil
	}
	return among[T](a, b, what, can[T])
}

// NeedRoomFor returns the board as one on which the placement can be made.
func NeedRoomFor(a *value.Account, b Board, p Placement) (Editor, error) {
	if p.Thing == (Thing{}) {
		return Need[Canvas](a, b, "placing "+value.Brief(p.Content))
	}
	if editor, ok := b.(Editor); ok && slices.Contains(b.World().Things, p.Thing) {
		return editor, nil
	}
	editor, err := among[Editor](a, b, p.Thing.Title, func(kind *Kind) bool { return slices.Contains(kind.Things, p.Thing) })
	if _, takesCharacters := b.(Canvas); takesCharacters && err != nil {
		err = fault.Hinted(`here a character is placed, as in place "#" at (0, 0)`, "%s is not for %s", p.Thing.Title, describe(b))
	}
	return editor, err
}

// NeedSolver returns the board as one of the given world, which solve has been told to expect.
func NeedSolver(a *value.Account, b Board, kind *Kind) (Solver, error) {
	solver, ok := b.(Solver)
	what := "solve " + kind.Name
	switch {
	case ok && b.World() == kind:
		return solver, nil
	case !can[Solver](kind):
		return nil, fault.Hinted("solve is for nuts, the puzzle, and a world that has the rule move", "%s cannot be solved", kind.boardNoun())
	case kind.IsDeclared():
		hint := cmp.Or(earlierDeclarationHint(b, kind), "make the board with grid "+kind.Name+" or load "+kind.Name)
		return nil, fault.Hinted(hint, "%s is for %s, but this is %s", what, kind.boardNoun(), describe(b))
	}
	return among[Solver](a, b, what, func(k *Kind) bool { return k == kind })
}

// among returns the board if its world is one of the built-in ones that suit.
// An empty grid becomes a board of the first of those that has walls.
func among[T Board](a *value.Account, b Board, what string, suits func(*Kind) bool) (result T, err error) {
	var names []string
	for _, kind := range builtIn {
		if !suits(kind) {
			continue
		}
		if empty, ok := b.(*emptyGrid); ok && slices.Contains(kind.Things, wall) {
			if b, err = empty.become(a, kind); err != nil {
				return result, err
			}
		}
		if able, ok := b.(T); ok && kind == b.World() {
			return able, nil
		}
		names = append(names, kind.Name)
	}
	hint := "grid doc " + b.Kind() + " tells what can be done with this one"
	switch kind := b.World(); {
	case kind.IsUndecided():
		hint = "say the kind when you declare it, as in grid " + names[0] + " 3"
	case kind.IsDeclared():
		hint = "grid doc world tells what can be done with this one"
	case kind == plainKind:
		hint = "a plain board has no rules; grid doc world shows how to give a board some"
	}
	return result, fault.Hinted(hint, "%s is for a %s board, but this is %s", what, text.List(names, "or"), describe(b))
}

// describe returns a board's kind as a message names it.
func describe(b Board) string {
	if _, isEmpty := b.(*emptyGrid); isEmpty {
		return "an empty grid"
	}
	return b.World().boardNoun()
}

// boardNoun returns "a nuts board", or "an ice board".
func (k *Kind) boardNoun() string {
	if strings.IndexAny(strings.ToLower(k.Name), "aeio") == 0 {
		return "an " + k.Name + " board"
	}
	return "a " + k.Name + " board"
}

// earlierDeclarationHint explains how a board can have a kind's name, and yet not be of that kind.
func earlierDeclarationHint(b Board, kind *Kind) string {
	if b.Kind() != kind.Name {
		return ""
	}
	return "the world was declared twice, and a board keeps the declaration that it was made under; make the board again"
}

// ReadSteps checks the operands of a statement or function, which what names, that steps a board.
func ReadSteps[T Stepper](a *value.Account, b Board, what string, count value.Value) (T, int64, error) {
	stepper, err := Need[T](a, b, what)
	if err != nil {
		return stepper, 0, err
	}
	steps, err := Count(count, "steps")
	return stepper, steps, err
}
