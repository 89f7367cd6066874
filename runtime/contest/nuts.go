package contest

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
)

const (
	nutsLetters          = ".#LHXlhx"
	nutsFormat  msg.Text = "each case of a nuts contest file has the number of rows, the number of columns, and then the rows"
)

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
