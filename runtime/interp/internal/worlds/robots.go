package worlds

import (
	"cmp"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/internal/moveword"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/robots"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

var robotsKind = Kind{
	Name: "robots",
	Topic: manual.Entry{
		Summary: "Robots that march, turn and collide.",
		Details: "A robot faces U, D, L or R, and in one step all robots move one cell at once. One that faces the " +
			"border or a wall turns round and moves in that same step; with no room either way it stays as it is." +
			" When two or more end a step on one cell, all of them vanish. Robots that swap cells pass unharmed.\n" +
			"In a picture `.` is empty, `U` `D` `L` `R` are robots and `X` is a wall. See `step`, `after` and " +
			"`collisions`.",
		Example: `grid robots { ... / .RD / ..U }
step 4
show`,
		Output: `...
..D
...`,
	},
	Example:  "grid 6; scatter 9 robots; watch step 20",
	Letters:  robotsLetters,
	Things:   []Thing{robot, wall},
	Controls: Controls{Keys: stepKeys, Help: msg.New("space: step")},
	New: func(a *value.Account, rows, cols int) (Board, error) {
		empty, err := robots.New(rows, cols)
		if err != nil {
			return nil, err
		}
		return &robotsBoard{Board: empty}, a.Alloc(boardSize)
	},
	Parse: func(a *value.Account, picture string) (Board, error) {
		return adopt(a, readRobots)(robots.Parse(picture))
	},
	Files:     contestFiles(contest.Robots, readRobots, caseSteps),
	sample:    (*robotsBoard)(nil),
	fieldHelp: append(robotsFields.entries(), fieldTable[*fileCase]{caseSteps}.entries()...),
}

var (
	robot         = Thing{Name: "robot", Title: "a robot", Plural: "robots", Faces: true}
	robotsLetters = []Letter{dotLetter, robotLetter(world.Up), robotLetter(world.Down), robotLetter(world.Left), robotLetter(world.Right), wallLetter}
	robotsPieces  = piecesOf(robotsLetters)
)

func robotLetter(facing world.Dir) Letter {
	return Letter{
		"robot facing " + moveword.Names[facing],
		scene.Piece{Glyph: facing.String(), Figure: scene.Robot, Facing: facing},
		Placement{Thing: robot, Facing: facing},
	}
}

var caseSteps = field[*fileCase]{name: "steps", help: manual.Entry{
	Of:      []string{"case"},
	Summary: "How many steps a robots case asks for.",
	Example: `write("roboti.in", "2 7 R. ..")
print(cases("robots", "roboti.in")[0].steps)`,
	Output: "7",
}, get: func(c *fileCase, _ *value.Account) (value.Value, error) {
	return value.Int(c.steps), nil
}}

// How many values a robot and a collision hold as items of a list.
const robotWidth, collisionWidth = 3, 4

type robotsBoard struct {
	base
	robots.Board
	mostWalls int
}

func readRobots(a *value.Account, read robots.Board) (Board, error) {
	b := &robotsBoard{Board: read, mostWalls: read.Rows() * read.Cols()}
	return b, b.pay(a, b.Footprint(), nil, 0)
}

// changed returns the board that next is, after a change to so many cells of b.
func (b *robotsBoard) changed(a *value.Account, next robots.Board, cells, newWalls int) (*robotsBoard, error) {
	n := &robotsBoard{Board: next, mostWalls: b.mostWalls + newWalls}
	return n, n.pay(a, n.Footprint(), b.share, cells)
}

func (*robotsBoard) World() *Kind                              { return &robotsKind }
func (*robotsBoard) Kind() string                              { return robotsKind.Name }
func (b *robotsBoard) Contains(item value.Value) (bool, error) { return contains(b, item) }
func (*robotsBoard) Layout() scene.Layout                      { return scene.Layout{Empty: '.'} }
func (b *robotsBoard) At(c world.Cell) scene.Piece             { return robotsPieces[b.Board.At(c)] }
func (b *robotsBoard) IsFree(c world.Cell) bool                { return b.Board.At(c) == '.' }
func (b *robotsBoard) Inline(room int) string                  { return inline(b, b.Kind(), room) }
func (b *robotsBoard) Extent() int64                           { return int64(b.Rows() * (b.Cols() + 1)) }
func (b *robotsBoard) Memory(sizer *value.Sizer) int64         { return b.memory(sizer, b.Footprint()) }
func (b *robotsBoard) Fields() []string                        { return robotsFields.names() }
func (b *robotsBoard) walls() ([]world.Cell, bool)             { return b.Walls(), b.Count() == 0 }

func (b *robotsBoard) Footprint() int64 {
	return gridFootprint(b.Rows()*b.Cols(), b.Count()+b.mostWalls)
}

func (b *robotsBoard) Equal(other value.Object) bool {
	if o, ok := other.(*robotsBoard); ok {
		return b.Board.Equal(o.Board)
	}
	return equalAcrossKinds(b, other)
}

func (b *robotsBoard) Index(key value.Value) (value.Value, error) {
	c, err := CellOn(b, key)
	return value.Character(b.Board.At(c)), err
}

func (b *robotsBoard) Field(a *value.Account, name string) (value.Value, bool, error) {
	return robotsFields.get(a, b, name)
}

var robotsFields = fieldTable[*robotsBoard]{
	{name: "count", get: func(b *robotsBoard, _ *value.Account) (value.Value, error) { return value.Int(b.Count()), nil }},
	{name: "robots", help: manual.Entry{
		Of:      []string{"board"},
		Summary: "A list of (row, col, direction), in reading order.",
		Example: `grid robots { R. / .U }
print(board.robots)`,
		Output: `[(0, 0, "R"), (1, 1, "U")]`,
	}, get: func(b *robotsBoard, a *value.Account) (value.Value, error) {
		if err := cmp.Or(a.Scan(int(b.Footprint())), a.AllocN(uint64(b.Count()), 2*value.Size)); err != nil {
			return value.None(), err
		}
		all := b.Robots()
		return value.ListOf(a, uint64(len(all)), robotWidth, func(i int) value.Value {
			return value.Tuple(value.Int(all[i].Cell.Row), value.Int(all[i].Cell.Col), moveValue(all[i].Facing))
		})
	}},
}

func (b *robotsBoard) Place(a *value.Account, p Placement, cells []world.Cell) (Editor, error) {
	letter, walls := p.Facing.String()[0], 0
	if p.Thing == wall {
		letter, walls = 'X', len(cells)
	}
	next, err := b.Board.Place(letter, cells...)
	if err != nil {
		return nil, takenCell(err)
	}
	return b.changed(a, next, len(cells), walls)
}

func (b *robotsBoard) Remove(a *value.Account, cells []world.Cell) (Editor, error) {
	next, err := b.Board.Remove(cells...)
	if err != nil {
		return nil, err
	}
	return b.changed(a, next, len(cells), 0)
}

func (b *robotsBoard) After(r *run.Run, steps int64) (Board, error) {
	return b.after(&r.Account, steps)
}

func (b *robotsBoard) after(a *value.Account, steps int64) (*robotsBoard, error) {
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
	return value.ListOf(a, uint64(len(all)), collisionWidth, func(i int) value.Value {
		return value.Tuple(value.Int(all[i].Step), CellValue(all[i].Cell))
	})
}

func (b *robotsBoard) Step(r *run.Run) (Stepper, scene.Frame, error) {
	a := &r.Account
	next, err := b.after(a, 1)
	if err != nil {
		return nil, scene.Frame{}, err
	}
	collisions, err := b.Board.Collisions(a.Context(), 1, a.Budget())
	if err != nil {
		return nil, scene.Frame{}, err
	}
	frame := scene.Frame{Board: next}
	const mostInCaption = 4
	var turns, crashes msg.Message
	if turning := b.turning(); len(turning) > 0 {
		for _, robot := range turning {
			frame.Marked = append(frame.Marked, robot.Cell.Next(robot.Facing.Opposite()))
		}
		from := fewOf(len(turning), mostInCaption, func(i int) string { return turning[i].Cell.String() })
		turns = msg.Plural(len(turning), "%d robot turns round at %s", "%d robots turn round at %s", len(turning), from)
	}
	if len(collisions) > 0 {
		for _, collision := range collisions {
			frame.Crashes = append(frame.Crashes, collision.Cell)
		}
		at := fewOf(len(collisions), mostInCaption, func(i int) string { return collisions[i].Cell.String() })
		gone := b.Count() - next.Count()
		crashes = msg.Plural(gone, "%d robot collides at %s", "%d robots collide at %s", gone, at)
	}
	frame.Caption = msg.Join("; ", turns, crashes)
	return next, frame, a.Work(int64(b.Count()))
}

// turning returns the robots that turn round in the next step.
func (b *robotsBoard) turning() []robots.Robot {
	open := func(c world.Cell) bool { return c.In(b.Rows(), b.Cols()) && b.Board.At(c) != 'X' }
	var turning []robots.Robot
	for _, r := range b.Robots() {
		if !open(r.Cell.Next(r.Facing)) && open(r.Cell.Next(r.Facing.Opposite())) {
			turning = append(turning, r)
		}
	}
	return turning
}
