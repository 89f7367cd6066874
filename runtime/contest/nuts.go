package contest

import (
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
)

const (
	nutsLetters = ".#LHXlhx"
	nutsLayout  = "each case of a nuts contest file has the number of rows, the number of columns, and then the rows"
)

func nutsReader(source *diag.Source) caseReader[nuts.Board] {
	r := newLetterReader(newScanner(source, nutsLayout), nutsLetters, nuts.Parse)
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
			return c, &diag.Diagnostic{Span: r.span(c.at), Message: "this case has no Larry", Hint: "write L on the cell where Larry lives"}
		}
		return c, nil
	}}
}

// ReadNuts returns every case of a nuts contest file. An empty file has none.
func ReadNuts(source *diag.Source) ([]Case[nuts.Board], error) {
	if r := nutsReader(source); r.more() {
		return r.collect()
	}
	return nil, nil
}

// LoadNuts returns the board of a bare picture, or of a contest file's first case.
func LoadNuts(source *diag.Source) (nuts.Board, error) { return nutsReader(source).load(nuts.Parse) }
