package interp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/internal/moveword"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Game is a board that a person plays. It keeps no moves: each request names
// the Position that it starts from, so to undo is to go on from an earlier one.
// It works on a copy of the session, and is not safe for concurrent use.
type Game struct {
	World   World
	Start   Position
	HasGoal bool // a position can be solved, and Solve can be asked
	Costs   bool // a move may cost something other than 1

	Keys    []Key
	KeyHelp msg.Message // the keys in one short line; empty if there are none
	Menu    bool        // some moves have no key, so a Position's Legal must be offered

	session *Session
}

// Key is the keys that make one move. A name is one character, or one of up,
// down, left, right, home, end, pageup, pagedown and space.
type Key struct {
	Names []string
	Move  Move
}

// Move is one move or, in a world that has none, a step.
type Move struct {
	Text  string      // as a solution writes it, such as UL or (0, 1); empty for a step
	Label msg.Message // as a person says it, such as "up and left"
	// Cell, if IsCell, is what a person would point at to make the move. Only a Position's Legal moves tell it.
	Cell   world.Cell
	IsCell bool
	// Dir, if IsDir, is the direction that the move is, or in which it takes a Piece.
	Dir   world.Dir
	IsDir bool
	// Distance is how many cells it takes a Piece, or 0 if the move does not say.
	Distance int

	move worlds.Moves
}

// Is reports whether two moves are the same.
func (m Move) Is(other Move) bool { return m.Text == other.Text }

func moveAt(moves worlds.Moves, i int) Move {
	move := Move{Text: moves.Text(i), Label: moves.Label(i), move: moves.Slice(i, i+1)}
	if d, ok := moveword.Direction(move.Text); ok && move.Text == d.String() {
		move.Dir, move.IsDir = d, true
	}
	return move
}

var oneStep = Move{Label: msg.New("step")}

// Position is how a game stands. It is immutable.
type Position struct {
	Frame  scene.Frame // captioned with the last move and its number
	Count  int         // of the moves or steps since the start
	Cost   int64       // of those moves
	Solved bool
	Legal  []Move
	// Pieces are those that can move, in reading order. There are none unless every legal move is some piece's.
	Pieces []Piece

	board worlds.Board
}

// SameBoard reports whether two positions have equal boards, however they were reached.
func (p Position) SameBoard(other Position) bool { return p.board.Equal(other.board) }

// StandsOn reports whether the position has the very board that a session has shown.
func (p Position) StandsOn(shown scene.Board) bool { return p.board == worlds.Real(shown) }

// Answer is what the solver says of a position. If it is neither Found nor Impossible, time or memory ran out.
type Answer struct {
	Found, Impossible bool
	Optimal           bool
	Moves             []Move
	Cost              int64
	Reason            msg.Message // why there are no moves, or why they are not proven optimal; may be empty
}

// PlayOn starts a game on any board that the session has shown. Its error is a *diag.Diagnostic.
func (s *Session) PlayOn(ctx context.Context, shown scene.Board) (*Game, error) {
	b := worlds.Real(shown)
	if b == nil {
		return nil, errNothingToPlay()
	}
	g, err := Level{board: b, session: s.Clone()}.Play(ctx)
	if err == nil && g.Start.Solved {
		controls, _ := worlds.ControlsFor(b)
		return nil, fault.New("this board is solved already").Hinting(controls.Unsolve)
	}
	return g, err
}

// Play starts a game on the level, even if it is solved already. Its error is a *diag.Diagnostic.
func (l Level) Play(ctx context.Context) (*Game, error) {
	b := l.board
	kind := b.World()
	switch {
	case kind.IsUndecided():
		return nil, errNothingToPlay()
	case !kind.Steps() && !kind.Moves():
		return nil, fault.New("a %s board has no rules to play by", kind.Name).
			WithHint("a world needs fn move(b, m) or fn next(b) for that; :help world shows how")
	}
	controls, needsMenu := worlds.ControlsFor(b)
	g := &Game{
		World: describeWorld(kind), HasGoal: kind.Solves(), Costs: kind.HasCosts(),
		KeyHelp: controls.Help, Menu: needsMenu, session: l.session,
	}
	err := g.session.request(ctx, func(r *run.Run) (err error) {
		for _, key := range controls.Keys {
			move := oneStep
			if key.Move != "" {
				move = moveAt(worlds.OneDirection(key.Move), 0)
			}
			g.Keys = append(g.Keys, Key{Names: key.Names, Move: move})
		}
		g.Start, err = g.position(r, b, Position{Frame: scene.Frame{Board: b}})
		return err
	})
	if err != nil {
		return nil, err
	}
	return g, nil
}

func errNothingToPlay() error {
	return fault.New("there is nothing to play yet").WithHint("make a board first; :help shows one of each world")
}

// position returns p with all that can be told from its board.
func (g *Game) position(r *run.Run, b worlds.Board, p Position) (Position, error) {
	p.board = b
	var err error
	if p.Frame, err = worlds.Drawn(r, p.Frame); err != nil {
		return p, err
	}
	mover, canMove := b.(worlds.Mover)
	if !canMove || !g.World.Moves {
		p.Legal = []Move{oneStep}
		return p, nil
	}
	if g.HasGoal {
		solved, err := worlds.Field(r, value.Of(b), "solved")
		if p.Solved = solved == value.Bool(true); err != nil {
			return p, err
		}
	}
	legal, err := mover.Legal(r)
	for i := 0; i < legal.Len() && err == nil; i++ {
		move := moveAt(legal, i)
		move.Cell, move.IsCell, err = worlds.Target(r, mover, move.move)
		p.Legal = append(p.Legal, move)
	}
	if err == nil {
		p.Pieces, err = piecesOf(&r.Account, b, p.Legal)
	}
	return p, err
}

