package exercise

import (
	"context"
	"slices"
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Outline is what a file shows of itself without being run.
type Outline struct {
	Names      []string // that its top level defines
	IsExercise bool
	Title      string // of an exercise
}

// ReadOutline outlines a script, as far as it parses.
func ReadOutline(script string) Outline {
	file, _ := lang.ParsePartial(&diag.Source{Text: script}) // marking reports its errors
	outline := Outline{Names: declaredBy(file.Stmts)}
	if header := file.Header(); header != nil {
		outline = Outline{IsExercise: true, Title: prose(header.Title)} // its names are those of its tests' helpers
	}
	return outline
}

// declaredBy returns the names that statements declare, but for those that every script has.
func declaredBy(stmts []ast.Stmt) (names []string) {
	seen := map[string]bool{"board": true, "solution": true}
	for _, name := range resolve.Declared(stmts) {
		if !seen[name.Text] {
			seen[name.Text], names = true, append(names, name.Text)
		}
	}
	return names
}

// notAnAnswer says so if a submission is an exercise or a handout.
func notAnAnswer(submission *ast.File) msg.Message {
	switch header := submission.Header(); {
	case header == nil:
		return msg.Message{}
	case header.Model != nil:
		return msg.New("this is an exercise's own file, with its model, and not an answer; nothing inside `exercise { }` is run")
	}
	return msg.New("this is a handout, not an answer: nothing inside `exercise { }` is run, so hand in the file that `grid learn` made")
}

// findScratch tells whether a submission that cannot run would earn marks without
// the top-level statements at which it fails: those with which the learner tried it out.
// The learner reads this, so no hidden test has a say in it.
func (e *Exercise) findScratch(ctx context.Context, submission *ast.File, result Result, options Options) (msg.Message, error) {
	const mostRounds = 5
	rest := &ast.File{Source: submission.Source, Stmts: slices.Clone(submission.Stmts)}
	visible := e.withoutHiddenTests()
	var lines []int
	for round := 0; result.Fault != nil; round++ {
		before := len(rest.Stmts)
		rest.Stmts = slices.DeleteFunc(rest.Stmts, func(stmt ast.Stmt) bool {
			if !blames(result.Fault, stmt) || e.isPartOfAnswer(stmt) {
				return false
			}
			line, _ := stmt.Span().Position()
			lines = append(lines, line)
			return true
		})
		if len(rest.Stmts) == before || round == mostRounds {
			return msg.Message{}, nil
		}
		var err error
		if result, err = visible.mark(ctx, rest, options); err != nil {
			return msg.Message{}, err
		}
	}
	// Where the top level itself is the answer, a line of it is scratch only if all is well without it.
	if len(lines) == 0 || result.Score() == 0 && visible.Total > 0 || len(e.Names) == 0 && (!result.AllPassed() || visible.Total == 0) {
		return msg.Message{}, nil
	}
	slices.Sort(lines)
	var numbers []string
	for _, line := range slices.Compact(lines) {
		numbers = append(numbers, strconv.Itoa(line))
	}
	place := msg.Plural(len(numbers), "line %s", "lines %s", msg.And(numbers))
	if len(visible.Tests) < len(e.Tests) {
		return msg.New("remove the scratch code at %s: it stops every test", place), nil
	}
	return msg.New("remove the scratch code at %s: it stops every test, and without it the answer scores %v of %d", place, result.Score(), e.Total), nil
}

func (e *Exercise) isPartOfAnswer(stmt ast.Stmt) bool {
	return slices.ContainsFunc(declaredBy([]ast.Stmt{stmt}), func(name string) bool { return slices.Contains(e.Names, name) })
}

// blames reports whether an error lies in a top-level statement, or in a call that it made.
func blames(fault error, stmt ast.Stmt) bool {
	return slices.ContainsFunc(diag.All(fault), func(d *diag.Diagnostic) bool {
		place, around := d.Span, stmt.Span()
		if len(d.Calls) > 0 {
			place = d.Calls[len(d.Calls)-1].Site
		}
		return place.Source == around.Source && around.Start <= place.Start && place.Start < place.End && place.End <= around.End
	})
}
