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

// How long the solver may think. A hint is to come within a second, with all that is done round the search.
const (
	hintTime    = 900 * time.Millisecond
	patientTime = 5 * time.Second // for a hint that is asked for again, after none was found
	verdictTime = 3 * time.Second
)

// Game is a board or a collection being played, with undo and hints. Nothing of it reaches the console's state until Keep.
// The message that a method returns is for the player, in the console's language, and may be empty.
type Game struct {
	*round
	Levels []interp.Level // nil unless it is a collection
	Level  int            // the one in play, counted from 0

	rounds  map[int]*round // by level, as far as they have been visited
	console *Console
}

// round is the play on one board.
type round struct {
	*interp.Game
	turns  []turn // the start, and one for each move
	chosen int    // among the position's Pieces
	hints  int
	best   *interp.Answer // from the start; nil until the solver has been asked
	least  *int64         // the cost of the player's cheapest solution, even if it was undone since; nil if there is none
}

// turn is a position, and how it was reached.
type turn struct {
	interp.Position
	move interp.Move
	// plan is what is left of the last hint's solution. Hints keep to it while the
	// player does: fresh solutions that are not the shortest could lead round in a circle.
	plan   interp.Answer
	gaveUp bool // a hint found no way from here
}

func newRound(rules *interp.Game) *round {
	return &round{Game: rules, turns: []turn{{Position: rules.Start}}}
}

// NewGame starts a game on a board that the console has shown, which may be nil.
func (c *Console) NewGame(ctx context.Context, board scene.Board) (*Game, error) {
	rules, err := c.inView().PlayOn(ctx, board)
	if err != nil {
		return nil, err
	}
	return &Game{round: newRound(rules), console: c}, nil
}

// inView returns the state that the user is looking at: that of the pause, while a script is in the debugger.
func (c *Console) inView() *interp.Session {
	if c.debugging != nil {
		return c.debugging.next.Session
	}
	return c.now.Session
}

func (r *round) now() *turn { return &r.turns[len(r.turns)-1] }

// Position returns how the game stands.
func (g *Game) Position() interp.Position { return g.now().Position }

// Moves returns those that have been made, and not undone.
func (g *Game) Moves() (moves []interp.Move) {
	for _, t := range g.turns[1:] {
		moves = append(moves, t.move)
	}
	return moves
}

// Make makes a move, unless the board is solved. If it is not possible, the message says why.
func (g *Game) Make(ctx context.Context, move interp.Move) (message string, err error) {
	if g.Position().Solved {
		return "", nil
	}
	next, err := g.Move(ctx, g.Position(), move)
	if err != nil {
		return g.asMessage(ctx, err)
	}
	g.add(move, next)
	return "", nil
}

// add notes a move from the present position to the next.
func (r *round) add(move interp.Move, next interp.Position) {
	from, reached := *r.now(), turn{Position: next, move: move}
	if plan := from.plan; len(plan.Moves) > 0 && move.Is(plan.Moves[0]) {
		reached.plan = plan
		reached.plan.Moves = plan.Moves[1:]
	}
	r.turns, r.chosen = append(r.turns, reached), pieceAfter(from.Position, move, next)
	if next.Solved && (r.least == nil || next.Cost < *r.least) {
		r.least = &next.Cost
	}
}

// asMessage makes a script's error a message, since the game can go on after it.
func (g *Game) asMessage(ctx context.Context, err error) (string, error) {
	if fault, ok := errors.AsType[*diag.Diagnostic](err); ok && ctx.Err() == nil {
		return g.console.words(fault.Words().Message), nil
	}
	return "", err
}

// Undo takes back the last move, and chooses the piece that made it.
func (g *Game) Undo() (message string) {
	if len(g.turns) == 1 {
		return g.console.say("there is nothing to undo")
	}
	move := g.now().move
	g.turns = g.turns[:len(g.turns)-1]
	g.chosen = max(0, pieceOf(g.Position(), move))
	return ""
}

// Restart takes back all the moves.
func (g *Game) Restart() { g.turns, g.chosen = g.turns[:1], 0 }

// Verdict holds the game's moves against the best possible.
func (g *Game) Verdict(ctx context.Context) (message string) {
	if !g.HasGoal || len(g.turns) == 1 {
		return ""
	}
	if g.best == nil || !g.best.Optimal && !g.best.Impossible {
		g.search(ctx, verdictTime)
	}
	now, yours, best := g.Position(), g.count(), g.best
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

// count returns the moves so far, with their cost if that may differ.
func (r *round) count() msg.Message {
	now := r.now()
	moves := msg.Plural(now.Count, "%d move", "%d moves", now.Count)
	if r.Costs {
		return msg.New("%s at a cost of %d", moves, now.Cost)
	}
	return moves
}

// search looks for the best way from the start, which then serves as the plan there. A failure, as by Ctrl-C, only gives up the comparison.
func (r *round) search(ctx context.Context, within time.Duration) {
	answer, _ := r.Solve(ctx, r.Start, within)
	if r.best == nil || !r.best.Found || answer.Found && answer.Cost <= r.best.Cost {
		r.best, r.turns[0].plan = &answer, answer
	}
}

// Keep ends a game. One that began on the global board has its moves made there, as one input that :undo
// takes back and :save writes. Of any other it only says what was played, as it does while a script is in the debugger.
func (c *Console) Keep(ctx context.Context, g *Game) error {
	moves := g.Moves()
	if len(g.Levels) > 1 {
		return c.emit(event.Note{Text: c.words(g.summary())})
	} else if moves == nil {
		return nil
	}
	statement := typedSource(g.Statement(moves)) // for the user to copy, and for :save to write
	if c.debugging != nil || !g.Start.StandsOn(c.now.Board()) {
		return c.note("you played: %s", statement.Text)
	}
	next := c.now.copy()
	if err := next.Make(ctx, moves); err != nil {
		return err
	}
	c.remember(&next, diag.Span{Source: statement, End: len(statement.Text)})
	c.advance(statement.Text, next)
	return c.quote("you played: %s", statement.Text)
}

// play is the command :play.
func (c *Console) play(ctx context.Context, levels string) (err error) {
	if c.front.Play == nil {
		return mistake(":play needs a terminal")
	}
	var g *Game
	if levels == "" {
		g, err = c.NewGame(ctx, c.now.Board())
	} else {
		g, err = c.collectionOf(ctx, levels)
	}
	if err == nil {
		err = c.front.Play(ctx, g)
	}
	if err == nil {
		err = c.Keep(ctx, g)
	}
	if err != nil || len(g.Levels) > 1 {
		return err
	}
	if verdict := g.Verdict(ctx); verdict != "" {
		return c.emit(event.Output{Text: verdict + "\n"})
	}
	return nil
}
