package worlds

import (
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// An estimate that overstates can hide a cheaper way on boards that A* never expands. So
// unless the world vouches for it, a proof is only what a search without the estimate shows.

// prove returns the answer of a search that an estimate has led, with no claim that rests on the estimate alone.
func (s *solver) prove(answer *Solution) (*Solution, error) {
	switch trusted := s.kind.declaration.admissible && s.Flaw == nil; {
	case s.method == Greedy && answer.outcome != Impossible:
		return answer, nil // it claims nothing by the estimate
	case trusted:
		answer.estimated = true
		return answer, nil
	case answer.outcome == Impossible && !s.Pruned:
		return answer, nil // it has seen every board in reach
	case answer.outcome == GaveUp || answer.outcome == Found && s.Flaw != nil:
		answer.optimal, answer.bound = false, 0
		return answer, nil
	}
	second := newSolver(s.rules, s.start, nil, s.plainMethod(), s.timer)
	checked, err := second.check(answer, s.run.Steps()-s.timer.firstStep)
	switch {
	case err != nil:
		return nil, err
	case checked != nil:
		checked.visited = answer.visited
		return checked, nil
	case answer.outcome == Impossible:
		answer.outcome, answer.reason = GaveUp, msg.New("there is no solution if the estimate never overstates; let admissible = true vouches for that")
	case answer.hasCosts:
		answer.reason = msg.New("it is the cheapest if the estimate never overstates; let admissible = true vouches for that")
	default:
		answer.reason = msg.New("it is the shortest if the estimate never overstates; let admissible = true vouches for that")
	}
	if answer.optimal, answer.bound = false, 0; second.Search != nil {
		answer.bound = second.Bound
	}
	return answer, nil
}

// check is the second search, for a way that is cheaper than the answer of a first one, which
// took so much work. It returns what is then to be answered, or nil if it is cut short.
func (s *solver) check(first *Solution, work int64) (checked *Solution, err error) {
	const timesFirstWork, leastWork, smallBoard, leastBoards = 10, 1_000_000, 1024, 100_000
	isProven := func() bool { return first.outcome == Found && s.Bound >= first.cost }
	goOn := func() bool {
		hasWork := s.run.Steps()-s.timer.firstStep-work < max(timesFirstWork*work, leastWork) ||
			s.start.cells.Len() <= smallBoard && s.Visited < leastBoards
		return hasWork && !isProven() && s.timer.allows(s.Search)
	}
	err = s.run.Check(func() error {
		s.timer.firstStep, s.timer.nextLook = s.run.Steps()-work, 0
		return s.search(goOn, func() (err error) {
			switch {
			case isProven():
				checked = first
			case s.End == search.Exhausted:
				checked, err = s.answer()
			case s.End == search.Found:
				checked, err = s.refute(first)
			}
			return err
		})
	})
	return checked, err
}

// refute returns the first answer with the reason why the way that has now been found was hidden from it.
// If the first had no way, it returns this one.
func (s *solver) refute(first *Solution) (answer *Solution, err error) {
	if answer = first; first.outcome != Found {
		if answer, err = s.answer(); err != nil {
			return nil, err
		}
	}
	toCome := s.Bound
	for i := 0; i < len(s.Way) && answer.blamed == nil; i++ {
		b := s.boardOfWay(i)
		estimate, err := s.estimate(b)
		if err != nil {
			return nil, err
		}
		if estimate > toCome {
			shown := answer.blame(b)
			answer.reason = msg.New("the estimate overstates: it is %s, but a way that costs %d solves the board %s", estimateText(estimate), toCome, shown[0])
		}
		cost, err := s.cost(b, s.known.at(s.Way[i].Move))
		if toCome -= cost; err != nil {
			return nil, err
		}
	}
	answer.optimal, answer.bound = false, s.Bound
	return answer, nil
}

// showFlaw gives an answer the reason why the estimate that led to it is no use for a proof.
func (s *solver) showFlaw(answer *Solution) {
	flaw := s.Flaw
	if flaw.Goal {
		shown := answer.blame(s.board(flaw.To))
		answer.reason = msg.New("the estimate is %s, and not 0, on the solved board %s", estimateText(flaw.Estimate), shown[0])
		return
	}
	shown := answer.blame(s.board(flaw.From), s.board(flaw.To))
	answer.reason = msg.New("the estimate falls from %d to %d on the move %s, which costs %d, from %s to %s",
		flaw.FromEstimate, flaw.Estimate, moveText(s.known.at(flaw.Move)), flaw.Cost, shown[0], shown[1])
}

func estimateText(estimate int64) string {
	if estimate == search.Hopeless {
		return value.Brief(value.None())
	}
	return value.Brief(value.Int(estimate))
}

// blame notes the one or two boards that show the estimate to be wrong, and returns what a reason calls them.
// Small ones are spelt out in it. Others are drawn under it, since a report cuts a long line.
func (s *Solution) blame(boards ...*declaredBoard) (names []msg.Message) {
	const longest = 80
	s.blamed = boards[0]
	for _, b := range boards {
		if inline := b.Inline(longest); inline != summary(b) && len(inline) <= longest {
			names = append(names, msg.Verbatim(inline))
		}
	}
	switch {
	case len(names) == len(boards):
		return names
	case len(boards) == 1:
		s.evidence = boards[0].excerpt()
		return []msg.Message{msg.New("below")}
	}
	from, to := boards[0], boards[1]
	if s.evidence = msg.Verbatim(sideBySide(from.indentedRows(), to.indentedRows())); from.state != nil || to.state != nil {
		s.evidence = msg.Join("\n  ", s.evidence, msg.New("with the states %s and %s", value.Brief(from.state.get()), value.Brief(to.state.get())))
	}
	return []msg.Message{msg.New("the left board below"), msg.New("the right one")}
}

func sideBySide(left, right string) string {
	lefts := strings.Split(left, "\n")
	return strings.Join(style.Beside(lefts, strings.Split(right, "\n"), style.Width(lefts[0])+2), "\n")
}
