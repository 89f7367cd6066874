package engine

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/world"
)

// GameRequest is what a player does.
type GameRequest struct {
	Action GameAction `json:"action"`
	Frame  int        `json:"frame"`          // the one in view, on which a game starts
	Move   string     `json:"move,omitempty"` // the Name of the move to make
	Cell   *Cell      `json:"cell,omitempty"` // that was tapped
}

// GameAction is the kind of a GameRequest.
type GameAction string

func (GameAction) values() []string {
	return []string{"start", "move", "tap", "undo", "hint", "restart", "leave"}
}

// Cell is a place on a board.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Game is how a game stands.
type Game struct {
	Moves  []GameMove `json:"moves"`
	Count  int        `json:"count"`
	Solved bool       `json:"solved"`
	Hint   string     `json:"hint,omitempty"` // the Name of the move that the solver would make
	Remark string     `json:"remark"`
}

// GameMove is a move that the player is offered.
type GameMove struct {
	Name      string   `json:"name"`
	Direction string   `json:"direction,omitempty"` // such as UL, if the move is one
	Keys      []string `json:"keys"`                // as a browser names them
}

// game is a board being played.
type game struct {
	*console.Game
	made []interp.Move
}

func (e *Engine) play(ctx context.Context, r GameRequest) (*Game, error) {
	e.job = ctx
	switch {
	case r.Action == "leave":
		return nil, e.leaveGame(ctx)
	case r.Action == "start":
		if err := e.startGame(ctx, r.Frame); err != nil {
			return nil, err
		}
	case e.game == nil:
		return nil, errors.New("the game is over; choose Play again")
	}
	g := e.game
	hint, remark, err := g.act(ctx, r)
	if err != nil {
		return nil, err
	}
	now := g.Position()
	if now.Solved && remark == "" {
		e.timeline.hasChanged = true
		e.flush() // the last move shows while the solver works out the verdict
		remark = g.Verdict(ctx)
	}
	return &Game{Moves: g.offers(), Count: now.Count, Solved: now.Solved, Hint: hint, Remark: remark}, nil
}

// startGame plays the frame in view. If that cannot be played, as when a run
// has ended on a solved board, it plays the board that the run's last moves began on.
func (s *stage) startGame(ctx context.Context, inView int) error {
	film := s.film()
	if inView < 0 || inView >= len(film.frames) {
		return errors.New("there is no board to play")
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
	s.game = &game{Game: started}
	return nil
}

// leaveGame ends the game, if there is one, and shows its moves as a statement. They count as an input if they can.
func (s *stage) leaveGame(ctx context.Context) error {
	g := s.game
	if s.game = nil; g == nil || len(g.made) == 0 {
		return nil
	}
	if s.debug == nil && g.Start.Frame.Board == s.console.Session().Board() {
		s.job = context.WithoutCancel(ctx) // Stop must not lose the moves
		return s.console.Keep(s.job, g.Game)
	}
	s.output.note("you played " + g.Statement(g.made))
	return nil
}

func (g *game) act(ctx context.Context, r GameRequest) (hint, remark string, err error) {
	switch r.Action {
	case "move":
		all := g.candidates()
		if i := slices.IndexFunc(all, func(m interp.Move) bool { return nameOf(m) == r.Move }); i >= 0 {
			remark, err = g.make(ctx, all[i])
		}
	case "tap":
		legal := g.Position().Legal
		if i := slices.IndexFunc(legal, func(m interp.Move) bool { return m.IsCell && m.Cell == world.Cell(*r.Cell) }); i >= 0 {
			remark, err = g.make(ctx, legal[i])
		}
	case "undo":
		remark, g.made = g.Undo(), g.made[:max(0, len(g.made)-1)]
	case "restart":
		for range g.made {
			g.Undo()
		}
		g.made = nil
	case "hint":
		var move *interp.Move
		if move, remark, err = g.Hint(ctx); move != nil {
			hint = nameOf(*move)
		}
	}
	return hint, remark, err
}

func (g *game) make(ctx context.Context, move interp.Move) (refusal string, err error) {
	if g.Position().Solved {
		return "", nil
	}
	if refusal, err = g.Make(ctx, move); refusal == "" && err == nil {
		g.made = append(g.made, move)
	}
	return refusal, err
}

func nameOf(move interp.Move) string {
	if move.Text == "" {
		return "step"
	}
	return move.Text
}

// candidates returns the moves that have a key, and the others that can be made now.
func (g *game) candidates() (all []interp.Move) {
	for _, key := range g.Keys {
		all = append(all, key.Move)
	}
	for _, move := range g.Position().Legal {
		if !slices.ContainsFunc(all, func(m interp.Move) bool { return m.Text == move.Text }) {
			all = append(all, move)
		}
	}
	return all
}

var browserKeys = map[string]string{
	"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight",
	"home": "Home", "end": "End", "pageup": "PageUp", "pagedown": "PageDown", "space": " ",
}

func (g *game) offers() (offers []GameMove) {
	for i, move := range g.candidates() {
		offer := GameMove{Name: nameOf(move)}
		if direction := strings.Trim(move.Text, `"`); slices.Contains(strings.Fields("U D L R UL UR DL DR"), direction) {
			offer.Direction = direction
		}
		if i < len(g.Keys) {
			for _, key := range g.Keys[i].Names {
				if named, ok := browserKeys[key]; ok {
					key = named
				}
				offer.Keys = append(offer.Keys, key)
			}
		}
		offers = append(offers, offer)
	}
	return offers
}
