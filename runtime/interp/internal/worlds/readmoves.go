package worlds

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// ReadMoves checks the operands of a statement or function, which what names,
// that applies moves: text, a list or a solution.
func ReadMoves(r *run.Run, b Board, what msg.Text, v value.Value) (Mover, Moves, error) {
	mover, isMover := b.(Mover) // Go remembers the answer to this, but not inside a generic function
	if !isMover {
		var err error
		if mover, err = Need[Mover](&r.Account, b, what); err != nil {
			return nil, Moves{}, err
		}
	}
	moves, err := mover.readMoves(r, v)
	return mover, moves, err
}

// readDirections is readMoves for a kernel, whose moves are the first few directions.
func readDirections(a *value.Account, v value.Value, allowed []world.Dir) (Moves, error) {
	if v.Is(value.KindString) && len(v.Str()) <= 2 { // one move, as a search applies them
		if d, ok := Direction(v.Str()); ok && int(d) < len(allowed) {
			return Moves{dirs: directions[d : d+1]}, nil
		}
	}
	if solution, ok := value.As[*Solution](v); ok && solution.moves.values == nil {
		return solution.moves, cmp.Or(solution.requireMoves(), a.Work(int64(solution.moves.Len())))
	}
	r := directionReader{allowed: len(allowed)}
	err := readMoves(a, v, &r)
	return Moves{dirs: r.moves}, err
}

func (s *Solution) requireMoves() error {
	switch s.outcome {
	case Impossible:
		return fault.New("there are no moves to apply, since there is no solution: %s", s.reason).WithHint("check .solvable first")
	case GaveUp:
		return fault.New("there are no moves to apply, since the search gave up: %s", s.reason).WithHint("check .solvable first")
	}
	return nil
}

// moveReader gathers the moves of one world.
type moveReader interface {
	// isOwnMove reports whether a word is a move just as it stands, so that a digit or an E at its end is part of it.
	isOwnMove(word string) (bool, error)
	// isWhole reports whether a word of a text is to be read as one move, and not letter by letter.
	isWhole(word string) (bool, error)
	// addWord adds the move that a word of a text names, and add one that is an item of a list.
	addWord(word string) error
	add(item value.Value) error
}

// readMoves hands a reader the moves of a text, a list or a solution.
func readMoves(a *value.Account, v value.Value, r moveReader) error {
	if v.Is(value.KindString) {
		return readText(a, v.Str(), r)
	}
	items, ok := v.Sequence()
	if solution, isSolution := value.As[*Solution](v); isSolution {
		if err := solution.requireMoves(); err != nil {
			return err
		}
		items = solution.moves.Values()
	} else if !ok {
		hint := msg.New(`give them as in "U L D" or [U, L, D]`)
		if v == value.None() {
			hint = msg.New("solution is none until a solve statement has run, and a function that ends without return gives none")
		}
		return fault.New("moves must be a string, a list or a solution, not %s", v.Noun()).Hinting(hint)
	}
	for _, item := range items {
		if err := r.add(item); err != nil {
			return err
		}
		if err := a.Work(1); err != nil {
			return err
		}
	}
	return nil
}

// readText reads words that stand apart by spaces or commas. A word is one
// move, or one for each of its letters; a number after a move repeats it; and an E may close the text.
func readText(a *value.Account, moves string, r moveReader) error {
	if err := cmp.Or(a.Alloc(int64(len(moves))), a.Scan(8*len(moves))); err != nil {
		return err
	}
	separates := func(c rune) bool { return c == ',' || unicode.IsSpace(c) || text.IsSpace(c) }
	for rest := strings.TrimFunc(moves, separates); rest != ""; {
		var word string
		word, rest = cutAt(rest, separates)
		rest = strings.TrimLeftFunc(rest, separates)
		if isOwn, err := r.isOwnMove(word); err != nil || isOwn {
			if err = cmp.Or(err, repeatMove(a, r, word, "")); err != nil {
				return err
			}
			continue
		}
		if rest == "" && word[len(word)-1]&^0x20 == 'E' {
			word = word[:len(word)-1]
		}
		if err := readWord(a, word, r); err != nil {
			return err
		}
	}
	return nil
}

func readWord(a *value.Account, word string, r moveReader) error {
	isDigit := func(c rune) bool { return c >= '0' && c <= '9' }
	if word != "" && isDigit(rune(word[0])) {
		return r.addWord(word) // which refuses it
	}
	for word != "" {
		var letters, count string
		letters, word = cutAt(word, isDigit)
		count, word = cutAt(word, func(c rune) bool { return !isDigit(c) })
		whole, err := r.isWhole(letters)
		for !whole && err == nil {
			_, size := utf8.DecodeRuneInString(letters)
			if size == len(letters) {
				break
			}
			err, letters = repeatMove(a, r, letters[:size], ""), letters[size:]
		}
		if err == nil {
			err = repeatMove(a, r, letters, count)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cutAt cuts s before the first character that stops, if it has one.
func cutAt(s string, stops func(rune) bool) (before, rest string) {
	if i := strings.IndexFunc(s, stops); i >= 0 {
		return s[:i], s[i:]
	}
	return s, ""
}

// repeatMove adds a move as many times as the digits say, or once if there are none.
func repeatMove(a *value.Account, r moveReader, move, digits string) error {
	count := uint64(1)
	if digits != "" {
		count, _ = strconv.ParseUint(digits, 10, 64) // too many digits give the largest count, which is refused next
		if count == 0 {
			return fault.New("%s%s makes no move", move, digits).WithHint("a number after a move says how often it is made, as in L2 U3")
		}
		if err := a.AllocN(count, value.Size); err != nil {
			return err
		}
	}
	for ; count > 0; count-- {
		if err := r.addWord(move); err != nil {
			return err
		}
		if err := a.Work(1); err != nil {
			return err
		}
	}
	return nil
}

// countHint is the hint for a word that starts with a digit, or else the given one.
func countHint(item value.Value, otherwise msg.Message) msg.Message {
	if item.Is(value.KindString) && item.Str() != "" && unicode.IsDigit(rune(item.Str()[0])) {
		return msg.New("in a text of moves a count follows its move at once, as in L2 U3")
	}
	return otherwise
}

// directionReader reads moves among the first few directions.
type directionReader struct {
	allowed int
	moves   []world.Dir
}

func (*directionReader) isOwnMove(string) (bool, error) { return false, nil }

func (r *directionReader) isWhole(word string) (bool, error) {
	if r.allowed > straightMoves {
		return true, nil
	}
	d, isDirection := Direction(word)
	return isDirection && (len(word) != 2 || d < straightMoves), nil // UL is two moves, but up-left a mistake
}

func (r *directionReader) addWord(word string) error {
	d, ok := Direction(word)
	if !ok || int(d) >= r.allowed {
		return r.refuse(value.String(word))
	}
	r.moves = append(r.moves, d)
	return nil
}

func (r *directionReader) add(item value.Value) error {
	if !item.Is(value.KindString) {
		return r.refuse(item)
	}
	return r.addWord(item.Str())
}

func (r *directionReader) refuse(item value.Value) error {
	hint := msg.New("the moves are U, D, L and R, one an item; an E may close a text of moves")
	if r.allowed > straightMoves {
		hint = msg.New("the moves are U, D, L, R, UL, UR, DL and DR, with spaces between them")
	}
	return fault.New("move %d is %s, which is not a move", len(r.moves)+1, value.Brief(item)).Hinting(countHint(item, hint))
}