// Move returns the position after a move. The error for an illegal one is a *diag.Diagnostic that has no place.
func (g *Game) Move(ctx context.Context, from Position, move Move) (next Position, err error) {
	err = g.session.request(ctx, func(r *run.Run) error {
		next = Position{Count: from.Count + 1}
		var b worlds.Board
		if b, next.Frame, err = turn(r, from.board, move, int64(next.Count)); err != nil {
			return err
		}
		cost, err := worlds.CostOf(r, from.board, move.move)
		if next.Cost = from.Cost + cost; err == nil {
			next, err = g.position(r, b, next)
		}
		return err
	})
	if _, reason, isIllegal := worlds.IllegalMove(err); isIllegal {
		if g.World.Declared {
			return from, fault.New("that move %s is not possible here", move.move.Bracketed(0))
		}
		return from, fault.New("that move %s is not possible: %s", move.move.Bracketed(0), reason)
	} else if err != nil {
		return from, err
	}
	return next, nil
}

// turn makes one move or step, and returns the board and its frame, which has the given number.
func turn(r *run.Run, b worlds.Board, move Move, number int64) (worlds.Board, scene.Frame, error) {
	if move.move.Len() == 0 {
		stepper, err := worlds.Need[worlds.Stepper](&r.Account, b, "a step")
		if err != nil {
			return nil, scene.Frame{}, err
		}
		next, frame, err := stepper.Step(r)
		return next, scenario.StepFrame(frame, number), err
	}
	mover, err := worlds.Need[worlds.Mover](&r.Account, b, "a move")
	if err != nil {
		return nil, scene.Frame{}, err
	}
	next, frame, err := mover.Move(r, move.move)
	return next, scenario.MoveFrame(frame, number, move.move), err
}

// Solve searches from a position for at most so long. It emits the events that a solve statement does.
func (g *Game) Solve(ctx context.Context, from Position, within time.Duration) (Answer, error) {
	return g.answer(ctx, from, func(r *run.Run, b worlds.Solver) (*worlds.Solution, error) {
		return scenario.Search(r, b, nil, "", within)
	})
}

// AnyWay is Solve for a hint: where the cheapest way is not found soon, it takes any.
func (g *Game) AnyWay(ctx context.Context, from Position, within time.Duration) (Answer, error) {
	return g.answer(ctx, from, func(r *run.Run, b worlds.Solver) (*worlds.Solution, error) { return scenario.Hint(r, b, within) })
}

func (g *Game) answer(ctx context.Context, from Position, search func(*run.Run, worlds.Solver) (*worlds.Solution, error)) (answer Answer, err error) {
	err = g.session.request(ctx, func(r *run.Run) error {
		solver, err := worlds.Need[worlds.Solver](&r.Account, from.board, "solve")
		if err != nil {
			return err
		}
		s, err := search(r, solver)
		if err != nil {
			return err
		}
		answer = Answer{
			Found: s.Outcome() == worlds.Found, Impossible: s.Outcome() == worlds.Impossible,
			Optimal: s.Optimal(), Cost: s.Cost(), Reason: s.Reason(), Moves: make([]Move, s.Moves().Len()),
		}
		for i := range answer.Moves {
			answer.Moves[i] = moveAt(s.Moves(), i)
		}
		return nil
	})
	return answer, err
}

// Make makes moves of a game on the global board, as apply moves or step does. There is at least one.
func (s *Session) Make(ctx context.Context, moves []Move) error {
	return s.request(ctx, func(r *run.Run) error {
		if moves[0].move.Len() == 0 {
			_, err := scenario.Step(&ast.Step{Count: &ast.Int{}})(r, []value.Value{value.Int(len(moves))})
			return err
		}
		list, err := value.ListOf(&r.Account, uint64(len(moves)), 0, func(i int) value.Value { return moves[i].move.At(0) })
		if err == nil {
			_, err = scenario.Apply(&ast.Apply{}, nil)(r, []value.Value{list})
		}
		return err
	})
}

// Statement returns how a script would make the moves, of which there is at least one.
func (g *Game) Statement(moves []Move) string {
	if !g.World.Moves {
		return fmt.Sprintf("step %d", len(moves))
	}
	words, literals, allWords := make([]string, len(moves)), make([]string, len(moves)), true
	for i, move := range moves {
		words[i], literals[i] = move.Text, worlds.Literal(move.move.At(0))
		allWords = allWords && strings.Trim(move.Text, "UDLR") == ""
	}
	if allWords {
		return "apply moves " + strings.Join(words, " ")
	}
	return "apply moves [" + strings.Join(literals, ", ") + "]"
}

// request does a front end's job on the machine, where a world's rules can be called and the limits hold.
func (s *Session) request(ctx context.Context, job func(*run.Run) error) error {
	_, err := execute(run.New(ctx, s.host, s.limits), compile.Request(job), s.module)
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		d.Calls = slices.DeleteFunc(d.Calls, func(call diag.Call) bool { return call.Site.Source == nil })
	}
	return err
}
