package repl

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"time"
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
	for over := false; !over && (len(g.Levels) > 1 || !g.Position().Solved); {
		region.Draw(g.rows())
		key, err := g.readKey(ctx)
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

// readKey waits for a key. The optimum is looked for once none has come for a moment, so that going
// through levels is not held up; the key that it then returns only has the game drawn again.
func (g *player) readKey(ctx context.Context) (terminal.Key, error) {
	if !g.NeedsOptimum() {
		return g.t.ReadKey(ctx)
	}
	moment, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
	defer cancel()
	key, err := g.t.ReadKey(moment)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		g.FindOptimum(ctx)
		return terminal.Key{Code: terminal.Resized}, nil
	}
	return key, err
}

// rows ends in an empty row, where the solver's progress may be drawn.
func (g *player) rows() []string {
	width, _ := g.t.Size()
	frame := g.Position().Frame
	var above []string
	if g.Levels != nil {
		score := g.Score() // which is not to be cut off by a long title
		heading := style.Fit(g.Heading(), max(width-style.Width(score)-4, 0))
		above = []string{style.Truncate(strings.TrimLeft(g.t.Paint(style.Bold, heading)+"   "+score, " "), width)}
	}
	below := []string{style.Fit(cmp.Or(g.message, frame.CaptionText()), width)}
	frame.Caption = msg.Message{}
	switch piece := g.Chosen(); {
	case g.Position().Solved:
		below = append(below, "")
	case piece != nil:
		frame.Marked, frame.Route = piece.Cells, nil
		below = append(below, style.Fit(g.t.Say("%s is chosen, and can go %s", piece.String(), piece.Ways()), width))
	case g.Menu:
		below = append(below, style.Fit(g.choice(&frame), width))
	}
	for _, keys := range g.keyHelp() {
		below = append(below, style.Wrap(g.t.Paint(style.Dim, keys.In(g.t.Language)), width, 0)...)
	}
	below = append(below, "")
	return slices.Concat(above, g.t.Rows(frame, len(above)+len(below)), below)
}

// keyHelp names the keys, in a line for the board and, if there are several levels, one for those.
func (g *player) keyHelp() []msg.Message {
	keys := []msg.Message{g.KeyHelp}
	switch piece := g.Chosen(); {
	case g.Position().Solved:
		keys = []msg.Message{msg.New("Enter: next level")}
	case piece != nil && piece.Name != "":
		keys = []msg.Message{msg.New("Tab or its letter: choose   arrows: move")}
	case piece != nil:
		keys = []msg.Message{msg.New("Tab: choose   arrows: move")}
	case g.Menu:
		keys = append(keys, msg.New("Tab, arrows: choose   Enter: move"))
	}
	if keys = append(keys, msg.New("u: undo")); g.HasGoal {
		keys = append(keys, msg.New("h: hint"))
	}
	lines := []msg.Message{msg.Join("   ", append(keys, msg.New("q: leave"))...)}
	if len(g.Levels) > 1 {
		lines = append(lines, msg.New("]: next level   [: level before   0: start this one again"))
	}
	return lines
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
	g.message = ""
	if key.IsCharacter() {
		// A capital chooses its piece even where the small letter is a command.
		if unicode.IsUpper(rune(key)) && g.chooseNamed(rune(key)) {
			return false, nil
		}
		key = terminal.Code(unicode.ToLower(rune(key)))
	}
	wasSolved, isCollection := g.Position().Solved, len(g.Levels) > 1
	switch {
	case key == 'q', key == terminal.Escape, key == terminal.Ctrl|'d':
		return true, nil
	case key == terminal.Ctrl|'c':
		return true, context.Canceled
	case key == 'u', key == terminal.Backspace:
		g.message, g.chosen = g.Undo(), 0
	case key == '0':
		g.Restart()
		g.chosen = 0
	case key == 'h', key == '?':
		var hint *interp.Move
		if hint, g.message, err = g.Hint(ctx); hint != nil {
			g.choose(*hint)
		}
	case isCollection && (key == '[' || key == ']' || key == terminal.Enter && wasSolved):
		level := g.Level + 1
		if key == '[' {
			level = g.Level - 1
		} else if key == terminal.Enter && level == len(g.Levels) {
			return true, nil
		}
		g.message, err = g.GoTo(ctx, level)
		g.chosen = 0
		return false, err
	case g.Chosen() != nil:
		g.message, err = g.pressPiece(ctx, key)
		g.chosen = 0
	default:
		if move, ok := g.moveOf(key); ok {
			g.message, err = g.Make(ctx, move)
			g.chosen = 0
			g.choose(move)
		}
	}
	if isCollection && !wasSolved && g.Position().Solved {
		g.message = g.Verdict(ctx)
	}
	return false, err
}

// pressPiece does a key that chooses or pushes a piece.
func (g *player) pressPiece(ctx context.Context, key terminal.Code) (message string, err error) {
	if dir, isArrow := pushKeys[key]; isArrow {
		return g.Push(ctx, dir, 1)
	}
	switch {
	case key == terminal.Tab, key == ' ':
		g.ChooseNext(1)
	case key == terminal.BackTab:
		g.ChooseNext(-1)
	case !key.IsCharacter() || g.Chosen().Name == "":
	case !g.chooseNamed(rune(key)) && !g.chooseNamed(unicode.ToUpper(rune(key))):
		return g.t.Say("no piece %c can move", unicode.ToUpper(rune(key))), nil
	}
	return "", nil
}

// chooseNamed chooses the piece that a character names, and reports whether there is one that can move.
func (g *player) chooseNamed(name rune) bool {
	return slices.ContainsFunc(g.Position().Pieces, func(p interp.Piece) bool { return p.Name == string(name) && g.Choose(p.Cells[0]) })
}

// choose moves the menu to a move, if that is legal.
func (g *player) choose(move interp.Move) {
	if i := slices.IndexFunc(g.Position().Legal, move.Is); i >= 0 {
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
		if way, isArrow := pushKeys[key]; isArrow && way <= world.Right {
			g.chosen = nearest(legal, g.chosen, way)
		}
	}
	return move, false
}

// pushKeys are the arrows, and for the diagonals the keys that lie between them on a number pad.
var pushKeys = map[terminal.Code]world.Dir{
	terminal.Up: world.Up, terminal.Down: world.Down, terminal.Left: world.Left, terminal.Right: world.Right,
	terminal.Home: world.UpLeft, terminal.PageUp: world.UpRight, terminal.End: world.DownLeft, terminal.PageDown: world.DownRight,
}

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
