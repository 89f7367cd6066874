package contest

import (
	"cmp"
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
	puzzleFormat = "a puzzle contest file has the tiles of a square, with 0 for the blank, then the moves (U, D, L or R), and then E"

	// maxWarnings is how many skipped moves are named one by one.
	maxWarnings = 20
)

func puzzleReader(s *scanner) caseReader[puzzle.Board] {
	return caseReader[puzzle.Board]{scanner: s, next: s.puzzleCase, starters: blankLetters}
}

func (s *scanner) puzzleCase() (c Case[puzzle.Board], err error) {
	lines, err := s.tileLines()
	if err != nil {
		return c, err
	}
	if c.Board, err = s.square(lines); err != nil {
		return c, err
	}
	c.at.start = s.pos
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
	c.at.end = s.pos
	return c, nil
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
	var answers []string
	skipped := skippedMoves{source: input}
	for c, err := range puzzleReader(newScanner(input, puzzleFormat)).cases() {
		if err == nil {
			c.Board, err = c.Board.Apply(skipped.takeFrom(c))
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		answers = append(answers, tileRows(c.Board.Tiles(), c.Board.Cols()))
	}
	if rest := skipped.count - maxWarnings; rest > 0 {
		skipped.warnings[maxWarnings].Message = fmt.Sprintf("from here on there %s that would leave the board, also skipped", thereAre(rest, "more move"))
	}
	for _, warning := range skipped.warnings {
		report(warning)
	}
	return writeLines(out, answers)
}

// skippedMoves gathers the moves of a file that lead off the board.
type skippedMoves struct {
	source   *diag.Source
	count    int
	warnings []*diag.Diagnostic // at most one more than maxWarnings
}

// takeFrom returns the moves of a case that keep the blank on the board.
func (m *skippedMoves) takeFrom(c Case[puzzle.Board]) []world.Dir {
	s := scanner{source: m.source, text: m.source.Text, pos: c.at.start}
	legal, blank := make([]world.Dir, 0, len(c.Moves)), c.Board.Blank()
	for i, d := range c.Moves {
		s.move()
		if next := blank.Next(d); next.In(c.Board.Rows(), c.Board.Cols()) {
			legal, blank = append(legal, d), next
		} else if m.count++; m.count <= maxWarnings+1 {
			message := fmt.Sprintf("move %d (%v) is skipped: from %v the blank would leave the board", i+1, d, blank)
			m.warnings = append(m.warnings, &diag.Diagnostic{Span: s.span(extent{s.pos - 1, s.pos}), Message: message, Warning: true})
		}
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
