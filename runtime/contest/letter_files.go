package contest

import (
	"cmp"
	"context"
	"io"
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/robots"
)

// This file has the two contests whose boards are letters. The nuts' judge has a file of its own.

const (
	nutsLetters            = ".#LHXlhx"
	nutsFormat    msg.Text = "each case of a nuts contest file has the number of rows, the number of columns, and then the rows"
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

func nutsReader(source *diag.Source) caseReader[nuts.Board] {
	r := newLetterReader(newScanner(source, nutsFormat), nutsLetters, nuts.Parse)
	return caseReader[nuts.Board]{scanner: r.scanner, next: func() (c Case[nuts.Board], err error) {
		rows, first, err := r.side("the number of rows")
		if err != nil {
			return c, err
		}
		cols, second, err := r.side("the number of columns")
		if err != nil {
			return c, err
		}
		c.at = extent{first.start, second.end}
		if c.Board, err = r.board(c.at, rows, cols); err != nil {
			return c, err
		}
		if _, ok := c.Board.Larry(); !ok {
			return c, diag.New(r.span(c.at), "this case has no Larry").WithHint("write L on the cell where Larry lives")
		}
		return c, nil
	}}
}

// Nuts reads the files of nuts boards. An empty file has no cases.
var Nuts = lettersFormat(nutsReader, nuts.Parse, true)
