package main

import (
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/grade"
)

// readRoster reads the sheet that --into names, and finds its column.
func (g *grading) readRoster() (roster *grade.Roster, column int, err error) {
	data, err := safefile.ReadBytes(&g.guard, g.into, grade.RosterLimit)
	if err != nil {
		return nil, 0, safefile.CannotRead(g.into, err)
	}
	if roster, err = grade.ReadRoster(g.into, data); err == nil {
		column, err = roster.Column(g.column)
	}
	return roster, column, err
}

// fill returns a roster with the totals in it, and lists whoever is left out.
func (g *grading) fill(book *grade.Gradebook, roster *grade.Roster, column int) ([]byte, error) {
	filled, err := book.Fill(roster, column)
	if err != nil {
		return nil, err
	}
	g.tell(msg.Plural(filled.Count, "%d total, out of %d, goes into the sheet", "%d totals, out of %d, go into the sheet", filled.Count, book.MaxTotal))
	if n := filled.Replaced; n > 0 {
		g.tell(msg.Plural(n, "%d of them takes the place of what the column held", "%d of them take the place of what the column held", n))
	}
	list := func(heading msg.Text, names []string) {
		if len(names) > 0 {
			g.report(diag.Warn(diag.Span{}, heading).WithDetail(msg.Verbatim(strings.Join(names, "\n"))))
		}
	}
	list("these were marked, but no row of the sheet is surely theirs", filled.NotInSheet)
	list("these rows stay as they were, since no work is surely theirs", filled.NoWork)
	list("these rows stay as they were, since nothing says which of the student's answers to mark", filled.Undecided)
	return filled.Data, nil
}
