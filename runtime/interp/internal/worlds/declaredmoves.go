package worlds

import (
	"slices"
	"strconv"

	"github.com/gridlang/gridlang/runtime/internal/moveword"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

func (b *declaredBoard) readMoves(r *run.Run, v value.Value) (Moves, error) {
	rs, err := rulesFor(r, b, moveRule, "a move")
	if err != nil {
		return Moves{}, err
	}
	reader := &wordReader{rules: rs, board: b, moves: []value.Value{}}
	if v.Is(value.KindString) || v.Is(value.KindList) || v.Is(value.KindObject) || v == value.None() {
		err = readMoves(&r.Account, v, reader)
		return Moves{values: reader.moves}, err
	}
	// One move may be given alone, as a loop over b.moves does it. A tuple that is no move is a sequence of them.
	if _, err := value.Hash(&r.Account, v); err == nil {
		if offered, err := reader.offers(v); err != nil || offered || !v.Is(value.KindTuple) {
			return Moves{values: []value.Value{v}}, err
		}
	}
	err = readMoves(&r.Account, v, reader)
	return Moves{values: reader.moves}, err
}

// wordReader reads the moves of a declared world. Whether they can be made is left to Apply.
type wordReader struct {
	rules rules
	moves []value.Value
	// board is the one after the first made moves, or nil if one of those was not
	// possible. It is brought up to date only where a rule gives the moves, and a word is in doubt.
	board *declaredBoard
	made  int
}

// offers reports whether a value is among the moves of the board that the moves so far lead to.
func (r *wordReader) offers(move value.Value) (bool, error) {
	offered := r.rules.kind.declaration.moves
	if r.rules.has(movesRule) {
		var err error
		if r.board != nil {
			r.board, err = r.rules.apply(r.board, r.moves[r.made:])
			r.made = len(r.moves)
		}
		if _, _, illegal := IllegalMove(err); illegal || err == nil && r.board == nil {
			return false, nil
		} else if err != nil {
			return false, err
		}
		if offered, err = r.rules.moves(r.board); err != nil {
			return false, err
		}
	}
	return slices.ContainsFunc(offered, func(v value.Value) bool { return value.SameKey(v, move) }), r.rules.run.Work(int64(len(offered) / 8))
}

func (r *wordReader) isOwnMove(word string) (bool, error) {
	if _, isInt := intIn(word); isInt {
		return true, nil
	}
	if len(word) == 1 && word[0]&^0x20 != 'E' {
		return true, nil // it cannot be split, so there is no need to ask
	}
	return r.offers(value.String(word))
}

func (r *wordReader) cut(letters string) (moveword.Cut, error) {
	if whole, err := r.isWhole(letters); whole || err != nil {
		return moveword.Whole, err
	}
	return moveword.ByLetter, nil
}

// isWhole reports whether a word is to be read as one move, and not letter by letter.
func (r *wordReader) isWhole(word string) (bool, error) {
	d, isDirection := moveword.Direction(word)
	if isMove, err := r.isOwnMove(word); isMove || err != nil {
		return isMove, err
	}
	if isDirection && len(word) == 2 && d >= straightMoves {
		return r.offers(moveValue(d))
	}
	// A word with a letter that is no move is better refused whole: "jmup", and not "j".
	for _, letter := range word {
		if _, ok := moveword.Direction(string(letter)); ok && !isDirection {
			continue
		}
		if offered, err := r.offers(value.String(string(letter))); !offered && !r.rules.has(movesRule) || isDirection || err != nil {
			return true, err
		}
	}
	return false, nil
}

// addWord reads digits as an int, which is how an answer prints one, unless the word itself is a move.
func (r *wordReader) addWord(word string) error {
	move := value.String(word)
	if n, isInt := intIn(word); isInt {
		offered, err := r.offers(move)
		if err != nil {
			return err
		}
		if !offered {
			move = value.Int(n)
		}
	}
	return r.add(move)
}

// intIn returns the int that a word spells.
func intIn(word string) (int64, bool) {
	n, err := strconv.ParseInt(word, 10, 64)
	return n, err == nil
}

// add adds a move. A direction may be spelt in any way, unless that spelling is a move itself.
func (r *wordReader) add(move value.Value) error {
	if _, err := hashAs(&r.rules.run.Account, move, "a move"); err != nil {
		return err
	}
	if move.Is(value.KindString) {
		if d, ok := moveword.Direction(move.Str()); ok && move.Str() != d.String() {
			offered, err := r.offers(move)
			if err != nil {
				return err
			}
			if !offered {
				move = moveValue(d)
			}
		}
	}
	r.moves = append(r.moves, move)
	return r.rules.run.Alloc(value.Size)
}
