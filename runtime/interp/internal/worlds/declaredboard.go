package worlds

import (
	"slices"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// declaredBoard is a plain board that has the rules of a script.
type declaredBoard struct{ plainBoard }

// Fields implements value.Object. On the nil board, it has all that such a board can have.
func (b *declaredBoard) Fields() []string {
	names := plainFields.names()
	if b == nil || b.kind.declaration.has(moveRule) {
		names = append(names, "moves")
	}
	if b == nil || b.kind.declaration.has(solvedRule) {
		names = append(names, "solved")
	}
	return names
}

// ruleField returns a field that the rules work out.
func (b *declaredBoard) ruleField(m *vm.Machine, name string) (_ value.Value, ok bool, err error) {
	switch name {
	case "moves":
		legal, err := b.Legal(m)
		if err != nil {
			return value.None(), true, err
		}
		list, err := legal.List(&m.Account)
		return list, true, err
	case "solved":
		rs, err := rulesFor(m, b, solvedRule, "the field solved")
		if err != nil {
			return value.None(), true, err
		}
		solved, err := rs.solved(b)
		return value.Bool(solved), true, err
	}
	return value.None(), false, nil
}

// After finds a cycle by Brent's method: it keeps one earlier board, which it renews after 1, 2, 4, ... steps.
func (b *declaredBoard) After(m *vm.Machine, steps int64) (Board, error) {
	rs, err := rulesFor(m, b, nextRule, "step")
	if err != nil {
		return nil, err
	}
	held := []value.Value{value.Of(b)}
	defer m.Hold(held)()
	earlier, age, lifetime := b, int64(0), int64(1)
	for steps > 0 {
		if b, err = rs.next(b); err != nil {
			return nil, err
		}
		steps, age = steps-1, age+1
		if b.equal(&earlier.plainBoard) {
			steps %= age
		} else if age == lifetime {
			earlier, age, lifetime, held[0] = b, 0, 2*lifetime, value.Of(b)
		}
	}
	return b, nil
}

func (b *declaredBoard) Step(m *vm.Machine) (Stepper, scene.Frame, error) {
	rs, err := rulesFor(m, b, nextRule, "step")
	if err != nil {
		return nil, scene.Frame{}, err
	}
	next, err := rs.next(b)
	if err != nil {
		return nil, scene.Frame{}, err
	}
	change, err := changeBetween(&m.Account, &b.plainBoard, &next.plainBoard)
	return next, scene.Frame{Board: next, Caption: change.caption()}, err
}

func (b *declaredBoard) Legal(m *vm.Machine) (Moves, error) {
	rs, err := rulesFor(m, b, moveRule, "the field moves")
	if err != nil {
		return Moves{}, err
	}
	moves, err := rs.moves(b)
	legal := []value.Value{}
	for i := 0; i < len(moves) && err == nil; i++ {
		var next *declaredBoard
		if next, err = rs.move(b, moves[i]); next != nil {
			legal = append(legal, moves[i])
		}
	}
	return Moves{values: legal}, err
}

func (b *declaredBoard) Apply(m *vm.Machine, moves Moves) (Board, error) {
	rs, err := rulesFor(m, b, moveRule, "a move")
	if err != nil {
		return nil, err
	}
	return rs.apply(b, moves.Values())
}

func (rs *rules) apply(b *declaredBoard, moves []value.Value) (*declaredBoard, error) {
	for i, move := range moves {
		offered, err := rs.moves(b)
		if err == nil {
			err = rs.m.Work(int64(len(offered) / 8))
		}
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(offered, func(v value.Value) bool { return value.SameKey(v, move) })
		if at < 0 {
			return nil, refuseMove(b, &moveError{i, move, "it is not among the world's moves"}, rs.movesHint(offered))
		}
		next, err := rs.move(b, offered[at])
		if err != nil {
			return nil, err
		}
		if next == nil {
			return nil, refuseMove(b, &moveError{i, move, "the rule move gives none for it"}, "board.moves lists the moves that are possible")
		}
		b = next
	}
	return b, nil
}

func refuseMove(b *declaredBoard, illegal *moveError, hint string) error {
	return &diag.Diagnostic{Message: illegal.Error(), Hint: hint, Cause: illegal, Detail: "it was tried on this board:\n" + b.excerpt()}
}

func (rs *rules) movesHint(offered []value.Value) string {
	if len(offered) == 0 {
		return "the world lists no move for this board"
	}
	hint := "the moves are "
	if rs.has(movesRule) {
		hint = "on this board the moves are "
	}
	return hint + fewOf(len(offered), 12, func(i int) string { return moveText(offered[i]) })
}

func (b *declaredBoard) Move(m *vm.Machine, move Moves) (Mover, scene.Frame, error) {
	rs, err := rulesFor(m, b, moveRule, "a move")
	if err != nil {
		return nil, scene.Frame{}, err
	}
	next, err := rs.apply(b, move.Values())
	if err != nil {
		return nil, scene.Frame{}, err
	}
	change, err := changeBetween(&m.Account, &b.plainBoard, &next.plainBoard)
	if err != nil {
		return nil, scene.Frame{}, err
	}
	frame := scene.Frame{Board: next, Caption: change.caption(), Marked: change.cells}
	if change.walker != "" {
		frame.Marked, frame.Route = []world.Cell{change.to}, []world.Cell{change.from, change.to}
	}
	solved, err := rs.solved(next)
	if solved {
		frame.Caption += "; solved"
	}
	return next, frame, err
}

func (b *declaredBoard) readMoves(m *vm.Machine, v value.Value) (Moves, error) {
	rs, err := rulesFor(m, b, moveRule, "a move")
	if err != nil {
		return Moves{}, err
	}
	r := &wordReader{rules: rs, board: b, moves: []value.Value{}}
	if v.Is(value.KindString) || v.Is(value.KindList) || v.Is(value.KindObject) || v == value.None() {
		err = readMoves(&m.Account, v, r)
		return Moves{values: r.moves}, err
	}
	// One move may be given alone, as a loop over b.moves does it. A tuple that is no move is a sequence of them.
	if _, err := value.Hash(&m.Account, v); err == nil {
		if offered, err := r.offers(v); err != nil || offered || !v.Is(value.KindTuple) {
			return Moves{values: []value.Value{v}}, err
		}
	}
	err = readMoves(&m.Account, v, r)
	return Moves{values: r.moves}, err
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
	return slices.ContainsFunc(offered, func(v value.Value) bool { return value.SameKey(v, move) }), r.rules.m.Work(int64(len(offered) / 8))
}

func (r *wordReader) isMove(word string) (bool, error) {
	if len(word) == 1 && word[0]&^0x20 != 'E' {
		return true, nil // it cannot be split, so there is no need to ask
	}
	return r.offers(value.String(word))
}

func (r *wordReader) isWhole(word string) (bool, error) {
	d, isDirection := Direction(word)
	if isMove, err := r.isMove(word); isMove || err != nil {
		return isMove, err
	}
	if isDirection && len(word) == 2 && d >= straightMoves {
		return r.offers(moveValue(d))
	}
	// A word with a letter that is no move is better refused whole: "jmup", and not "j".
	for _, letter := range word {
		if _, ok := Direction(string(letter)); ok && !isDirection {
			continue
		}
		if offered, err := r.offers(value.String(string(letter))); !offered && !r.rules.has(movesRule) || isDirection || err != nil {
			return true, err
		}
	}
	return false, nil
}

func (r *wordReader) addWord(word string) error { return r.add(value.String(word)) }

// add adds a move. A direction may be spelt in any way, unless that spelling is a move itself.
func (r *wordReader) add(move value.Value) error {
	if _, err := hashAs(&r.rules.m.Account, move, "a move"); err != nil {
		return err
	}
	if move.Is(value.KindString) {
		if d, ok := Direction(move.Str()); ok && move.Str() != d.String() {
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
	return r.rules.m.Alloc(value.Size)
}
