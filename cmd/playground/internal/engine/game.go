package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/world"
)

// GameRequest is what a player does.
type GameRequest struct {
	Action     GameAction  `json:"action"`
	Frame      int         `json:"frame"`                // the one in view, on which a game starts
	Collection *Collection `json:"collection,omitempty"` // to start on, in place of that frame
	Move       string      `json:"move,omitempty"`       // the Name of the move to make
	Cell       *Cell       `json:"cell,omitempty"`       // that was tapped, or on which a drag began
	// Number is how many cells a piece was dragged, the level to go to, or how many pieces on the next choice is.
	Number int `json:"number,omitempty"`
}

// GameAction is the kind of a GameRequest.
type GameAction string

func (GameAction) values() []string {
	return []string{"start", "move", "tap", "choose", "undo", "hint", "restart", "level", "optimum", "leave"}
}

// Cell is a place on a board.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Game is how a game stands.
type Game struct {
	Moves  []GameMove `json:"moves"`
	Chosen []Cell     `json:"chosen"` // the cells of the piece that the Moves push, in a world of pieces
	Count  int        `json:"count"`
	Score  string     `json:"score"` // the Count in words, with the optimum in a collection
	Solved bool       `json:"solved"`
	Hint   string     `json:"hint,omitempty"` // the Name of the move that the solver would make
	Remark string     `json:"remark"`

	Titles       []string `json:"titles"` // of a collection's levels; some may be empty
	Level        int      `json:"level"`
	NeedsOptimum bool     `json:"needsOptimum"` // the page is to ask for it, once the board is in view
}

// GameMove is a move that the player is offered.
type GameMove struct {
	Name      string   `json:"name"`
	Direction string   `json:"direction,omitempty"` // such as UL, if the move is one
	Keys      []string `json:"keys"`                // as a browser names them
}

// levels is the last game through a collection. Play goes back to it, until there is another input or frame to play.
type levels struct {
	game  *console.Game
	from  Collection // zero if :play gave the levels
	frame int        // that was in view when it was last played
}

func (l levels) isMeantBy(r GameRequest) bool {
	if r.Collection != nil {
		return *r.Collection == l.from
	}
	return r.Action == "start" && l.game != nil && r.Frame == l.frame
}

// errPlaying ends the command :play as soon as it has its game, since here each move is a request of its own.
var errPlaying = errors.New("a game has started")

func (e *Engine) play(ctx context.Context, r GameRequest) (_ *Game, err error) {
	e.job = ctx
	if e.game != nil && len(e.game.Levels) > 1 {
		e.levels.game, e.levels.frame = e.game, r.Frame
	}
	switch {
	case r.Action == "leave":
		return nil, e.leaveGame(ctx)
	case e.levels.isMeantBy(r):
		e.game = e.levels.game
	case r.Collection != nil:
		if e.game, err = e.console.NewCollection(ctx, r.Collection.Kind, r.Collection.File.source()); err == nil {
			e.levels = levels{e.game, *r.Collection, r.Frame}
		}
	case r.Action == "start":
		err = e.startGame(ctx, r.Frame)
	case e.game == nil:
		err = msg.Error("the game is over; choose Play again")
	}
	if err != nil {
		return nil, err
	}
	g := e.game
	hint, remark, err := act(ctx, g, r)
	if err != nil {
		return nil, err
	}
	if g.Position().Solved && remark == "" {
		e.timeline.hasChanged = true
		e.flush() // the last move shows while the solver works out the verdict
		remark = g.Verdict(ctx)
	}
	now := standing(g)
	now.Hint, now.Remark = hint, remark
	return now, nil
}

// startGame plays the frame in view. If that cannot be played, as when a run
// has ended on a solved board, it plays the board that the run's last moves began on.
func (s *stage) startGame(ctx context.Context, inView int) error {
	film := s.film()
	if inView < 0 || inView >= len(film.frames) {
		return msg.Error("run a script that makes a board, and then play it here")
	}
	started, err := s.console.NewGame(ctx, film.frames[inView].Board)
	if err != nil {
		first := film.startOfMoves(inView)
		if first > 0 && samePicture(film.frames[first].Board, film.frames[inView].Board) {
			first = film.startOfMoves(first - 1) // the moves were made all at once, as by board = after(board, moves)
		}
		var again error
		if started, again = s.console.NewGame(ctx, film.frames[first].Board); again != nil {
			return err
		}
	}
	s.game = started
	return nil
}

// leaveGame ends the game, if there is one, and shows its moves as a statement. They count as an input if they can.
func (s *stage) leaveGame(ctx context.Context) error {
	g := s.game
	if s.game = nil; g == nil {
		return nil
	}
	s.job = context.WithoutCancel(ctx) // Stop must not lose the moves
	return s.console.Keep(s.job, g)
}

