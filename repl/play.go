package repl

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// player is a game on the terminal.
type player struct {
	*console.Game
	t       *terminal.Terminal
	message string // stands in for the frame's caption until the next key
	chosen  int    // among the legal moves, where they are a menu
}

// play draws a game and does its keys until it is over.
func (p *prompt) play(ctx context.Context, game *console.Game) error {
	defer p.t.Enter(terminal.Keys)()
	defer p.t.HideCursor()()
	g, region := &player{Game: game, t: p.t}, p.t.NewRegion()
	for over := false; !over && !g.Position().Solved; {
		region.Draw(g.rows())
		key, err := p.t.ReadKey(ctx)
		if key.Code == terminal.Resumed {
			region.Restart()
		}
		if err == nil && key.Code != terminal.Resumed && key.Code != terminal.Resized {
			over, err = g.press(ctx, key.Code)
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			region.Close("")
			return err
		}
	}
	last := g.Position().Frame
	region.Close(p.t.Picture(scene.Frame{Board: last.Board, Marks: last.Marks}))
	return nil
}

// rows ends in an empty row, where the solver's progress may be drawn.
func (g *player) rows() []string {
	width, _ := g.t.Size()
	frame, keys := g.Position().Frame, []msg.Message{g.KeyHelp}
	below := []string{style.Fit(cmp.Or(g.message, frame.CaptionText()), width)}
	if frame.Caption = (msg.Message{}); g.Menu {
		keys = append(keys, msg.New("Tab, arrows: choose   Enter: move"))
		below = append(below, style.Fit(g.choice(&frame), width))
	}
	if keys = append(keys, msg.New("u: undo")); g.HasGoal {
		keys = append(keys, msg.New("h: hint"))
	}
	below = append(below, g.t.Paint(style.Dim, style.Fit(msg.Join("   ", append(keys, msg.New("q: leave"))...).In(g.t.Language), width)), "")
	return append(g.t.Rows(frame, len(below)), below...)
}

// choice names the move that is chosen in the menu, and marks its cell if it has one.
func (g *player) choice(frame *scene.Frame) string {
	legal := g.Position().Legal
	if len(legal) == 0 {
		return g.t.Say("no move is possible")
	}
	move := legal[g.chosen]
	if move.IsCell {
		frame.Marked = []world.Cell{move.Cell}
	}
	return g.t.Say("choice %d of %d: %s", g.chosen+1, len(legal), move.Label)
}

// press does a key, and reports whether the player leaves.
func (g *player) press(ctx context.Context, key terminal.Code) (over bool, err error) {
	if key.IsCharacter() {
		key = terminal.Code(unicode.ToLower(rune(key)))
	}
	g.message = ""
	switch key {
	case 'q', terminal.Escape, terminal.Ctrl | 'd':
		return true, nil
	case terminal.Ctrl | 'c':
		return true, context.Canceled
	case 'u', terminal.Backspace:
		g.message, g.chosen = g.Undo(), 0
	case 'h', '?':
		var hint *interp.Move
		if hint, g.message, err = g.Hint(ctx); hint != nil {
			g.choose(func(move interp.Move) bool { return move.Text == hint.Text })
		}
	default:
		if move, ok := g.moveOf(key); ok {
			g.message, err = g.Make(ctx, move)
			g.chosen = 0
			g.choose(func(next interp.Move) bool { return next.Text == move.Text })
		}
	}
	return false, err
}

// choose moves the menu to the first legal move that suits, if there is one.
func (g *player) choose(suits func(interp.Move) bool) {
	if i := slices.IndexFunc(g.Position().Legal, suits); i >= 0 {
		g.chosen = i
	}
}

// keyNames are the names that a world gives to the keys which are no character.
var keyNames = map[terminal.Code]string{
	terminal.Up: "up", terminal.Down: "down", terminal.Left: "left", terminal.Right: "right", ' ': "space",
	terminal.Home: "home", terminal.End: "end", terminal.PageUp: "pageup", terminal.PageDown: "pagedown",
}

// moveOf returns the move that a key makes. A key that only goes through the menu does that, and makes none.
func (g *player) moveOf(key terminal.Code) (move interp.Move, ok bool) {
	for _, binding := range g.Keys {
		if slices.Contains(binding.Names, cmp.Or(keyNames[key], string(rune(key)))) {
			return binding.Move, true
		}
	}
	legal := g.Position().Legal
	switch {
	case !g.Menu || len(legal) == 0:
	case key == terminal.Enter || key == ' ':
		return legal[g.chosen], true
	case key == terminal.Tab:
		g.chosen = (g.chosen + 1) % len(legal)
	case key == terminal.BackTab:
		g.chosen = (g.chosen + len(legal) - 1) % len(legal)
	default:
		if way, isArrow := arrows[key]; isArrow {
			g.chosen = nearest(legal, g.chosen, way)
		}
	}
	return move, false
}

var arrows = map[terminal.Code]world.Dir{terminal.Up: world.Up, terminal.Down: world.Down, terminal.Left: world.Left, terminal.Right: world.Right}

// nearest returns the move that an arrow leads to from another: among cells the
// closest that way, and among other moves the next or the last in the list.
func nearest(legal []interp.Move, from int, way world.Dir) int {
	step, here := world.Cell{}.Next(way), legal[from].Cell
	if !legal[from].IsCell {
		return (from + len(legal) + step.Row + step.Col) % len(legal)
	}
	best, bestDistance := from, math.MaxInt
	for i, move := range legal {
		rows, cols := move.Cell.Row-here.Row, move.Cell.Col-here.Col
		ahead, aside := rows*step.Row+cols*step.Col, rows*step.Col+cols*step.Row
		if distance := ahead + 2*max(aside, -aside); move.IsCell && ahead > 0 && distance < bestDistance {
			best, bestDistance = i, distance
		}
	}
	return best
}
