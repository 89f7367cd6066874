package repl

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
)

// wordsAfter says what may follow how a statement begins. In a beginning, _ is
// an expression. A word that ends in a space must be followed by more; operand
// says that an expression may come instead. A test holds the table to the parser.
var wordsAfter = [...]struct {
	beginnings []string
	words      []string
	operand    bool
}{
	{[]string{"grid"}, []string{"robots ", "nuts ", "puzzle "}, true},
	{[]string{"grid robots", "grid nuts", "grid puzzle"}, []string{"from "}, true},
	{[]string{"grid _", "grid robots _", "grid nuts _", "grid puzzle _"}, []string{"x "}, false},
	{[]string{"load"}, []string{"robots ", "nuts ", "puzzle "}, false},
	{[]string{"place"}, []string{"robot ", "nut ", "wall ", "larry "}, false},
	{[]string{"place robot", "place robots"}, []string{"U ", "D ", "L ", "R "}, true},
	{[]string{"place robot _", "place robots _", "place nut", "place nuts", "place wall", "place walls",
		"place larry", "remove"}, []string{"at "}, false},
	{[]string{"scatter _"}, []string{"robots", "nuts", "walls"}, false},
	{[]string{"trace", "watch"}, []string{"step ", "apply "}, false},
	{[]string{"apply", "trace apply", "watch apply"}, []string{"moves "}, false},
	{[]string{"apply moves", "trace apply moves", "watch apply moves"}, []string{"solution", "U ", "D ", "L ", "R "}, true},
	{[]string{"solve"}, []string{"nuts ", "puzzle ", "on ", "to ", "within "}, false},
	{[]string{"solve nuts"}, []string{"on ", "within "}, false},
	{[]string{"solve puzzle"}, []string{"on ", "to ", "within "}, false},
	{[]string{"solve on _", "solve puzzle on _"}, []string{"to ", "within "}, false},
	{[]string{"solve nuts on _", "solve to _", "solve puzzle to _", "solve on _ to _", "solve puzzle on _ to _"},
		[]string{"within "}, false},
	{[]string{"for _"}, []string{"in "}, false},
	{[]string{"test _"}, []string{"worth ", "hidden "}, false},
	{[]string{"test _ worth _"}, []string{"hidden "}, false},
	{[]string{"else"}, []string{"if "}, false},
	{[]string{"let", "fn", "for"}, nil, false},
}

// nextWords returns the language's words that may follow the start of a
// statement, and whether an expression may. Grid, load and solve are
// expressions too, so the beginning that counts is the latest.
func nextWords(statement []token) (words []string, operand bool) {
	shape := shapeOf(statement)
	for start := range shape {
		beginning := strings.Join(shape[start:], " ")
		for _, row := range wordsAfter {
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
