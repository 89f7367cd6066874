package contest

import (
	"context"
	"fmt"
	"io"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/robots"
)

const (
	robotsLetters = ".UDLRXudlrx"
	robotsLayout  = "a robots contest file has the size n, the number of steps, and then n rows of n cells"
)

// ReadRobots returns the one case of a robots contest file.
func ReadRobots(source *diag.Source) ([]Case[robots.Board], error) {
	r := newLetterReader(newScanner(source, robotsLayout), robotsLetters, robots.Parse)
	n, size, err := r.side("the size")
	if err != nil {
		return nil, err
	}
	steps, _, err := r.number("the number of steps", r.letters)
	if err != nil {
		return nil, err
	}
	board, err := r.board(size, n, n)
	if err == nil {
		err = r.finish("the board's last row")
	}
	if err != nil {
		return nil, err
	}
	return []Case[robots.Board]{{Board: board, Steps: steps}}, nil
}

// LoadRobots returns the board of a bare picture or of a contest file.
func LoadRobots(source *diag.Source) (robots.Board, error) {
	if s := newScanner(source, robotsLayout); !s.more() || !s.atDigit() {
		return parseAll(s, robots.Parse)
	}
	return firstBoard(ReadRobots(source))
}

func firstBoard[B any](cases []Case[B], err error) (board B, _ error) {
	if err != nil {
		return board, err
	}
	return cases[0].Board, nil
}

func judgeRobots(ctx context.Context, input *diag.Source, out io.Writer, _ func(error)) error {
	cases, err := ReadRobots(input)
	if err != nil {
		return err
	}
	board, err := cases[0].Board.After(ctx, cases[0].Steps, nil)
	if err != nil {
		return err
	}
	return writeLines(out, fmt.Sprint(board.Count()), board.String())
}

// writeLines ends each part with a line end. It does not join them, as one may be large.
func writeLines(out io.Writer, parts ...string) error {
	for _, part := range parts {
		if _, err := io.WriteString(out, part); err != nil {
			return err
		}
		if _, err := io.WriteString(out, "\n"); err != nil {
			return err
		}
	}
	return nil
}
