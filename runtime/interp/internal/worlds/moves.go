package worlds

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// directions lists the moves in the order of b.moves; the straight ones come first.
var directions = [...]world.Dir{
	world.Up, world.Down, world.Left, world.Right, world.UpLeft, world.UpRight, world.DownLeft, world.DownRight,
}

const straightMoves = 4

// findMove returns the place of a move word, in either case, among the first count directions.
func findMove(word string, count int) (int, bool) {
	if len(word) == 1 { // a table, since a search makes moves in an order that the processor cannot foresee
		place := placeOfLetter[word[0]&^0x20]
		return int(place) - 1, place != 0
	}
	for i := straightMoves; i < count; i++ {
		if strings.EqualFold(word, directions[i].String()) {
			return i, true
		}
	}
	return 0, false
}

// placeOfLetter has each straight move's place in directions, counted from 1.
var placeOfLetter = [256]uint8{'U': 1, 'D': 2, 'L': 3, 'R': 4}

// Facing returns the direction that a robot is to face.
func Facing(v value.Value) (world.Dir, error) {
	if v.Is(value.KindString) {
		if i, ok := findMove(v.Str(), straightMoves); ok {
			return directions[i], nil
		}
	}
	return 0, fault.Hinted("write it as in place robot R at (1, 1)", "a robot faces U, D, L or R, not %s", value.Brief(v))
}

func moveValue(d world.Dir) value.Value { return value.String(d.String()) }

// legalMoves returns the list of those of the first count directions that can be taken.
func legalMoves(a *value.Account, count int, can func(world.Dir) bool) (value.Value, error) {
	legal := make([]world.Dir, 0, len(directions))
	for _, d := range directions[:count] {
		if can(d) {
			legal = append(legal, d)
		}
	}
	moves, err := value.MakeItems(a, len(legal))
	for i := range moves {
		moves[i] = moveValue(legal[i])
	}
	return value.NewList(moves), err
}

// ReadMoves checks the operands of a statement or function, which what names,
// that applies moves: text, a list or a solution. The moves must not be changed.
func ReadMoves(a *value.Account, b Board, what string, v value.Value) (Mover, []world.Dir, error) {
	mover, isMover := b.(Mover) // Go remembers the answer to this, but not inside a generic function
	if !isMover {
		var err error
		if mover, err = Need[Mover](a, b, what); err != nil {
			return nil, nil, err
		}
	}
	reader := moveReader{count: straightMoves}
	if mover.Diagonals() {
		reader.count = len(directions)
	}
	if v.Is(value.KindString) {
		if i, single := findMove(v.Str(), reader.count); single { // as a search applies them
			return mover, directions[i : i+1], nil
		}
	}
	if err := reader.read(a, v); err != nil {
		return nil, nil, err
	}
	return mover, reader.moves, nil
}

// moveReader reads moves among the first count directions.
type moveReader struct {
	count int
	moves []world.Dir
}

func (r *moveReader) read(a *value.Account, v value.Value) error {
	if solution, ok := value.As[*Solution](v); ok {
		if r.moves = solution.moves; !solution.solvable() {
			return fault.Hinted("check .solvable first", "there are no moves to apply, since there is no solution: %s", solution.reason)
		}
		return a.Work(int64(len(r.moves)))
	}
	if v.Is(value.KindString) {
		return r.readText(a, v.Str())
	}
	items, ok := v.Sequence()
	if !ok {
		hint := `give them as in "U L D" or [U, L, D]`
		if v == value.None() {
			hint = "solution is none until a solve statement has run, and a function that ends without return gives none"
		}
		return fault.Hinted(hint, "moves must be a string, a list or a solution, not %s", v.Noun())
	}
	for _, item := range items {
		if !item.Is(value.KindString) || !r.add(item.Str()) {
			return r.refuse(item)
		}
		if err := a.Work(1); err != nil {
			return err
		}
	}
	return nil
}

func (r *moveReader) add(word string) bool {
	i, ok := findMove(word, r.count)
	if ok {
		r.moves = append(r.moves, directions[i])
	}
	return ok
}

func (r *moveReader) readText(a *value.Account, moves string) error {
	if err := cmp.Or(a.Alloc(int64(len(moves))), a.Scan(8*len(moves))); err != nil {
		return err
	}
	separates := func(c rune) bool { return c == ',' || unicode.IsSpace(c) || text.IsSpace(c) }
	moves = strings.TrimRightFunc(moves, separates)
	if strings.HasSuffix(moves, "E") || strings.HasSuffix(moves, "e") {
		moves = moves[:len(moves)-1]
	}
	for word := range strings.FieldsFuncSeq(moves, separates) {
		for word != "" {
			move := word
			if r.count == straightMoves { // each letter is a move
				_, size := utf8.DecodeRuneInString(word)
				move = word[:size]
			}
			if word = word[len(move):]; !r.add(move) {
				return r.refuse(value.String(move))
			}
			if err := a.Work(1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *moveReader) refuse(item value.Value) error {
	hint := "the moves are U, D, L and R, one an item; an E may close a text of moves"
	if r.count > straightMoves {
		hint = "the moves are U, D, L, R, UL, UR, DL and DR, with spaces between them"
	}
	return fault.Hinted(hint, "move %d is %s, which is not a move", len(r.moves)+1, value.Brief(item))
}

// fewOf lists the first few of count events, for a caption.
func fewOf(count int, describe func(i int) string) string {
	const most = 4
	var words []string
	for i := range min(count, most) {
		words = append(words, describe(i))
	}
	if count > most {
		words = append(words, fmt.Sprintf("%d more", count-most))
	}
	return text.List(words, "and")
}
