package contest

// Some programs are asked for a solution itself, not for its length. Many are
// right, so their moves are replayed and counted, not compared with ours.

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/world"
)

// A solvableCase is a case that is answered by moves.
type solvableCase interface {
	randomCase

	// shortest returns a shortest solution, or ErrUnanswered if none is proven.
	shortest(context.Context) ([]world.Dir, error)

	// replay returns what the moves leave undone, in words, or "" if they solve the case.
	replay([]world.Dir) (undone string, err error)

	// lastMove returns the last of the directions that are moves here.
	lastMove() world.Dir
}

// MovesGenerator is Generator for a program that prints moves. A puzzle's input
// is then its tiles alone, at most the shape's Count moves from solved.
func (c Contest) MovesGenerator(seed int64, shape Shape) (*Generator, error) {
	if c.solvable == nil {
		return nil, fmt.Errorf("the %s contest is not solved by moves", c.Name)
	}
	c.random = c.solvable
	return c.Generator(seed, shape)
}

// Solutions are the shortest solutions of an input's cases.
type Solutions struct {
	cases []solvableCase
	moves [][]world.Dir
}

// Solve solves an input that came from a MovesGenerator. Its error is
// ErrUnanswered if a case is too large for a proof.
func (in Input) Solve(ctx context.Context) (Solutions, error) {
	var s Solutions
	for _, c := range in.cases {
		moves, err := c.(solvableCase).shortest(ctx)
		if err != nil {
			return Solutions{}, err
		}
		s.cases, s.moves = append(s.cases, c.(solvableCase)), append(s.moves, moves)
	}
	return s, nil
}

// String returns one right answer: a line of moves for each case.
func (s Solutions) String() string {
	var lines strings.Builder
	for _, moves := range s.moves {
		words := make([]string, len(moves))
		for i, move := range moves {
			words[i] = move.String()
		}
		fmt.Fprintln(&lines, strings.Join(words, " "))
	}
	return lines.String()
}

// The sorts of wrong answer that Check tells apart. Each completes "the program ...".
var (
	errNotMoves    = errors.New("printed something other than moves")
	errIllegalMove = errors.New("made an impossible move")
	errUnsolved    = errors.New("did not solve the board")
	errNotShortest = errors.New("took more moves than needed")
)

// Check replays a program's output, which has a line for each case; a line that
// is missing at the end has no moves. For a wrong answer it returns one of the
// sorts above, and a sentence that says what is wrong.
func (s Solutions) Check(output string) (detail string, sort error) {
	for i, c := range s.cases {
		var line string
		line, output, _ = strings.Cut(output, "\n")
		if detail, sort := checkLine(c, line, len(s.moves[i])); sort != nil {
			return fmt.Sprintf("line %d: %s", i+1, detail), sort
		}
	}
	if strings.TrimSpace(output) != "" {
		return fmt.Sprintf("there %s, so the output should end after line %d", thereAre(len(s.cases), "case"), len(s.cases)), errNotMoves
	}
	return "", nil
}

// checkLine is Check for one case, whose shortest solution has so many moves.
func checkLine(c solvableCase, line string, fewest int) (detail string, sort error) {
	moves, runTogether, stray := parseMoves(line, c.lastMove())
	var note string
	if runTogether && c.lastMove() == world.DownRight {
		note = "\nhint: in any word but UL, UR, DL and DR each letter is a move, so put spaces between the moves"
	}
	if stray != "" {
		name, _ := text.DescribeFirst(stray)
		return name.String() + " is not a move", errNotMoves
	}
	switch undone, err := c.replay(moves); {
	case err != nil:
		return err.Error() + note, errIllegalMove
	case undone != "":
		return fmt.Sprintf("after %s, %s%s", counted(len(moves), "move"), undone, note), errUnsolved
	case len(moves) > fewest:
		return fmt.Sprintf("it has %s, but the fewest is %d%s", counted(len(moves), "move"), fewest, note), errNotShortest
	}
	return "", nil
}

// provenMoves passes on a solver's result, but gives ErrUnanswered for moves that may not be the fewest.
func provenMoves(moves []world.Dir, optimal bool, err error) ([]world.Dir, error) {
	if err == nil && !optimal {
		return nil, ErrUnanswered
	}
	return moves, err
}