func act(ctx context.Context, g *console.Game, r GameRequest) (hint, remark string, err error) {
	switch r.Action {
	case "move":
		remark, err = move(ctx, g, r)
	case "tap":
		remark, err = tap(ctx, g, world.Cell(*r.Cell))
	case "choose":
		g.ChooseNext(r.Number)
	case "undo":
		remark = g.Undo()
	case "restart":
		g.Restart()
	case "level":
		remark, err = g.GoTo(ctx, r.Number)
	case "optimum":
		g.SeekOptimum(ctx)
	case "hint":
		var best *interp.Move
		if best, remark, err = g.Hint(ctx); best != nil {
			hint = nameOf(*best)
		}
	}
	return hint, remark, err
}

// move makes a move that is offered. In a world of pieces that pushes the one which was dragged, or else the chosen one.
func move(ctx context.Context, g *console.Game, r GameRequest) (remark string, err error) {
	all := offered(g)
	i := slices.IndexFunc(all, func(key interp.Key) bool { return nameOf(key.Move) == r.Move })
	switch {
	case i < 0:
		return "", nil
	case g.Chosen() == nil:
		return g.Make(ctx, all[i].Move)
	case r.Cell != nil && !g.Choose(world.Cell(*r.Cell)):
		return "", msg.Error("no piece there can move")
	}
	// Where a block goes one cell a move, a longer drag is several.
	dir, name := all[i].Move.Dir, g.Chosen().Name
	for left := max(1, r.Number); ; left-- {
		made, _ := g.Chosen().Push(dir, left)
		if remark, err = g.Push(ctx, dir, left); remark != "" || err != nil || left == 1 || name == "" || made.Distance > 0 {
			return remark, err
		}
		if next := g.Chosen(); next == nil || next.Name != name || !slices.ContainsFunc(next.Moves, made.Is) {
			return "", nil
		}
	}
}

// tap chooses the piece on a cell, or else makes the move that leads there.
func tap(ctx context.Context, g *console.Game, cell world.Cell) (remark string, err error) {
	if g.Choose(cell) {
		return "", nil
	}
	legal := g.Position().Legal
	if piece := g.Chosen(); piece != nil {
		legal = piece.Moves
	}
	if i := slices.IndexFunc(legal, func(m interp.Move) bool { return m.IsCell && m.Cell == cell }); i >= 0 {
		return g.Make(ctx, legal[i])
	}
	return "", nil
}

// nameOf returns what the page calls a move. That of a piece goes by its direction alone.
func nameOf(move interp.Move) string {
	switch {
	case move.IsDir:
		return move.Dir.String()
	case move.Text == "":
		return "step"
	}
	return move.Text
}

// offered returns the moves that have a key, and the others that can be made now. For pieces those are the arrows, and any other direction that one can go.
func offered(g *console.Game) []interp.Key {
	all := slices.Clone(g.Keys)
	if g.Chosen() != nil {
		arrow := func(name string, dir world.Dir) interp.Key {
			return interp.Key{Names: []string{name}, Move: interp.Move{Dir: dir, IsDir: true}}
		}
		all = []interp.Key{arrow("up", world.Up), arrow("down", world.Down), arrow("left", world.Left), arrow("right", world.Right)}
	}
	for _, move := range g.Position().Legal {
		if !slices.ContainsFunc(all, func(key interp.Key) bool { return nameOf(key.Move) == nameOf(move) }) {
			all = append(all, interp.Key{Move: move})
		}
	}
	return all
}

var browserKeys = map[string]string{
	"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight",
	"home": "Home", "end": "End", "pageup": "PageUp", "pagedown": "PageDown", "space": " ",
}

func standing(g *console.Game) *Game {
	at := g.Position()
	now := &Game{Count: at.Count, Score: g.Score(), Solved: at.Solved, Level: g.Level, NeedsOptimum: g.NeedsOptimum()}
	for _, key := range offered(g) {
		offer := GameMove{Name: nameOf(key.Move)}
		if key.Move.IsDir {
			offer.Direction = offer.Name
		}
		for _, name := range key.Names {
			offer.Keys = append(offer.Keys, cmp.Or(browserKeys[name], name))
		}
		now.Moves = append(now.Moves, offer)
	}
	if piece := g.Chosen(); piece != nil && !at.Solved {
		for _, cell := range piece.Cells {
			now.Chosen = append(now.Chosen, Cell(cell))
		}
	}
	for _, level := range g.Levels {
		now.Titles = append(now.Titles, level.Title)
	}
	return now
}
