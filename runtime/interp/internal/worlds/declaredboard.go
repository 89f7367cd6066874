package worlds

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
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
func (b *declaredBoard) ruleField(r *run.Run, name string) (_ value.Value, ok bool, err error) {
	switch name {
	case "moves":
		legal, err := b.Legal(r)
		if err != nil {
			return value.None(), true, err
		}
		list, err := legal.List(&r.Account)
		return list, true, err
	case "solved":
		rs, err := rulesFor(r, b, solvedRule, "the field solved")
		if err != nil {
			return value.None(), true, err
		}
		solved, err := rs.solved(b)
		return value.Bool(solved), true, err
	}
	return value.None(), false, nil
}

// After finds a cycle by Brent's method: it keeps one earlier board, which it renews after 1, 2, 4, ... steps.
func (b *declaredBoard) After(r *run.Run, steps int64) (Board, error) {
	rs, err := rulesFor(r, b, nextRule, "step")
	if err != nil {
		return nil, err
	}
	held := []value.Value{value.Of(b)}
	defer r.Hold(held)()
	w := stepper{rules: rs, here: place{board: b}, earlier: place{board: b}, width: b.kind.firstWidth(), memoAt: r.Steps() + memoAfter}
	defer w.dropMemo()
	for age, lifetime := int64(0), int64(1); steps > 0; {
		if err := w.step(); err != nil {
			return nil, err
		}
		steps, age = steps-1, age+1
		if w.hasComeRound() {
			steps %= age
		} else if age == lifetime {
			age, lifetime, held[0] = 0, 2*lifetime, value.Of(w.keep())
		}
	}
	return w.memo.boardAt(&w.here), nil
}

func (b *declaredBoard) Step(r *run.Run) (Stepper, scene.Frame, error) {
	rs, err := rulesFor(r, b, nextRule, "step")
	if err != nil {
		return nil, scene.Frame{}, err
	}
	next, err := rs.boardFrom(nextRule, b, value.Unset())
	if err != nil {
		return nil, scene.Frame{}, err
	}
	frame, _, err := b.frameAfter(r, next)
	return next, frame, err
}

func (b *declaredBoard) Legal(r *run.Run) (Moves, error) {
	rs, err := rulesFor(r, b, moveRule, "the field moves")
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

func (b *declaredBoard) Apply(r *run.Run, moves Moves) (Board, error) {
	rs, err := rulesFor(r, b, moveRule, "a move")
	if err != nil {
		return nil, err
	}
	return rs.apply(b, moves.Values())
}

func (rs *rules) apply(b *declaredBoard, moves []value.Value) (*declaredBoard, error) {
	for i, move := range moves {
		offered, err := rs.moves(b)
		if err == nil {
			err = rs.run.Work(int64(len(offered) / 8))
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
			return nil, refuseMove(b, &moveError{i, move, "the rule move gives none for it"}, msg.New("board.moves lists the moves that are possible"))
		}
		b = next
	}
	return b, nil
}

func refuseMove(b *declaredBoard, illegal *moveError, hint msg.Message) error {
	return diag.From(illegal).Hinting(hint).WithDetail(msg.New("it was tried on this board:"), b.excerpt())
}

func (rs *rules) movesHint(offered []value.Value) msg.Message {
	moves := fewOf(len(offered), 12, func(i int) string { return moveText(offered[i]) })
	switch {
	case len(offered) == 0:
		return msg.New("the world lists no move for this board")
	case rs.has(movesRule):
		return msg.New("on this board the moves are %s", moves)
	}
	return msg.New("the moves are %s", moves)
}

func (b *declaredBoard) Move(r *run.Run, move Moves) (Mover, scene.Frame, error) {
	rs, err := rulesFor(r, b, moveRule, "a move")
	if err != nil {
		return nil, scene.Frame{}, err
	}
	next, err := rs.apply(b, move.Values())
	if err != nil {
		return nil, scene.Frame{}, err
	}
	frame, change, err := b.frameAfter(r, next)
	if err != nil {
		return nil, scene.Frame{}, err
	}
	frame.Marked, frame.Route = change.cells, change.route
	solved, err := rs.solved(next)
	if solved {
		frame.Caption = solvedCaption(frame.Caption)
	}
	return next, frame, err
}
