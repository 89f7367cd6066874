package worlds

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/internal/moveword"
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
		if d, ok := moveword.Direction(v.Str()); ok && int(d) < len(allowed) {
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
	// cut tells whether some letters of a text are one move, or several.
	cut(letters string) (moveword.Cut, error)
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
	for rest := strings.TrimFunc(moves, moveword.Separates); rest != ""; {
		word := rest
		if end := strings.IndexFunc(rest, moveword.Separates); end >= 0 {
			word = rest[:end]
		}
		rest = strings.TrimLeftFunc(rest[len(word):], moveword.Separates)
		if isOwn, err := r.isOwnMove(word); err != nil || isOwn {
			if err = cmp.Or(err, repeatMove(a, r, moveword.Run{Move: word})); err != nil {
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

func readWord(a *value.Account, word string, r moveReader) (err error) {
	cut := func(letters string) (how moveword.Cut) {
		how, err = r.cut(letters)
		return how
	}
	for written := range moveword.Runs(word, cut) {
		if err == nil {
			err = repeatMove(a, r, written)
		}
		if err != nil {
			break
		}
	}
	return err
}

// repeatMove adds a move as many times as its count says.
func repeatMove(a *value.Account, r moveReader, written moveword.Run) error {
	count := written.Times()
	if count == 0 {
		return fault.New("%s%s makes no move", written.Move, written.Count).WithHint("a number after a move says how often it is made, as in L2 U3")
	} else if written.Count != "" {
		if err := a.AllocN(count, value.Size); err != nil {
			return err
		}
	}
	for ; count > 0; count-- {
		if err := r.addWord(written.Move); err != nil {
			return err
		}
		if err := a.Work(1); err != nil {
			return err
		}
	}
	return nil
}

// countHint tells how counts are read.
const countHint msg.Text = "in a text of moves a count stands straight after its move, as in L2 U3; so for 2dR write d2R"

// ExplainCounts gives the error for an illegal move a hint on counts, if the moves were a text that seems to have them in front.
func ExplainCounts(moves value.Value, err error) error {
	if _, _, isIllegal := IllegalMove(err); !isIllegal || !moves.Is(value.KindString) {
		return err
	}
	for words, i := moves.Str(), 1; i < len(words); i++ {
		if _, isDirection := moveword.Direction(words[i : i+1]); isDirection && unicode.IsDigit(rune(words[i-1])) {
			return diag.From(err).WithHint(countHint)
		}
	}
	return err
}

// directionReader reads moves among the first few directions.
type directionReader struct {
	allowed int
	moves   []world.Dir
}

func (*directionReader) isOwnMove(string) (bool, error) { return false, nil }

func (r *directionReader) cut(letters string) (moveword.Cut, error) {
	d, isDirection := moveword.Direction(letters)
	if r.allowed > straightMoves || isDirection && (len(letters) != 2 || d < straightMoves) { // UL is two moves, but up-left a mistake
		return moveword.Whole, nil
	}
	return moveword.ByName, nil
}

func (r *directionReader) addWord(word string) error {
	d, ok := moveword.Direction(word)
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
	if item.Is(value.KindString) && item.Str() != "" && unicode.IsDigit(rune(item.Str()[0])) {
		hint = msg.New(countHint)
	}
	return fault.New("move %d is %s, which is not a move", len(r.moves)+1, value.Brief(item)).Hinting(hint)
}
