package console

import (
	"context"
	"errors"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
)

// How long the solver may think.
const (
	hintTime    = time.Second
	verdictTime = 3 * time.Second
)

// Game is a board being played, with undo and hints. Nothing of it reaches the console's state until Keep.
// The message that a method returns is for the player, in the console's language, and may be empty.
type Game struct {
	*interp.Game
	console   *Console
	positions []interp.Position // the start, and one after each move
	moves     []interp.Move
	hints     int
	// plan is what is left of the last hint's solution. Hints keep to it while the
	// player does: fresh solutions that are not the shortest could lead round in a circle.
	plan interp.Answer
}

// NewGame starts a game on a board that the console has shown, which may be nil.
func (c *Console) NewGame(ctx context.Context, board scene.Board) (*Game, error) {
	rules, err := c.now.PlayOn(ctx, board)
	if err != nil {
		return nil, err
	}
	return &Game{Game: rules, console: c, positions: []interp.Position{rules.Start}}, nil
}

// Position returns how the game stands.
func (g *Game) Position() interp.Position { return g.positions[len(g.positions)-1] }

// Make makes a move. If that is not possible, the message says why.
func (g *Game) Make(ctx context.Context, move interp.Move) (message string, err error) {
	next, err := g.Move(ctx, g.Position(), move)
	if err != nil {
		return g.asMessage(ctx, err)
	}
	g.positions, g.moves = append(g.positions, next), append(g.moves, move)
	if len(g.plan.Moves) > 0 && g.plan.Moves[0].Text == move.Text {
		g.plan.Moves = g.plan.Moves[1:]
	} else {
		g.plan = interp.Answer{}
	}
	return "", nil
}

// asMessage makes a script's error a message, since the game can go on after it.
func (g *Game) asMessage(ctx context.Context, err error) (string, error) {
	if fault, ok := errors.AsType[*diag.Diagnostic](err); ok && ctx.Err() == nil {
		return g.console.words(fault.Words().Message), nil
	}
	return "", err
}

// Undo takes back the last move.
func (g *Game) Undo() (message string) {
	last := len(g.moves) - 1
	if last < 0 {
		return g.console.say("there is nothing to undo")
	}
	g.positions, g.moves, g.plan = g.positions[:last+1], g.moves[:last], interp.Answer{}
	return ""
}

// Hint asks the solver for a good next move, which the message names. The move is nil if there is none.
func (g *Game) Hint(ctx context.Context) (move *interp.Move, message string, err error) {
	if !g.HasGoal || g.Position().Solved {
		return nil, g.console.say("there is nothing to solve here"), nil
	}
	if len(g.plan.Moves) == 0 {
		switch g.plan, err = g.Solve(ctx, g.Position(), hintTime); {
		case err != nil:
			message, err = g.asMessage(ctx, err)
			return nil, message, err
		case g.plan.Impossible:
			return nil, g.console.say("there is no solution: %s", g.plan.Reason), nil
		case len(g.plan.Moves) == 0:
			return nil, g.console.say("the solver found no way in the time that a hint may take"), nil
		}
	}
	g.hints++
	move, left := &g.plan.Moves[0], len(g.plan.Moves)
	hint := msg.Plural(left, "hint: %s (at most %d move to go)", "hint: %s (at most %d moves to go)", move.Label, left)
	if g.plan.Optimal {
		hint = msg.Plural(left, "hint: %s (%d move to go)", "hint: %s (%d moves to go)", move.Label, left)
	}
	return move, g.console.words(hint), nil
}

// Verdict holds the game's moves against the best possible.
func (g *Game) Verdict(ctx context.Context) (message string) {
	if !g.HasGoal || len(g.moves) == 0 {
		return ""
	}
	best, _ := g.Solve(ctx, g.Start, verdictTime) // Ctrl-C at this point only gives up the comparison
	now, count := g.Position(), len(g.moves)
	yours := msg.Plural(count, "%d move", "%d moves", count)
	if g.Costs {
		yours = msg.New("%s at a cost of %d", yours, now.Cost)
	}
	if g.hints > 0 {
		yours = msg.Plural(g.hints, "%s with %d hint", "%s with %d hints", yours, g.hints)
	}
	outcome, comparison := msg.New("Not solved after %s.", yours), msg.New("The optimum is %d.", best.Cost)
	if now.Solved {
		outcome = msg.New("Solved in %s.", yours)
	}
	switch {
	case best.Impossible:
		comparison = msg.New("There is no solution: %s.", best.Reason)
	case !best.Found:
		comparison = msg.Message{}
	case !best.Optimal:
		comparison = msg.New("The solver's best is %d, which is not proven optimal.", best.Cost)
	case now.Solved && best.Cost == now.Cost:
		comparison = msg.New("The optimum is %d: no one can do better!", best.Cost)
	}
	return g.console.words(msg.Join(" ", outcome, comparison))
}

// Keep makes a game's moves on the global board, as one input that :undo takes back and :save writes.
// It does nothing with a game that began on another board.
func (c *Console) Keep(ctx context.Context, g *Game) error {
	if len(g.moves) == 0 || g.Start.Frame.Board != c.now.Board() {
		return nil
	}
	next := c.now.copy()
	if err := next.Make(ctx, g.moves); err != nil {
		return err
	}
	statement := typedSource(g.Statement(g.moves)) // for :save to write
	c.remember(&next, diag.Span{Source: statement, End: len(statement.Text)})
	c.advance(statement.Text, next)
	return c.quote("you played: %s", statement.Text)
}

// play is the command :play.
func (c *Console) play(ctx context.Context, _ string) error {
	if c.front.Play == nil {
		return mistake(":play needs a terminal")
	}
	g, err := c.NewGame(ctx, c.now.Board())
	if err == nil {
		err = c.front.Play(ctx, g)
	}
	if err == nil {
		err = c.Keep(ctx, g)
	}
	if err != nil {
		return err
	}
	if verdict := g.Verdict(ctx); verdict != "" {
		return c.emit(event.Output{Text: verdict + "\n"})
	}
	return nil
}
