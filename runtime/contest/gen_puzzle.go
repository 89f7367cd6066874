package contest

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	puzzleSide = 3

	// The contest sets no limit on the moves; this many reach every case of a move.
	puzzleUsualMoves = 100
)

// A slidingCase has only legal moves, since the contest does not say what others do.
type slidingCase struct {
	board puzzle.Board
	moves []world.Dir
}

func checkPuzzleShape(s Shape) error {
	const maxMoves = MaxFileSize / 4
	switch {
	case s.Steps != Free:
		return errNoSteps
	case s.Walls != 0:
		return errors.New("a puzzle has no walls")
	case s.Rows != s.Cols:
		return errors.New("the puzzle contest's board is square, so its size is one number")
	case s.Count > maxMoves:
		return fmt.Errorf("%d moves are past the limit of %d", s.Count, maxMoves)
	}
	_, err := puzzle.New(fixedOr(s.Rows, puzzleSide), fixedOr(s.Cols, puzzleSide))
	return err
}

func randomPuzzle(r rng, shape Shape) randomCase {
	n := fixedOr(shape.Rows, puzzleSide)
	board, _ := puzzle.Random(n, n, r.IntN) // the size has been checked
	return slidingCase{board, r.walk(board, fixedOr(shape.Count, r.edgeBiased(0, puzzleUsualMoves)), true)}
}

// walk draws so many legal moves of a board's blank. Unless mayUndo is set, none goes straight back.
func (r rng) walk(board puzzle.Board, count int, mayUndo bool) (moves []world.Dir) {
	for blank := board.Blank(); len(moves) < count; {
		way := world.Dir(r.IntN(4))
		undoes := len(moves) > 0 && way == moves[len(moves)-1].Opposite()
		if (mayUndo || !undoes) && blank.Next(way).In(board.Rows(), board.Cols()) {
			moves, blank = append(moves, way), blank.Next(way)
		}
	}
	return moves
}

func (s slidingCase) fits(shape Shape) bool { return allows(shape.Count, len(s.moves)) }

func (s slidingCase) appendTo(file []byte) []byte {
	file = append(append(file, tileRows(s.board)...), '\n')
	for _, d := range s.moves {
		file = append(file, moveLetters[d], ' ')
	}
	return append(file, "E\n"...)
}

func (s slidingCase) shrinks() iter.Seq[randomCase] {
	return chain(casesFrom(smallerNumbers(int64(len(s.moves))), s.lastMoves), casesFrom(sublists(s.moves), s.withMoves), s.inOrder)
}

// lastMoves returns the case that starts where this one has so many moves left.
func (s slidingCase) lastMoves(count int64) (randomCase, bool) {
	done := len(s.moves) - int(count)
	board, err := s.board.Apply(s.moves[:done])
	return slidingCase{board, s.moves[done:]}, err == nil
}

func (s slidingCase) withMoves(moves []world.Dir) (randomCase, bool) {
	_, err := s.board.Apply(moves)
	return slidingCase{s.board, moves}, err == nil
}

// inOrder yields the case with its tiles in order round the blank, unless they are.
func (s slidingCase) inOrder(yield func(randomCase) bool) {
	tiles := s.board.Tiles()
	blank := slices.Index(tiles, 0)
	slices.Sort(tiles)
	board, err := puzzle.FromTiles(s.board.Rows(), s.board.Cols(), slices.Insert(tiles[1:], blank, 0))
	if err == nil && !board.Equal(s.board) {
		yield(slidingCase{board, s.moves})
	}
}
