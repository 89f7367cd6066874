package worlds

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Need returns the board as one that can do what T does, or an error which says
// that what, a statement or function, is for other worlds.
func Need[T Board](a *value.Account, b Board, what msg.Text) (T, error) {
	if able, ok := b.(T); ok {
		return able, nil
	}
	return among[T](a, b, msg.New(what), can[T])
}

// NeedRoomFor returns the board as one on which the placement can be made.
func NeedRoomFor(a *value.Account, b Board, p Placement) (Editor, error) {
	if p.Thing == (Thing{}) {
		if canvas, ok := b.(Canvas); ok {
			return canvas, nil
		}
		return among[Canvas](a, b, msg.New("placing %s", value.Brief(p.Content)), can[Canvas])
	}
	if editor, ok := b.(Editor); ok && slices.Contains(b.World().Things, p.Thing) {
		return editor, nil
	}
	editor, err := among[Editor](a, b, msg.New(p.Thing.Title), func(kind *Kind) bool { return slices.Contains(kind.Things, p.Thing) })
	if _, takesCharacters := b.(Canvas); takesCharacters && err != nil {
		err = fault.New("%s is not for %s", p.Thing.Title, describe(b)).WithHint(`here a character is placed, as in place "#" at (0, 0)`)
	}
	return editor, err
}

// NeedSolver returns the board as one of the given world, which solve has been told to expect.
func NeedSolver(a *value.Account, b Board, kind *Kind) (Solver, error) {
	solver, ok := b.(Solver)
	what := msg.Verbatim("solve " + kind.Name)
	switch {
	case ok && b.World() == kind:
		return solver, nil
	case !can[Solver](kind):
		return nil, fault.New("%s cannot be solved", kind.boardNoun()).WithHint("solve is for nuts, the puzzle, and a world that has the rule move")
	case kind.IsDeclared():
		hint := cmp.Or(earlierDeclarationHint(b, kind), msg.New("make the board with grid %s or load %[1]s", kind.Name))
		return nil, fault.New("%s is for %s, but this is %s", what, kind.boardNoun(), describe(b)).Hinting(hint)
	}
	return among[Solver](a, b, what, func(k *Kind) bool { return k == kind })
}

// among returns the board if its world is one of the built-in ones that suit.
// An empty grid becomes a board of the first of those that has walls.
func among[T Board](a *value.Account, b Board, what msg.Message, suits func(*Kind) bool) (result T, err error) {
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
	hint := msg.New("grid doc %s tells what can be done with this one", b.Kind())
	switch kind := b.World(); {
	case kind.IsUndecided():
		hint = msg.New("say the kind when you declare it, as in grid %s 3", names[0])
	case kind.IsDeclared() && !kind.shared:
		hint = msg.New("grid doc %s tells what can be done with this one", "world")
	case kind == plainKind:
		hint = msg.New("a plain board has no rules; grid doc world shows how to give a board some")
	}
	return result, fault.New("%s is for a %s board, but this is %s", what, msg.Or(names), describe(b)).Hinting(hint)
}

// describe returns a board's kind as a message names it.
func describe(b Board) msg.Message {
	if _, isEmpty := b.(*emptyGrid); isEmpty {
		return msg.New("an empty grid")
	}
	return b.World().boardNoun()
}

// boardNoun returns "a nuts board", or "an ice board".
func (k *Kind) boardNoun() msg.Message {
	if strings.IndexAny(strings.ToLower(k.Name), "aeio") == 0 {
		return msg.New("an %s board", k.Name)
	}
	return msg.New("a %s board", k.Name)
}

// earlierDeclarationHint explains how a board can have a kind's name, and yet not be of that kind.
func earlierDeclarationHint(b Board, kind *Kind) msg.Message {
	if b.Kind() != kind.Name {
		return msg.Message{}
	}
	return msg.New("the world was declared twice, and a board keeps the declaration that it was made under; make the board again")
}

// ReadSteps checks the operands of a statement or function, which what names, that steps a board.
func ReadSteps[T Stepper](a *value.Account, b Board, what msg.Text, count value.Value) (T, int64, error) {
	stepper, err := Need[T](a, b, what)
	if err != nil {
		return stepper, 0, err
	}
	steps, err := Count(count, "steps")
	return stepper, steps, err
}
