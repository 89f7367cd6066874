package contest

import (
	"cmp"
	"context"
	"io"
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/robots"
)

const (
	robotsLetters          = ".UDLRXudlrx"
	robotsFormat  msg.Text = "a robots contest file has the size n, the number of steps, and then n rows of n cells"
)

func robotsReader(source *diag.Source) caseReader[robots.Board] {
	r := newLetterReader(newScanner(source, robotsFormat), robotsLetters, robots.Parse)
	return caseReader[robots.Board]{scanner: r.scanner, next: func() (c Case[robots.Board], err error) {
		n, size, err := r.side("the size")
		if err != nil {
			return c, err
		}
		if c.Steps, _, err = r.number("the number of steps", r.letters); err != nil {
			return c, err
		}
		c.Board, err = r.board(size, n, n)
		return c, err
	}}
}

// Robots reads the files of robots boards. A file has at least one case.
var Robots = lettersFormat(robotsReader, robots.Parse, false)

func judgeRobots(ctx context.Context, input *diag.Source, out io.Writer, report func(error)) error {
	var answers []string
	for c, err := range robotsReader(input).cases() {
		if err == nil {
			c.Board, err = c.Board.After(ctx, c.Steps, nil)
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		answers = append(answers, strconv.Itoa(c.Board.Count()), c.Board.String())
	}
	return writeLines(out, answers)
}
