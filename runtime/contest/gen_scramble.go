package contest

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/world"
)

// A scrambledCase is a puzzle to solve, given by the moves that scrambled it.
type scrambledCase struct {
	solved   puzzle.Board
	scramble []world.Dir
}

// randomScramble walks the blank from the solved board, never straight back.
// Long walks make any 3 x 3 board; a larger one stays within reach of a plain A*.
func randomScramble(r rng, shape Shape) randomCase {
	const maxMovesWhenLarge = 30
	n, maxMoves := fixedOr(shape.Rows, puzzleSide), puzzleUsualMoves
	if n > puzzleSide {
		maxMoves = maxMovesWhenLarge
	}
	solved, _ := puzzle.New(n, n) // the size has been checked
	return scrambledCase{solved, r.walk(solved, fixedOr(shape.Count, r.edgeBiased(0, maxMoves)), false)}
}

func (s scrambledCase) board() puzzle.Board {
	board, _ := s.solved.Apply(s.scramble) // only legal scrambles are kept
	return board
}

func (s scrambledCase) appendTo(file []byte) []byte {
	return append(append(file, tileRows(s.board())...), '\n')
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
	return "the board is " + strings.ReplaceAll(tileRows(after), "\n", " / ") + note, nil
}
