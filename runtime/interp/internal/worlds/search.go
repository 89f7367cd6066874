package worlds

import (
	"cmp"
	"math"
	"slices"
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
	hasCosts    bool // the world has the rule cost
	estimated   bool // its proof rests on the rule estimate
	cost        int64
	visited     int64
	walk        []world.Cell // the cells that Larry passes, if each board on the way has just one of him
	unpaidCells int          // of the walk, which count as memory but as no work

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
	method Method
	timer  *timer
}

// Method is what follows solve ... by. Without one, a world's rules choose among the first three.
type Method string

// The methods.
const (
	BFS      Method = "bfs"
	Dijkstra Method = "dijkstra"
	AStar    Method = "astar"
	Greedy   Method = "greedy"
	DFS      Method = "dfs"
)

var methods = map[Method]func(*search.Search) error{
	BFS:      (*search.Search).BreadthFirst,
	Dijkstra: (*search.Search).CheapestFirst,
	AStar:    (*search.Search).CheapestFirst,
	Greedy:   (*search.Search).Greedy,
	DFS:      (*search.Search).DepthFirst,
}

// QuickMethod returns the method that is likeliest to find some way where the usual one gives up, or "" if there is none.
func (k *Kind) QuickMethod() Method {
	switch {
	case !k.IsDeclared():
		return ""
	case k.declaration.has(estimateRule):
		return Greedy
	}
	return DFS
}

// newSolver returns a solver that calls only the rules which its method needs. The goal may be nil.
func newSolver(rs rules, start, goal *declaredBoard, method Method, t *timer) *solver {
	canEstimate := rs.has(estimateRule) && goal == nil
	switch {
	case method != "":
	case canEstimate:
		method = AStar
	default:
		method = rs.plainMethod()
	}
	return &solver{method: method, timer: t, space: space{
		rules: rs, start: start, goal: goal,
		priced:    rs.has(costRule) && (method == Dijkstra || method == AStar),
		estimated: canEstimate && (method == AStar || method == Greedy),
	}}
}

// plainMethod returns the method that finds the cheapest way without an estimate.
func (rs *rules) plainMethod() Method {
	if rs.has(costRule) {
		return Dijkstra
	}
	return BFS
}

// findsCheapest reports whether the method's way is the cheapest, and its bound one on the cost.
func (s *solver) findsCheapest() bool {
	return s.method == Dijkstra || s.method == AStar || s.method == s.plainMethod()
}

func (b *declaredBoard) solve(r *run.Run, goal Board, effort world.Effort) (*Solution, error) {
	return b.solveBy(r, goal, "", effort)
}

func (b *declaredBoard) solveBy(r *run.Run, goal Board, method Method, effort world.Effort) (answer *Solution, err error) {
	rs, err := rulesFor(r, b, moveRule, "solve")
	switch {
	case err != nil:
		return nil, err
	case goal == nil && !rs.has(solvedRule):
		return nil, b.kind.missing(solvedRule, "solve without to GOAL")
	case goal != nil && goal.World() != b.kind:
		return nil, fault.New("the goal must be %s too, but it is %s", describe(b), describe(goal)).Hinting(earlierDeclarationHint(goal, b.kind))
	}
	declaredGoal, _ := goal.(*declaredBoard)
	s := newSolver(rs, b, declaredGoal, method, startTimer(r, effort))
	err = s.search(func() bool { return s.timer.allows(s.Search) }, func() (err error) {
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

// search runs the method for as long as goOn allows, and then calls conclude, while the boards are still there.
func (s *solver) search(goOn func() bool, conclude func() error) (err error) {
	if s.Search, err = s.open(); err != nil {
		return err
	}
	defer func() {
		s.close()
		s.Search = &search.Search{Result: s.Result} // lets go of its tables, whose memory another search may now take
	}()
	s.GoOn = goOn
	if err := methods[s.method](s.Search); err != nil {
		return explainSearch(err)
	}
	return conclude()
}

// answer returns what the search, which is over, has found.
func (s *solver) answer() (*Solution, error) {
	answer := &Solution{extra: searchFields, moves: Moves{values: []value.Value{}}}
	if answer.hasCosts, answer.visited = s.has(costRule), s.Visited; s.findsCheapest() {
		answer.bound = s.Bound
	}
	switch s.End {
	case search.Exhausted:
		answer.outcome, answer.reason = Impossible, s.whyNoWay()
		return answer, nil
	case search.OutOfMemory, search.Stopped:
		answer.outcome, answer.reason = GaveUp, s.whyNoAnswer()
		return answer, nil
	}
	if err := s.takeWay(answer); err != nil {
		return nil, err
	}
	if !s.findsCheapest() && !answer.hasCosts {
		answer.bound = min(answer.cost, 1) // a board that is not solved needs a move
	}
	if answer.optimal = answer.cost == answer.bound; s.Flaw != nil {
		s.showFlaw(answer)
	} else if !answer.optimal {
		answer.reason = msg.New("solve by %s does not look for the cheapest way", s.method)
	}
	return answer, nil
}

// takeWay gives an answer the moves that were found, their cost, and the walk of Larry, or of another piece, along them.
func (s *solver) takeWay(answer *Solution) error {
	answer.cost = int64(len(s.Way))
	for _, step := range s.Way {
		answer.moves.values = append(answer.moves.values, s.known.at(step.Move))
	}
	if s.priced {
		answer.cost = s.Bound
	} else if answer.hasCosts {
		answer.cost = 0
		for i, move := range answer.moves.values {
			cost, err := s.cost(s.boardOfWay(i), move)
			if err != nil || cost > search.MaxCost-answer.cost {
				return explainSearch(cmp.Or(err, search.ErrTooCostly))
			}
			answer.cost += cost
		}
	}
	var walk []world.Cell
	for _, step := range append([]search.Step{{}}, s.Way...) {
		b, err := s.paidBoard(step.To)
		if err != nil {
			return err
		}
		index, ok := b.larry()
		if !ok || NeedsDrawing(b) {
			return s.run.Check(func() (err error) { // a route is only ever drawn, so the script does not pay for it
				answer.walk, err = walkOver(s.run, 1+len(s.Way), s.boardOfWay)
				answer.unpaidCells = len(answer.walk)
				return err
			})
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

// whyNoAnswer tells what ran out, and which methods may yet find a way.
func (s *solver) whyNoAnswer() msg.Message {
	why := msg.Plural(s.Visited, "memory ran out after %d board", "memory ran out after %d boards", s.Visited)
	if s.End == search.Stopped {
		why = msg.Plural(s.Visited, "the time of %g s ran out after %d board", "the time of %g s ran out after %d boards",
			s.timer.Allowed().Round(time.Millisecond).Seconds(), s.Visited)
	}
	others := []string{string(DFS)}
	if s.has(estimateRule) && s.goal == nil {
		others = []string{string(Greedy), string(DFS)}
		if !s.estimated || s.method == Greedy {
			others = slices.Insert(others, 0, string(AStar))
		}
	} else if s.method == DFS {
		others = []string{string(BFS)}
	}
	others = slices.DeleteFunc(others, func(other string) bool { return Method(other) == s.method })
	return msg.Join("; ", why, msg.New("solve by %s may still find a way", msg.Or(others)))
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
