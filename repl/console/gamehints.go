package console

import (
	"context"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Hint asks the solver for a good next move, which the message names, and chooses its piece. The move is nil if there is none.
func (g *Game) Hint(ctx context.Context) (move *interp.Move, message string, err error) {
	now := g.now()
	if !g.HasGoal || now.Solved {
		return nil, g.console.say("there is nothing to solve here"), nil
	}
	if len(now.plan.Moves) == 0 {
		switch now.plan, err = g.newPlan(ctx); {
		case err != nil:
			message, err = g.asMessage(ctx, err)
			return nil, message, err
		case now.plan.Impossible:
			return nil, g.console.say("there is no solution: %s", now.plan.Reason), nil
		case !now.plan.Found && now.gaveUp:
			return nil, g.console.say("the solver found no way in the time that a hint may take"), nil
		case !now.plan.Found:
			now.gaveUp = true
			return nil, g.console.say("the solver found no way in a second; ask again, and it thinks longer"), nil
		}
	}
	g.hints++
	move, left := &now.plan.Moves[0], len(now.plan.Moves)
	if i := slices.IndexFunc(now.Legal, move.Is); i >= 0 { // which tells more of it
		move, g.chosen = &now.Legal[i], max(0, pieceOf(now.Position, *move))
	}
	hint := msg.Plural(left, "hint: %s (at most %d move to go)", "hint: %s (at most %d moves to go)", move.Label, left)
	if now.plan.Optimal {
		hint = msg.Plural(left, "hint: %s (%d move to go)", "hint: %s (%d moves to go)", move.Label, left)
	}
	return move, g.console.words(hint), nil
}

// newPlan finds a way from the present position. Unless the solver's is proven, going back to an earlier plan may be better.
func (r *round) newPlan(ctx context.Context) (interp.Answer, error) {
	within := hintTime
	if r.now().gaveUp {
		within = patientTime
	}
	fresh, err := r.AnyWay(ctx, r.now().Position, within)
	if err != nil || fresh.Optimal || fresh.Impossible {
		return fresh, err
	}
	if back := r.wayBack(ctx); back != nil && (!fresh.Found || len(back) < len(fresh.Moves)) {
		return interp.Answer{Found: true, Moves: back}, nil
	}
	return fresh, nil
}

// wayBack returns moves that reverse the player's last few, and then follow the plan that those left. It is nil if there are none.
func (r *round) wayBack(ctx context.Context) (moves []interp.Move) {
	const furthest = 10 // moves back, each of which tries every legal move
	for i := len(r.turns) - 1; i > 0 && len(moves) < furthest; i-- {
		here, before := r.turns[i], r.turns[i-1]
		reverse := slices.IndexFunc(here.Legal, func(move interp.Move) bool {
			reached, err := r.Move(ctx, here.Position, move)
			return err == nil && reached.SameBoard(before.Position)
		})
		if reverse < 0 {
			return nil
		}
		if moves = append(moves, here.Legal[reverse]); len(before.plan.Moves) > 0 {
			return append(moves, before.plan.Moves...)
		}
	}
	return nil
}
