package worlds

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/moveword"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// directions lists the moves in the order of b.moves; the straight ones come first.
var directions = [...]world.Dir{
	world.Up, world.Down, world.Left, world.Right, world.UpLeft, world.UpRight, world.DownLeft, world.DownRight,
}

const straightMoves = 4

// DirectionLabel returns a direction as a person says it.
func DirectionLabel(d world.Dir) msg.Message {
	return msg.New([...]msg.Text{"up", "down", "left", "right", "up and left", "up and right", "down and left", "down and right"}[d])
}

// Offset returns how many rows down and columns right a direction leads. A pair of ints is such an offset already.
func Offset(v value.Value) (down, right int64, ok bool) {
	if v.Is(value.KindString) {
		d, ok := moveword.Direction(v.Str())
		next := world.Cell{}.Next(d)
		return int64(next.Row), int64(next.Col), ok
	}
	down, right, err := RowAndCol(v)
	return down, right, err == nil
}

// Facing returns the direction that a thing is to face.
func Facing(thing Thing, v value.Value) (world.Dir, error) {
	if v.Is(value.KindString) {
		if d, ok := moveword.Direction(v.Str()); ok && d < straightMoves {
			return d, nil
		}
	}
	return 0, fault.New("%s faces U, D, L or R, not %s", thing.Title, value.Brief(v)).WithHint("write it as in place %s R at (1, 1)", thing.Name)
}

// moveValues has each direction as a script sees it.
var moveValues = func() (all [len(directions)]value.Value) {
	for _, d := range directions {
		all[d] = value.String(d.String())
	}
	return all
}()

func moveValue(d world.Dir) value.Value { return moveValues[d] }

// Moves is an immutable sequence of moves: a kernel's directions, or the values of a declared world.
type Moves struct {
	dirs   []world.Dir
	values []value.Value
}

// Len returns the number of moves.
func (s Moves) Len() int { return len(s.dirs) + len(s.values) }

// At returns a move as a script sees it.
func (s Moves) At(i int) value.Value {
	if s.values != nil {
		return s.values[i]
	}
	return moveValue(s.dirs[i])
}

// Values returns the moves as a script sees them, in a slice that must not be changed.
func (s Moves) Values() []value.Value {
	values := s.values
	for _, d := range s.dirs {
		values = append(values, moveValue(d))
	}
	return values
}

// Slice returns the moves from start up to end.
func (s Moves) Slice(start, end int) Moves {
	if s.values != nil {
		return Moves{values: s.values[start:end]}
	}
	return Moves{dirs: s.dirs[start:end]}
}

// List returns the moves as a new list.
func (s Moves) List(a *value.Account) (value.Value, error) {
	return value.ListOf(a, uint64(s.Len()), 0, s.At)
}

// Text returns a move as captions and answers write it: a word bare, and any other value as it stands in a list.
func (s Moves) Text(i int) string { return moveText(s.At(i)) }

// Bracketed returns Text in brackets, unless it has its own.
func (s Moves) Bracketed(i int) string { return bracketed(s.At(i)) }

func bracketed(move value.Value) string {
	if move.Is(value.KindTuple) {
		return moveText(move)
	}
	return "(" + moveText(move) + ")"
}

func moveText(move value.Value) string {
	const longest = 1000
	if move.Is(value.KindString) {
		word := move.Str()
		first, _ := utf8.DecodeRuneInString(word)
		isOdd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
		if unicode.IsLetter(first) && len(word) <= longest && !strings.ContainsFunc(word, isOdd) {
			return word
		}
	}
	return value.Excerpt(move, longest)
}

// Label returns a move as a person would say it, such as "up and left".
func (s Moves) Label(i int) msg.Message {
	word := s.Text(i)
	if d, ok := moveword.Direction(word); ok && word == d.String() {
		return DirectionLabel(d)
	}
	return msg.Verbatim(word)
}

func (s Moves) equal(t Moves) bool {
	return slices.Equal(s.dirs, t.dirs) && slices.EqualFunc(s.values, t.values, value.SameKey)
}

// legalAmong returns those of the directions that can be taken.
func legalAmong(all []world.Dir, can func(world.Dir) bool) Moves {
	legal := make([]world.Dir, 0, len(directions))
	for _, d := range all {
		if can(d) {
			legal = append(legal, d)
		}
	}
	return Moves{dirs: legal}
}

// moveError is a declared world's counterpart of world.MoveError.
type moveError struct {
	index  int
	move   value.Value
	reason msg.Text
}

func (e *moveError) Error() string { return e.Say().String() }

func (e *moveError) Say() msg.Message {
	return msg.New("move %d %s is not possible: %s", e.index+1, bracketed(e.move), e.reason)
}

// IllegalMove returns which of the moves that Apply was given, counted from 0, an error refuses, and why.
func IllegalMove(err error) (index int, reason msg.Message, ok bool) {
	if illegal, ok := errors.AsType[*world.MoveError](err); ok {
		return illegal.Index, illegal.SayReason(), true
	}
	if illegal, ok := errors.AsType[*moveError](err); ok {
		return illegal.index, msg.New(illegal.reason), true
	}
	return 0, msg.Message{}, false
}

// fewOf lists the first few of count things, and says how many more there are.
func fewOf(count, most int, describe func(i int) string) msg.Message {
	var words []msg.Message
	for i := range min(count, most) {
		words = append(words, msg.Verbatim(describe(i)))
	}
	if count > most {
		words = append(words, msg.New("%d more", count-most))
	}
	return msg.And(words)
}
