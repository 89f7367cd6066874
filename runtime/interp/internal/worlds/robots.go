package worlds

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/robots"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	robotsKind = "robots"
	// undecided is the kind of a board that nothing has been placed on but walls.
	// It is kept as a robots board, since steps leave it as it is.
	undecided = "empty"

	wallThing = "wall"
	// RobotThing is the one thing that is placed with a direction.
	RobotThing = "robot"
)

var robotsWorld = Kind{
	Name:   robotsKind,
	sample: (*robotsBoard)(nil),
	things: []string{RobotThing},
	New: func(a *value.Account, rows, cols int) (Board, error) {
		return newRobots(a, robotsKind, rows, cols)
	},
	Parse: func(a *value.Account, picture string) (Board, error) {
		return adopt(a, readRobots)(robots.Parse(picture))
	},
	Load: func(a *value.Account, file *diag.Source) (Board, error) {
		return adopt(a, readRobots)(contest.LoadRobots(file))
	},
	Cases: func(a *value.Account, file *diag.Source) (value.Value, error) {
		cases, err := contest.ReadRobots(file)
		if err != nil {
			return value.None(), err
		}
		return caseList(a, cases, readRobots, caseSteps)
	},
}

type robotsBoard struct {
	base
	robots.Board
	kind      string
	mostWalls int
}

// NewGrid returns an empty board of no world yet.
func NewGrid(a *value.Account, rows, cols int) (Board, error) {
	return newRobots(a, undecided, rows, cols)
}

func newRobots(a *value.Account, kind string, rows, cols int) (Board, error) {
	empty, err := robots.New(rows, cols)
	if err != nil {
		return nil, err
	}
	return &robotsBoard{Board: empty, kind: kind}, a.Alloc(boardSize)
}

func readRobots(a *value.Account, read robots.Board) (Board, error) {
	b := &robotsBoard{Board: read, kind: robotsKind, mostWalls: read.Rows() * read.Cols()}
	return b, b.pay(a, b.Footprint(), nil, 0)
}

// changed returns the board that next is, after a change to so many cells of b.
func (b *robotsBoard) changed(a *value.Account, next robots.Board, cells, newWalls int) (Board, error) {
	n := &robotsBoard{Board: next, kind: b.kind, mostWalls: b.mostWalls + newWalls}
	return n, n.pay(a, n.Footprint(), b.share, cells)
}

func (b *robotsBoard) Kind() string                    { return b.kind }
func (b *robotsBoard) Inline(room int) string          { return inline(b, room) }
func (b *robotsBoard) Extent() int64                   { return int64(b.Rows() * (b.Cols() + 1)) }
func (b *robotsBoard) Memory(sizer *value.Sizer) int64 { return b.memory(sizer, b.Footprint()) }
func (b *robotsBoard) Fields() []string                { return robotsFields.names() }
func (b *robotsBoard) walls() ([]world.Cell, bool)     { return b.Walls(), b.Count() == 0 }

func (b *robotsBoard) Footprint() int64 {
	return gridFootprint(b.Rows()*b.Cols(), b.Count()+b.mostWalls)
}

func (b *robotsBoard) Equal(other value.Object) bool {
	if o, ok := other.(*robotsBoard); ok {
		return b.Board.Equal(o.Board)
	}
	return equalAcrossKinds(b, other)
}

func (b *robotsBoard) At(c world.Cell) scene.Piece {
	letter := b.Board.At(c)
	if facing := strings.IndexByte("UDLR", letter); facing >= 0 {
		return scene.Piece{Glyph: directions[facing].String(), Figure: scene.Robot, Facing: directions[facing]}
	}
	if letter == 'X' {
		return scene.Piece{Glyph: "X", Figure: scene.Wall}
	}
	return scene.Piece{}
}

func (b *robotsBoard) Index(key value.Value) (value.Value, error) {
	c, err := CellOn(b, key)
	return value.Character(b.Board.At(c)), err
}

func (b *robotsBoard) Field(a *value.Account, name string) (value.Value, bool, error) {
	return robotsFields.get(a, b, name)
}

