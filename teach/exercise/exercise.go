// Package exercise reads exercise files, marks submissions against them, and
// makes their handouts. The interpreter does the sandboxing; this package decides
// what of the outcome a learner may see, and puts it into words.
package exercise

import (
	"errors"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// ErrNoHeader is the cause of the error for a script that is no exercise.
var ErrNoHeader = errors.New("the script has no exercise header")

// maxTotal keeps every score exact in a spreadsheet and in JSON.
const maxTotal = 1_000_000_000

// Exercise is a parsed exercise file. It is safe for concurrent use.
type Exercise struct {
	Title, Task, Debrief string // without the indentation that they have in the file
	Hints                []string
	Forbid               []string
	Require              [][]string // the answer must use a word of each list
	Limit                int64      // the greatest Length of an answer, or 0
	Names                []string   // those that the starter defines, which the tests take from an answer
	Tests                []*ast.Test
	Total                int64 // what the tests are worth together

	file   *ast.File
	header *ast.Exercise
}

// Parse reads an exercise.
func Parse(source *diag.Source) (*Exercise, error) {
	file, err := lang.Parse(source)
	if err != nil {
		return nil, err
	}
	return New(file)
}

// New is Parse for a script that is parsed already.
func New(file *ast.File) (*Exercise, error) {
	e := &Exercise{file: file, header: file.Header()}
	for _, stmt := range file.Stmts {
		if test, ok := stmt.(*ast.Test); ok {
			e.Tests = append(e.Tests, test)
		}
	}
	if e.header == nil {
		return nil, diag.New(diag.Span{}, "%s is not an exercise", file.Source.Name).Because(ErrNoHeader).
			WithHint(`an exercise has a header, exercise "Title" { ... }; see grid doc exercise`)
	}
	for _, test := range e.Tests {
		if test.Worth > maxTotal-e.Total {
			return nil, diag.New(test.Name.Span(), "an exercise's tests can be worth at most %d together", maxTotal)
		}
		e.Total += test.Worth
	}
	e.Title, e.Task, e.Debrief = prose(e.header.Title), prose(e.header.Task), prose(e.header.Debrief)
	for _, hint := range e.header.Hints {
		e.Hints = append(e.Hints, prose(hint))
	}
	for _, word := range e.header.Forbid {
		e.Forbid = append(e.Forbid, word.Text)
	}
	if e.header.Limit != nil {
		e.Limit = e.header.Limit.Value
	}
	if e.header.Starter != nil {
		e.Names = declaredBy(e.header.Starter.Stmts)
	}
	for _, line := range e.header.Require {
		var words []string
		for _, word := range line {
			words = append(words, word.Text)
		}
		e.Require = append(e.Require, words)
	}
	return e, nil
}

// Source returns the exercise's file.
func (e *Exercise) Source() *diag.Source { return e.file.Source }

// Starter returns the text of the starter, as a script of its own.
func (e *Exercise) Starter() string { return script(e.header.Starter) }

// Model returns the text of the model answer, or "" if there is none.
func (e *Exercise) Model() string { return script(e.header.Model) }

func prose(s *ast.String) string {
	if s == nil {
		return ""
	}
	return dedent(s.Value, func(int) bool { return false })
}

// script returns what stands between a block's braces. The lines of a string
// keep their indentation, which is part of its value.
func script(block *ast.Block) string {
	if block == nil {
		return ""
	}
	var literals []diag.Span
	for s := range ast.All[*ast.String](block) {
		literals = append(literals, s.Span())
	}
	start := block.Start + len("{")
	code := dedent(block.Source.Text[start:block.End-len("}")], func(offset int) bool {
		return slices.ContainsFunc(literals, func(s diag.Span) bool { return s.Start < start+offset && start+offset < s.End })
	})
	if code == "" {
		return ""
	}
	return code + "\n"
}

// dedent takes off the indentation that the lines share, and the empty lines
// around them. The first line follows a quote or a brace, so it has no say.
// Fixed says that the line which starts at an offset must stay as it is.
func dedent(text string, fixed func(offset int) bool) string {
	const blanks = " \t\u00a0"
	lines := strings.Split(text, "\n")
	var movable []int
	margin, offset := len(text), len(lines[0])+1
	for i := 1; i < len(lines); i++ {
		if !fixed(offset) {
			movable = append(movable, i)
			if body := strings.TrimLeft(lines[i], blanks); body != "" {
				margin = min(margin, len([]rune(lines[i][:len(lines[i])-len(body)])))
			}
		}
		offset += len(lines[i]) + 1
	}
	for _, i := range movable {
		body := strings.TrimLeft(lines[i], blanks)
		if indent := []rune(lines[i][:len(lines[i])-len(body)]); body != "" {
			body = string(indent[margin:]) + body
		}
		lines[i] = body
	}
	lines[0] = strings.TrimLeft(lines[0], blanks)
	return strings.TrimRight(strings.TrimLeft(strings.Join(lines, "\n"), "\n"), blanks+"\n")
}
