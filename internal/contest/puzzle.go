package contest

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// moveLetters holds the directions in their order, in both cases.
	moveLetters  = "UDLRudlr"
	endLetters   = "Ee"
	puzzleLayout = "a puzzle contest file has the tiles of a square, with 0 for the blank, then the moves (U, D, L or R), and then E"

	// mostWarnings is how many skipped moves are named one by one.
	mostWarnings = 20
)

// A puzzleCase is a Case that knows where its moves start.
type puzzleCase struct {
	Case[puzzle.Board]
	movesAt scanner
}

// ReadPuzzle returns the one case of a puzzle contest file.
func ReadPuzzle(source *diag.Source) ([]Case[puzzle.Board], error) {
	c, err := readPuzzleCase(newScanner(source, puzzleLayout))
	if err != nil {
		return nil, err
	}
	return []Case[puzzle.Board]{c.Case}, nil
}

func readPuzzleCase(s *scanner) (c puzzleCase, err error) {
	lines, err := s.tileLines()
	if err != nil {
		return c, err
	}
	if c.Board, err = s.square(lines); err != nil {
		return c, err
	}
	c.movesAt = *s
	for d, ok := s.move(); ok; d, ok = s.move() {
		c.Moves = append(c.Moves, d)
	}
	switch {
	case s.atEnd():
		return c, s.fault(s.here(), "the input ends without the E that closes the moves")
	case !s.atOneOf(endLetters):
		name, size := text.DescribeFirst(s.text[s.pos:])
		return c, s.fault(extent{s.pos, s.pos + size}, "%s is not a move", name)
	}
	s.pos++
	return c, s.finish("the E")
}

func (s *scanner) atOneOf(letters string) bool {
	return !s.atEnd() && strings.IndexByte(letters, s.text[s.pos]) >= 0
}

// move reads the next move, if one comes next.
func (s *scanner) move() (world.Dir, bool) {
	s.skip(func(r rune) bool { return r == ',' || isBlank(r) })
	if !s.atOneOf(moveLetters) {
		return 0, false
	}
	s.pos++
	return world.Dir(strings.IndexByte(moveLetters, s.text[s.pos-1]) % 4), true
}

func judgePuzzle(ctx context.Context, input *diag.Source, out io.Writer, report func(error)) error {
	c, err := readPuzzleCase(newScanner(input, puzzleLayout))
	if err != nil {
		return err
	}
	board, err := c.Board.Apply(c.legalMoves(report))
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return err
	}
	return writeLines(out, tileRows(board.Tiles(), board.Cols()))
}

// legalMoves returns the moves that keep the blank on the board, and warns of the others.
func (c puzzleCase) legalMoves(report func(error)) []world.Dir {
	s, blank := c.movesAt, c.Board.Blank()
	legal := make([]world.Dir, 0, len(c.Moves))
	var unnamed diag.Span
	for i, d := range c.Moves {
		s.move()
		if next := blank.Next(d); next.In(c.Board.Rows(), c.Board.Cols()) {
			legal, blank = append(legal, d), next
			continue
		}
		switch at, skipped := s.span(extent{s.pos - 1, s.pos}), i+1-len(legal); {
		case skipped <= mostWarnings:
			message := fmt.Sprintf("move %d (%v) is skipped: from %v the blank would leave the board", i+1, d, blank)
			report(&diag.Diagnostic{Span: at, Message: message, Warning: true})
		case skipped == mostWarnings+1:
			unnamed = at
		}
	}
	if rest := len(c.Moves) - len(legal) - mostWarnings; rest > 0 {
		message := fmt.Sprintf("from here on there %s that would leave the board, also skipped", thereAre(rest, "more move"))
		report(&diag.Diagnostic{Span: unnamed, Message: message, Warning: true})
	}
	return legal
}

// tileRows returns tiles in rows as the contest writes them, one space apart.
func tileRows(tiles []int, cols int) string {
	var rows []byte
	for i, tile := range tiles {
		separator := byte(' ')
		if (i+1)%cols == 0 {
			separator = '\n'
		}
		rows = append(strconv.AppendInt(rows, int64(tile), 10), separator)
	}
	return string(rows[:len(rows)-1])
}
