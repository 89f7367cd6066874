package worlds

import (
	"cmp"
	"errors"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// boardSpace is the boards in reach of a board of any world that has moves.
type boardSpace interface {
	open() (*search.Search, error)
	close()
	// keptBoard returns a board that the script is to keep, and pays for it.
	keptBoard(search.ID) (value.Value, error)
}

// spaceOf returns the space of a board, for the function that what names.
func spaceOf(r *run.Run, b Board, what msg.Text) (boardSpace, error) {
	if declared, ok := b.(*declaredBoard); ok {
		rs, err := rulesFor(r, declared, moveRule, what)
		return &space{rules: rs, start: declared, priced: b.World().HasCosts()}, err
	}
	mover, err := Need[Mover](&r.Account, b, what)
	return &kernelSpace{run: r, start: mover}, err
}

// Explore returns a map from each board in reach to its least cost to a solved board, or none. If there are more than most, it returns none.
func Explore(r *run.Run, b Board, most int64) (value.Value, error) {
	boards, err := spaceOf(r, b, "explore")
	if err != nil {
		return value.None(), err
	}
	s, err := boards.open()
	if err != nil {
		return value.None(), err
	}
	defer boards.close()
	s.GoOn = func() bool { return r.Context().Err() == nil }
	costs, err := s.Costs(most)
	switch {
	case err == nil && s.End == search.OutOfMemory:
		return value.None(), tooManyBoards(r, s).WithHint("explore(b, most) gives none as soon as it has met more boards than that")
	case costs == nil:
		return value.None(), cmp.Or(explainSearch(err), r.Context().Err())
	}
	table, err := value.NewMapFor(&r.Account, len(costs))
	defer r.Hold([]value.Value{table})()
	for id := 0; id < len(costs) && err == nil; id++ {
		cost := value.None()
		if costs[id] != search.Hopeless {
			cost = value.Int(costs[id])
		}
		var board value.Value
		if board, err = boards.keptBoard(search.ID(id)); err == nil {
			err = table.Map().Set(&r.Account, board, cost)
		}
	}
	return table, err
}

// Ways returns how many sequences of moves solve a board at the least cost.
func Ways(r *run.Run, b Board) (int64, error) {
	boards, err := spaceOf(r, b, "ways")
	if kind := b.World(); err == nil && !kind.declaration.allows(solvedRule) {
		err = kind.missing(solvedRule, "ways")
	}
	if err != nil {
		return 0, err
	}
	s, err := boards.open()
	if err != nil {
		return 0, err
	}
	defer boards.close()
	leastCost := int64(1)
	if b.World().HasCosts() {
		leastCost = 0
	}
	ways, err := s.Ways(leastCost)
	switch {
	case errors.Is(err, search.ErrEndless):
		return 0, fault.New("there is no end to the cheapest ways, since some moves that cost 0 lead round in a circle").
			WithHint("let each move cost at least 1")
	case errors.Is(err, search.ErrTooMany):
		return 0, fault.New("the number of ways is too large for an int").WithHint("the largest int is 9_223_372_036_854_775_807")
	case err == nil && s.End == search.OutOfMemory:
		return 0, tooManyBoards(r, s)
	}
	return ways, explainSearch(err)
}

func tooManyBoards(r *run.Run, s *search.Search) *diag.Diagnostic {
	return fault.Saying(msg.Plural(s.Visited, "out of memory after %d board: those in reach would pass %s",
		"out of memory after %d boards: those in reach would pass %s", s.Visited, r.MemoryName())).Because(value.ErrOutOfMemory)
}

// kernelSpace is the space of a board of a built-in world, whose moves are directions that cost 1.
type kernelSpace struct {
	run    *run.Run
	start  Mover
	memory *search.Memory
	boards valueSet
}

func (s *kernelSpace) open() (*search.Search, error) {
	s.memory = newMemory(&s.run.Account)
	return &search.Search{Space: s, Memory: s.memory}, nil
}

func (s *kernelSpace) close() { s.run.Release(s.memory.Reserved) }

func (s *kernelSpace) keptBoard(id search.ID) (value.Value, error) { return s.boards.at(id), nil }

// Start implements search.Space.
func (s *kernelSpace) Start() (search.Edge, error) { return s.edgeTo(s.start, 0) }

// Expand implements search.Space. It is used by no method that stops at a goal.
func (s *kernelSpace) Expand(from search.ID, edges []search.Edge, _ bool) ([]search.Edge, error) {
	b := s.boards.at(from).Object().(Mover)
	moves, err := b.Legal(s.run)
	for i := 0; i < moves.Len() && err == nil; i++ {
		var next Board
		var e search.Edge
		if next, err = b.Apply(s.run, moves.Slice(i, i+1)); err == nil {
			e, err = s.edgeTo(next, uint32(i))
			edges = append(edges, e)
		}
	}
	return edges, err
}

// Prefer implements search.Space.
func (*kernelSpace) Prefer(int) {}

func (s *kernelSpace) edgeTo(b Board, move uint32) (search.Edge, error) {
	const stepsOfAMove = 8
	e, v := search.Edge{Move: move, Cost: 1}, value.Of(b)
	hash, err := value.Hash(&s.run.Account, v)
	if e.To, e.New = s.boards.add(s.memory, v, hash, value.SameKey); e.New && err == nil {
		v, err = Field(s.run, v, "solved")
		e.Goal = v == value.Bool(true)
	}
	return e, cmp.Or(err, s.run.Work(stepsOfAMove))
}
