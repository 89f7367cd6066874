package contest

// Some programs are asked for a solution itself, not for its length. Many are
// right, so their moves are replayed and counted, not compared with ours.

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/puzzle"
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
		lines.WriteString(strings.Trim(fmt.Sprint(moves), "[]") + "\n")
	}
	return lines.String()
}

// The sorts of wrong answer that Check tells apart. Each completes "the program ...".
var (
	ErrNotMoves    = errors.New("printed something other than moves")
	ErrIllegalMove = errors.New("made an impossible move")
	ErrUnsolved    = errors.New("did not solve the board")
	ErrNotShortest = errors.New("took more moves than needed")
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
		return fmt.Sprintf("there %s, so the output should end after line %d", thereAre(len(s.cases), "case"), len(s.cases)), ErrNotMoves
	}
	return "", nil
}

func checkLine(c solvableCase, line string, fewest int) (detail string, sort error) {
	moves, runTogether, stray := parseMoves(line, c.lastMove())
	var note string
	if runTogether && c.lastMove() == world.DownRight {
		note = "\nhint: in any word but UL, UR, DL and DR each letter is a move, so put spaces between the moves"
	}
	if stray != "" {
		name, _ := text.DescribeFirst(stray)
		return name + " is not a move", ErrNotMoves
	}
	switch undone, err := c.replay(moves); {
	case err != nil:
		return err.Error() + note, ErrIllegalMove
	case undone != "":
		return fmt.Sprintf("after %s, %s%s", text.Count(len(moves), "move"), undone, note), ErrUnsolved
	case len(moves) > fewest:
		return fmt.Sprintf("it has %s, but the fewest is %d%s", text.Count(len(moves), "move"), fewest, note), ErrNotShortest
	}
	return "", nil
}

func provenMoves(moves []world.Dir, optimal bool, err error) ([]world.Dir, error) {
	if err == nil && !optimal {
		return nil, ErrUnanswered
	}
	return moves, err
}

func (s nutsCase) board() nuts.Board {
	board, _ := nuts.Parse(string(s.layout.appendTo(nil))) // every case is a valid picture
	return board
}

func (nutsCase) lastMove() world.Dir { return world.DownRight }

func (s nutsCase) shortest(ctx context.Context) ([]world.Dir, error) {
	solution, err := nuts.Solve(ctx, s.board(), world.Effort{})
	return provenMoves(solution.Moves, solution.Optimal, err)
}

func (s nutsCase) replay(moves []world.Dir) (string, error) {
	after, err := s.board().Apply(moves)
	switch {
	case err != nil || after.Solved():
		return "", err
	case after.Count() > 0:
		return fmt.Sprintf("the nut at %v is still there", after.Nuts()[0]), nil
	}
	at, _ := after.Larry()
	home, _ := after.Home()
	return fmt.Sprintf("Larry is at %v, not at home at %v", at, home), nil
}

// A scrambledCase is a puzzle to solve, given by the moves that scrambled it.
type scrambledCase struct {
	solved   puzzle.Board
	scramble []world.Dir
}

// randomScramble walks the blank from the solved board, never straight back.
// Long walks make any 3 x 3 board; a larger one stays within reach of a plain A*.
func randomScramble(d rng, shape Shape) randomCase {
	const maxMovesWhenLarge = 30
	n, maxMoves := fixedOr(shape.Rows, puzzleSide), puzzleUsualMoves
	if n > puzzleSide {
		maxMoves = maxMovesWhenLarge
	}
	solved, _ := puzzle.New(n, n) // the size has been checked
	s := scrambledCase{solved: solved}
	for blank, count := solved.Blank(), fixedOr(shape.Count, d.edgeBiased(0, maxMoves)); len(s.scramble) < count; {
		way := world.Dir(d.IntN(4))
		if back := len(s.scramble) > 0 && way == s.scramble[len(s.scramble)-1].Opposite(); !back && blank.Next(way).In(n, n) {
			s.scramble, blank = append(s.scramble, way), blank.Next(way)
		}
	}
	return s
}

func (s scrambledCase) board() puzzle.Board {
	board, _ := s.solved.Apply(s.scramble) // only legal scrambles are kept
	return board
}

func (s scrambledCase) appendTo(file []byte) []byte {
	return append(append(file, tileRows(s.board().Tiles(), s.solved.Cols())...), '\n')
}

// fits holds for any shrunk case, which is nearer to solved and so within the shape's moves too.
func (scrambledCase) fits(Shape) bool     { return true }
func (scrambledCase) lastMove() world.Dir { return world.Right }

// shrinks yields boards that are nearer to solved: those that part of a shortest scramble makes.
func (s scrambledCase) shrinks() iter.Seq[randomCase] {
	// The budget bounds the time, and makes the result the same on every machine.
	const work = 50_000_000
	scramble := s.scramble
	direct, _ := puzzle.Solve(context.Background(), s.solved, s.board(), world.Effort{Budget: world.NewBudget(work)})
	if direct.Optimal {
		scramble = direct.Moves
	}
	withMoves := func(moves []world.Dir) (randomCase, bool) {
		_, err := s.solved.Apply(moves)
		return scrambledCase{s.solved, moves}, err == nil
	}
	firstMoves := func(count int64) (randomCase, bool) { return withMoves(slices.Clip(scramble[:count])) }
	return chain(casesFrom(smallerNumbers(int64(len(scramble))), firstMoves), casesFrom(sublists(scramble), withMoves))
}

func (s scrambledCase) shortest(ctx context.Context) ([]world.Dir, error) {
	solution, err := puzzle.Solve(ctx, s.board(), s.solved, world.Effort{})
	return provenMoves(solution.Moves, solution.Optimal, err)
}

func (s scrambledCase) replay(moves []world.Dir) (string, error) {
	after, err := s.board().Apply(moves)
	const note = "\nhint: a move names where the blank goes, and the blank ends last"
	switch {
	case err != nil:
		return "", fmt.Errorf("%w%s", err, note)
	case after.Solved():
		return "", nil
	}
	return "the board is " + strings.ReplaceAll(tileRows(after.Tiles(), after.Cols()), "\n", " / ") + note, nil
}
