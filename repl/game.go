package repl

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
)

// How long the solver may think, in seconds.
const (
	hintSeconds    = 1
	verdictSeconds = 3
)

// game is a board being played. It speaks the language to a session that is
// thrown away afterwards, so the rules stay in one place, and any name is free.
type game struct {
	guide
	session *interp.Session
	t       *terminal.Terminal
	frames  []scene.Frame // the start, and one after each move
	moves   []string
	solved  bool
	hints   int

	// plan is what is left of the last hint's solution. Hints keep to it while the
	// player does: fresh solutions that are not the shortest could lead round in a circle.
	plan solution
}

func newGame(ctx context.Context, rules guide, s *interp.Session, t *terminal.Terminal) (*game, error) {
	g := &game{guide: rules, session: s, t: t, frames: []scene.Frame{{Board: s.Board()}}}
	if _, err := g.eval(ctx, "let boards = {0: board}"); err != nil {
		return nil, err
	}
	if err := g.checkSolved(ctx); err != nil || !g.solved {
		return g, err
	}
	return nil, mistake("this board is solved already", g.unsolve)
}

// eval returns the value of some code as text, without the quotes of a string.
func (g *game) eval(ctx context.Context, format string, args ...any) (string, error) {
	value, err := g.session.Eval(ctx, typedSource(fmt.Sprintf(format, args...)))
	if value == nil {
		return "", err
	}
	return strings.Trim(value.Text, `"`), err
}

func (g *game) frame() scene.Frame { return g.frames[len(g.frames)-1] }

func (g *game) checkSolved(ctx context.Context) error {
	if !g.hasGoal() {
		return nil
	}
	solved, err := g.eval(ctx, "board.solved")
	g.solved = solved == "true"
	return err
}

// move makes a move. Tracing it gives the frame, with what happened in it.
func (g *game) move(ctx context.Context, move string) error {
	var frame scene.Frame
	g.t.DivertShow(func(f scene.Frame) { frame = f })
	defer g.t.DivertShow(nil)
	count := len(g.moves) + 1
	if _, err := g.eval(ctx, "trace %s; boards[%d] = board", g.statementOf([]string{move}), count); err != nil {
		return err
	}
	// The trace counted it as its first.
	frame.Caption = strings.Replace(frame.Caption, " 1", " "+strconv.Itoa(count), 1)
	g.frames, g.moves = append(g.frames, frame), append(g.moves, move)
	if len(g.plan.moves) > 0 && g.plan.moves[0] == move {
		g.plan.moves, g.plan.length = g.plan.moves[1:], g.plan.length-1
	} else {
		g.plan = solution{}
	}
	return g.checkSolved(ctx)
}

func (g *game) undo(ctx context.Context) (message string, err error) {
	last := len(g.moves) - 1
	if last < 0 {
		return "there is nothing to undo", nil
	}
	if _, err := g.eval(ctx, "board = boards[%d]", last); err != nil {
		return "", err
	}
	g.frames, g.moves, g.plan = g.frames[:last+1], g.moves[:last], solution{}
	return "", nil
}

func (g *game) hint(ctx context.Context) (message string, err error) {
	if !g.hasGoal() {
		return "there is nothing to solve here", nil
	}
	if len(g.plan.moves) == 0 {
		s, err := g.solve(ctx, "board", hintSeconds)
		if err != nil || s.reason != "" {
			return "there is no solution: " + s.reason, err
		}
		g.plan = s
	}
	g.hints++
	left := text.Count(g.plan.length, "move")
	if !g.plan.optimal {
		left = "at most " + left
	}
	return fmt.Sprintf("hint: %s (%s to go)", directionName(g.plan.moves[0]), left), nil
}

// directionName spells a move word out, as in "up and left".
func directionName(move string) string {
	return strings.NewReplacer("U", "up", "D", "down", "L", "left", "R", "right").
		Replace(strings.Join(strings.Split(move, ""), " and "))
}

// solution is what the solver says of a board.
type solution struct {
	reason  string // why there is none; empty if there is one
	length  int
	moves   []string // the first of them, if they are very many
	optimal bool
}

func (g *game) solve(ctx context.Context, board string, seconds int) (s solution, err error) {
	ask := func(code string) (answer string) {
		if err == nil {
			answer, err = g.eval(ctx, "%s", code)
		}
		return answer
	}
	if ask(fmt.Sprintf("let found = solve on %s within %d; found.solvable", board, seconds)) != "true" {
		s.reason = ask("found.reason")
		return s, err
	}
	s.optimal = ask("found.optimal") == "true"
	s.length, _ = strconv.Atoi(ask("found.length")) // it is no number only after an error
	s.moves = strings.FieldsFunc(ask("found.moves[:200]"), func(r rune) bool { return !strings.ContainsRune("UDLR", r) })
	return s, err
}

// verdict holds the game's moves against the fewest possible.
func (g *game) verdict(ctx context.Context) string {
	if !g.hasGoal() || len(g.moves) == 0 {
		return ""
	}
	best, err := g.solve(ctx, "boards[0]", verdictSeconds)
	yours := text.Count(len(g.moves), "move")
	if g.hints > 0 {
		yours += " with " + text.Count(g.hints, "hint")
	}
	if g.solved {
		yours = "Solved in " + yours
	} else {
		yours = "Not solved after " + yours
	}
	switch {
	case err != nil: // Ctrl-C at this point only gives up the comparison
		return yours + "."
	case best.reason != "":
		return fmt.Sprintf("%s. There is no solution: %s.", yours, best.reason)
	case !best.optimal:
		return fmt.Sprintf("%s. The solver's best is %d, which is not proven optimal.", yours, best.length)
	case g.solved && best.length == len(g.moves):
		return fmt.Sprintf("%s. The optimum is %d: no one can do better!", yours, best.length)
	}
	return fmt.Sprintf("%s. The optimum is %d.", yours, best.length)
}