var robotsFields = fieldTable[*robotsBoard]{
	{"count", func(b *robotsBoard, _ *value.Account) (value.Value, error) { return value.Int(b.Count()), nil }},
	{"robots", func(b *robotsBoard, a *value.Account) (value.Value, error) {
		if err := cmp.Or(a.Scan(int(b.Footprint())), a.AllocN(uint64(b.Count()), 2*value.Size)); err != nil {
			return value.None(), err
		}
		all := b.Robots()
		return value.ListOf(a, uint64(len(all)), 3, func(i int) value.Value {
			return value.Tuple(value.Int(all[i].Cell.Row), value.Int(all[i].Cell.Col), moveValue(all[i].Facing))
		})
	}},
}

func (b *robotsBoard) Place(a *value.Account, thing string, facing world.Dir, cells []world.Cell) (Board, error) {
	letter, walls := facing.String()[0], 0
	if thing == wallThing {
		letter, walls = 'X', len(cells)
	}
	next, err := b.Board.Place(letter, cells...)
	if err != nil {
		return nil, takenCell(err)
	}
	return b.changed(a, next, len(cells), walls)
}

func (b *robotsBoard) Remove(a *value.Account, cells []world.Cell) (Board, error) {
	next, err := b.Board.Remove(cells...)
	if err != nil {
		return nil, err
	}
	return b.changed(a, next, len(cells), 0)
}

func (b *robotsBoard) After(a *value.Account, steps int64) (Board, error) {
	next, err := b.Board.After(a.Context(), steps, a.Budget())
	if err != nil {
		return nil, err
	}
	return b.changed(a, next, b.Rows()*b.Cols(), 0)
}

func (b *robotsBoard) Collisions(a *value.Account, steps int64) (value.Value, error) {
	all, err := b.Board.Collisions(a.Context(), steps, a.Budget())
	if err != nil {
		return value.None(), err
	}
	return value.ListOf(a, uint64(len(all)), 4, func(i int) value.Value {
		return value.Tuple(value.Int(all[i].Step), CellValue(all[i].Cell))
	})
}

func (b *robotsBoard) Step(a *value.Account) (scene.Frame, error) {
	next, err := b.After(a, 1)
	if err != nil {
		return scene.Frame{}, err
	}
	collisions, err := b.Board.Collisions(a.Context(), 1, a.Budget())
	if err != nil {
		return scene.Frame{}, err
	}
	frame := scene.Frame{Board: next}
	var events []string
	if turning := b.turning(); len(turning) > 0 {
		for _, robot := range turning {
			frame.Marked = append(frame.Marked, robot.Cell.Next(robot.Facing.Opposite()))
		}
		from := fewOf(len(turning), func(i int) string { return turning[i].Cell.String() })
		events = append(events, robotsThat(len(turning), "turn")+" round at "+from)
	}
	if len(collisions) > 0 {
		for _, collision := range collisions {
			frame.Crashes = append(frame.Crashes, collision.Cell)
		}
		at := fewOf(len(collisions), func(i int) string { return collisions[i].Cell.String() })
		events = append(events, robotsThat(b.Count()-next.(*robotsBoard).Count(), "collide")+" at "+at)
	}
	frame.Caption = strings.Join(events, "; ")
	return frame, a.Work(int64(b.Count()))
}

// turning returns the robots that turn round in the next step.
func (b *robotsBoard) turning() []robots.Robot {
	open := func(c world.Cell) bool { return c.In(b.Rows(), b.Cols()) && b.Board.At(c) != 'X' }
	var turning []robots.Robot
	for _, robot := range b.Robots() {
		if !open(robot.Cell.Next(robot.Facing)) && open(robot.Cell.Next(robot.Facing.Opposite())) {
			turning = append(turning, robot)
		}
	}
	return turning
}

// robotsThat returns "1 robot turns" or "2 robots turn".
func robotsThat(count int, verb string) string {
	if count == 1 {
		verb += "s"
	}
	return fmt.Sprintf("%s %s", text.Count(count, "robot"), verb)
}
