package console

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// This file takes a game through a collection. Each level keeps its moves while the player is at another.

// NewCollection starts a game on the levels of a file, which is read as cases reads one of that kind.
func (c *Console) NewCollection(ctx context.Context, kind string, file *diag.Source) (*Game, error) {
	levels, err := c.inView().LevelsIn(ctx, kind, file)
	if err != nil {
		return nil, err
	}
	return c.gameOf(ctx, levels)
}

// collectionOf starts a game on the levels that an expression gives.
func (c *Console) collectionOf(ctx context.Context, code string) (*Game, error) {
	const example = `write :play alone for the board, or as in :play cases("sokoban", "levels.xsb")`
	file, err := lang.Parse(typedSource(code))
	var alone *ast.ExprStmt
	if err == nil && len(file.Stmts) == 1 {
		alone, _ = file.Stmts[0].(*ast.ExprStmt)
	}
	// A file's name, or a kind and a file's name, would get errors that lead away from cases.
	namesFile := len(strings.Fields(code)) <= 2 && strings.Contains(code, ".") && !strings.ContainsAny(code, "([{")
	if root, _, _ := strings.Cut(code, "."); err == nil && alone == nil || namesFile && !c.now.Defines(root) {
		return nil, mistake(":play takes a board or a list of levels").WithHint(example)
	} else if err != nil {
		return nil, err
	}
	running, stop := c.running(ctx)
	defer stop()
	levels, err := c.now.Levels(running, alone.X)
	if err != nil {
		return nil, err
	}
	return c.gameOf(ctx, levels)
}

func (c *Console) gameOf(ctx context.Context, levels []interp.Level) (*Game, error) {
	g := &Game{Levels: levels, rounds: map[int]*round{}, console: c}
	if err := g.open(ctx, 0); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game) open(ctx context.Context, level int) error {
	if g.rounds[level] == nil {
		rules, err := g.Levels[level].Play(ctx)
		if err != nil {
			return err
		}
		g.rounds[level] = newRound(rules)
	}
	g.round, g.Level = g.rounds[level], level
	return nil
}

// GoTo goes to a level, counted from 0. One that cannot be played is passed over, and the message says why.
func (g *Game) GoTo(ctx context.Context, level int) (message string, err error) {
	if level < 0 {
		return g.console.say("this is the first level"), nil
	} else if level >= len(g.Levels) {
		return g.console.say("this is the last level"), nil
	}
	for step := cmp.Compare(level, g.Level); level >= 0 && level < len(g.Levels); level += step {
		if err = g.open(ctx, level); err == nil {
			break
		}
		if message, err = g.asMessage(ctx, err); err != nil {
			return "", err
		}
		message = g.console.say("level %d cannot be played: %s", level+1, message)
	}
	return message, nil
}

// NeedsOptimum reports whether FindOptimum has yet to be called for this level.
func (g *Game) NeedsOptimum() bool { return g.Levels != nil && g.HasGoal && g.best == nil }

// FindOptimum gives the solver a hint's time on this level, for the Score. The board is best drawn first.
func (g *Game) FindOptimum(ctx context.Context) {
	if g.NeedsOptimum() {
		g.search(ctx, hintTime)
	}
}

// SeekOptimum is FindOptimum for a front end that searches while the player thinks, and ends ctx at their next action.
// It may take longer, and if it is cut short the level still NeedsOptimum.
func (g *Game) SeekOptimum(ctx context.Context) {
	const longest = 6 * time.Second
	if g.NeedsOptimum() {
		if g.search(ctx, longest); ctx.Err() != nil {
			g.best = nil
		}
	}
}

// Heading names the level in play. It is empty unless the game has several.
func (g *Game) Heading() string {
	if len(g.Levels) <= 1 {
		return ""
	}
	return g.console.words(msg.Join(": ", msg.New("Level %d of %d", g.Level+1, len(g.Levels)), msg.Verbatim(g.Levels[g.Level].Title)))
}

// Score gives the player's count and, as far as the solver has told it, the optimum.
func (g *Game) Score() string {
	score := g.count()
	switch best := g.best; {
	case best == nil:
	case best.Impossible:
		score = msg.New("%s; there is no solution", score)
	case best.Optimal:
		score = msg.New("%s; the optimum is %d", score, best.Cost)
	case best.Found:
		score = msg.New("%s; the optimum is at most %d", score, best.Cost)
	default:
		score = msg.New("%s; the optimum is not known", score)
	}
	return g.console.words(score)
}

// summary tells how far the player has got in a collection.
func (g *Game) summary() msg.Message {
	solved, optimal := 0, 0
	for _, r := range g.rounds {
		if r.least == nil {
			continue
		}
		if solved++; r.best != nil && r.best.Optimal && r.best.Cost == *r.least {
			optimal++
		}
	}
	const one, several = "you solved %d of %d level (%d at the optimum), and left at level %d", "you solved %d of %d levels (%d at the optimum), and left at level %d"
	return msg.Plural(len(g.Levels), one, several, solved, len(g.Levels), optimal, g.Level+1)
}
