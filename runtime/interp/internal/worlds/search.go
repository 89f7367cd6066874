package worlds

import (
	"math"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// searchResult is what a solution of a declared world has beyond its moves.
type searchResult struct {
	hasCosts  bool // the world has the rule cost
	estimated bool // its proof rests on the rule estimate
	cost      int64
	visited   int64
	walk      []world.Cell // the cells that Larry passes, if each board on the way has just one of him

	blamed   Board       // on which the estimate is wrong; may be nil
	evidence msg.Message // the pictures that the reason points to
}

var searchFields = fieldTable[*Solution]{
	{name: "cost", get: func(s *Solution, _ *value.Account) (value.Value, error) { return s.ifFound(s.Cost()) }},
	{name: "visited", get: func(s *Solution, _ *value.Account) (value.Value, error) { return value.Int(s.visited), nil }},
}

// solver is one search for a way to solve a declared board.
type solver struct {
	space
	*search.Search
	timer *timer
}

func (b *declaredBoard) solve(r *run.Run, goal Board, effort world.Effort) (*Solution, error) {
	rs, err := rulesFor(r, b, moveRule, "solve")
	if err != nil {
		return nil, err
	}
	s := &solver{space: space{rules: rs, start: b, priced: rs.has(costRule), estimated: rs.has(estimateRule) && goal == nil}}
	if goal != nil {
		if s.goal, _ = goal.(*declaredBoard); goal.World() != b.kind {
			return nil, fault.New("the goal must be %s too, but it is %s", describe(b), describe(goal)).Hinting(earlierDeclarationHint(goal, b.kind))
		}
	} else if !rs.has(solvedRule) {
		return nil, b.kind.missing(solvedRule, "solve without to GOAL")
	}
	s.timer = startTimer(r, effort)
	var answer *Solution
	err = s.search(s.plainMethod(), func() bool { return s.timer.allows(s.Search) }, func() (err error) {
		answer, err = s.answer()
		return err
	})
	if err == nil && s.estimated {
		answer, err = s.prove(answer)
	}
	if err == nil && r.Test != nil && !r.InRule {
		r.Test.Evidence = scene.Frame{Board: answer.blamed, Caption: msg.New("the estimate is wrong here")}
	}
	return answer, err
}

// plainMethod returns the method that finds the cheapest way with the rules that the space calls.
func (s *solver) plainMethod() func(*search.Search) error {
	if s.priced || s.estimated {
		return (*search.Search).CheapestFirst
	}
	return (*search.Search).BreadthFirst
}

// search runs a method for as long as goOn allows, and then calls conclude, while the boards are still there.
func (s *solver) search(method func(*search.Search) error, goOn func() bool, conclude func() error) (err error) {
	if s.Search, err = s.open(); err != nil {
		return err
	}
	defer func() {
		s.close()
		s.Search = &search.Search{Result: s.Result} // lets go of its tables, whose memory another search may now take
	}()
	s.GoOn = goOn
	if err := method(s.Search); err != nil {
		return explainSearch(err)
	}
	return conclude()
}

// answer returns what the search, which is over, has found.
func (s *solver) answer() (_ *Solution, err error) {
	answer := &Solution{extra: searchFields, moves: Moves{values: []value.Value{}}, bound: s.Bound}
	answer.hasCosts, answer.visited = s.has(costRule), s.Visited
	switch s.End {
	case search.Found:
		answer.optimal, answer.cost = true, s.Bound
		err = s.takeWay(answer)
	case search.Exhausted:
		answer.outcome, answer.reason = Impossible, s.whyNoWay()
	case search.OutOfMemory:
		answer.outcome, answer.reason = GaveUp, msg.Plural(s.Visited, "memory ran out after %d board", "memory ran out after %d boards", s.Visited)
	case search.Stopped:
		answer.outcome, answer.reason = GaveUp, msg.Plural(s.Visited, "the time of %g s ran out after %d board", "the time of %g s ran out after %d boards",
			s.timer.Allowed().Round(time.Millisecond).Seconds(), s.Visited)
	}
	if s.Flaw != nil && answer.outcome == Found {
		s.showFlaw(answer)
	}
	return answer, err
}

// takeWay gives an answer the moves that were found, and Larry's walk along them.
func (s *solver) takeWay(answer *Solution) error {
	for _, step := range s.Way {
		answer.moves.values = append(answer.moves.values, s.known.at(step.Move))
	}
	var walk []world.Cell
	for _, step := range append([]search.Step{{}}, s.Way...) {
		b, err := s.paidBoard(step.To)
		index, ok := b.larry()
		if !ok || err != nil {
			return err
		}
		if cell := b.cell(index); len(walk) == 0 || cell != walk[len(walk)-1] {
			walk = append(walk, cell)
		}
	}
	if len(walk) > 1 {
		answer.walk = walk
	}
	return nil
}

func (s *solver) whyNoWay() msg.Message {
	switch {
	case s.Pruned && s.Visited == 0:
		return msg.New("the estimate gives none for this board")
	case s.Pruned:
		return msg.New("every way leads to a board for which the estimate gives none")
	case !s.Moved:
		return msg.New("no move is possible on this board")
	case s.Visited == 1:
		return msg.New("no move changes this board")
	case s.goal != nil:
		return msg.New("none of the %d boards in reach is the goal", s.Visited)
	}
	return msg.New("none of the %d boards in reach is solved", s.Visited)
}

// boardOfWay returns the board on which a move of the way is made.
func (s *solver) boardOfWay(move int) *declaredBoard {
	if move == 0 {
		return s.start
	}
	return s.board(s.Way[move-1].To)
}

// timer tells a search when its time is up: by the clock or, where work is counted, by the work of the rules.
type timer struct {
	*meter.Meter
	run       *run.Run
	counted   bool
	firstStep int64 // the work done before the search
	nextLook  int64 // the work at which to look at the time again
	looks     int
}

func startTimer(r *run.Run, effort world.Effort) *timer {
	counted := effort.Budget != nil
	effort.Budget = nil // the rules pay as they run
	return &timer{Meter: meter.Start(r.Context(), effort), run: r, counted: counted, firstStep: r.Steps()}
}

// allows reports whether a search may go on, and now and then tells how it stands.
func (t *timer) allows(s *search.Search) bool {
	const stepsBetweenLooks, looksBetweenReports = 8192, 16
	steps := t.run.Steps()
	if steps < t.nextLook {
		return true
	}
	if t.nextLook = steps + stepsBetweenLooks; s.Visited == 0 {
		return true // even no time at all is enough to look one move ahead
	}
	if t.looks++; t.looks%looksBetweenReports == 1 {
		t.Report(msg.Plural(s.Visited, "searching, %d board so far", "searching, %d boards so far", s.Visited), 0, int(min(s.Bound, math.MaxInt32)))
	}
	if t.counted {
		return steps-t.firstStep < t.allowedSteps()
	}
	return t.Used() < t.Allowed()
}

func (t *timer) allowedSteps() int64 {
	return int64(t.Allowed() / (time.Second / meter.UnitsPerSecond))
}
