package repl

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
)

// followers says what may follow how a statement begins. In a beginning, _ is
// an expression. A word that ends in a space must be followed by more; operand
// says that an expression may come instead. A test holds them to the parser.
type followers struct {
	beginnings []string
	words      []string
	operand    bool
}

// wordsAfter returns the followers of every statement.
func wordsAfter() []followers {
	return append(worldWordsAfter(), []followers{
		{[]string{"remove"}, []string{"at "}, false},
		{[]string{"trace", "watch"}, []string{"step ", "apply "}, false},
		{[]string{"apply", "trace apply", "watch apply"}, []string{"moves "}, false},
		{[]string{"apply moves", "trace apply moves", "watch apply moves"}, []string{"solution", "U ", "D ", "L ", "R "}, true},
		{[]string{"solve on _"}, []string{"to ", "within "}, false},
		{[]string{"solve to _", "solve on _ to _"}, []string{"within "}, false},
		{[]string{"for _"}, []string{"in "}, false},
		{[]string{"test _"}, []string{"worth ", "hidden "}, false},
		{[]string{"test _ worth _"}, []string{"hidden "}, false},
		{[]string{"else"}, []string{"if "}, false},
		{[]string{"let", "fn", "for"}, nil, false},
	}...)
}

// nextWords returns the language's words that may follow the start of a
// statement, and whether an expression may. Grid, load and solve are
// expressions too, so the beginning that counts is the latest.
func nextWords(statement []token) (words []string, operand bool) {
	shape, rows := shapeOf(statement), wordsAfter()
	for start := range shape {
		beginning := strings.Join(shape[start:], " ")
		for _, row := range rows {
			if slices.Contains(row.beginnings, beginning) {
				return row.words, row.operand
			}
		}
	}
	switch last := statement[len(statement)-1]; {
	case last.is("}"):
		return []string{"else "}, false
	case shape[len(shape)-1] == "_":
		return []string{"and ", "or ", "in ", "not "}, false
	}
	return nil, true
}

// shapeOf returns a statement's own words in lower case, with _ for each
// expression among them, or ... for one that is not finished.
func shapeOf(statement []token) []string {
	var shape []string
	for _, t := range statement {
		item := "_"
		switch {
		case t.Class == lang.Keyword && !t.is("true", "false", "none", "and", "or", "not"):
			shape = append(shape, strings.ToLower(t.text))
			continue
		case t.Class == lang.Punctuation && !t.closes(), t.is("and", "or", "not"):
			item = "..."
		}
		if last := len(shape) - 1; last >= 0 && (shape[last] == "_" || shape[last] == "...") {
			shape = shape[:last]
		}
		shape = append(shape, item)
	}
	return shape
}
