package contest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/internal/moveword"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	endLetters            = "Ee"
	puzzleFormat msg.Text = "a puzzle contest file has the tiles of a square, with 0 for the blank, then the moves (U, D, L or R), and then E"

	// maxWarnings is how many skipped moves are named one by one.
	maxWarnings = 20
)

func puzzleReader(s *scanner) caseReader[puzzle.Board] {
	// Counts may not make a file hold more moves than the largest one has letters.
	room := MaxFileSize
	return caseReader[puzzle.Board]{scanner: s, starters: blankLetters, next: func() (Case[puzzle.Board], error) {
		c, err := s.puzzleCase(room)
		room -= len(c.Moves)
		return c, err
	}}
}

// puzzleCase reads a board, at most so many moves, and the E.
func (s *scanner) puzzleCase(room int) (c Case[puzzle.Board], err error) {
	lines, err := s.tileLines()
	if err != nil {
		return c, err
	}
	if c.Board, err = s.square(lines); err != nil {
		return c, err
	}
	c.at.start = s.pos
	var lastMove extent
	for r, at := range s.runs {
		if len(c.Moves)+r.times > room {
			return c, s.fault(at, "the moves are past the limit of %d for a file", MaxFileSize)
		}
		c.Moves, lastMove = r.appendTo(c.Moves), at
	}
	switch {
	case s.atEnd():
		return c, s.fault(s.here(), "the input ends without the E that closes the moves")
	case s.atDigit() && s.pos == lastMove.end:
		return c, s.fault(s.here(), "the count after a move must be from 1 to %d", maxCount)
	case !s.atOneOf(endLetters):
		name, size := text.DescribeFirst(s.text[s.pos:])
		return c, s.fault(extent{s.pos, s.pos + size}, "%s is not a move", name)
	}
	s.pos++
	c.at.end = s.pos
	return c, nil
}

// runs yields the moves that come next, each with its place, and stops at whatever follows them.
func (s *scanner) runs(yield func(run, extent) bool) {
	for goesOn := true; goesOn; {
		s.skip(moveword.Separates)
		start := s.pos
		word := s.skip(func(r rune) bool { return !moveword.Separates(r) })
		read := readWord(word, world.Right, func(r run, at extent) bool {
			goesOn = yield(r, extent{start + at.start, start + at.end})
			return goesOn
		})
		s.pos, goesOn = start+read, goesOn && read == len(word) && word != ""
	}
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
		answers = append(answers, tileRows(c.Board))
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
	number := 0
	for r, at := range s.runs {
		for range r.times {
			number++
			if next := blank.Next(r.dir); next.In(c.Board.Rows(), c.Board.Cols()) {
				legal, blank = append(legal, r.dir), next
			} else if m.count++; m.count <= maxWarnings+1 {
				message := fmt.Sprintf("move %d (%v) is skipped: from %v the blank would leave the board", number, r.dir, blank)
				m.warnings = append(m.warnings, &diag.Diagnostic{Span: s.span(at), Message: message, Warning: true})
			}
		}
	}
	return legal
}

// tileRows returns a board's tiles in rows as the contest writes them, one space apart.
func tileRows(b puzzle.Board) string {
	var rows []byte
	for row := range slices.Chunk(b.Tiles(), b.Cols()) {
		for _, tile := range row {
			rows = append(strconv.AppendInt(rows, int64(tile), 10), ' ')
		}
		rows[len(rows)-1] = '\n'
	}
	return string(rows[:len(rows)-1])
}
