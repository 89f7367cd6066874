package ide

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp"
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
func wordsAfter(worlds []interp.World) []followers {
	anyWorld := solveWordsAfter("solve", interp.World{Declared: true, TakesGoal: true})[1:] // after solve alone, kinds may come too
	return slices.Concat(worldWordsAfter(worlds), anyWorld, methodWordsAfter(), []followers{
		{[]string{"remove"}, []string{"at "}, false},
		{[]string{"trace", "watch"}, []string{"step ", "apply "}, false},
		{[]string{"apply", "trace apply", "watch apply"}, []string{"moves "}, false},
		{[]string{"apply moves", "trace apply moves", "watch apply moves"}, []string{"solution", "U ", "D ", "L ", "R "}, true},
		{[]string{"for _"}, []string{"in "}, false},
		{[]string{"test _"}, []string{"worth ", "hidden "}, false},
		{[]string{"test _ worth _"}, []string{"hidden "}, false},
		{[]string{"let", "fn", "for"}, nil, false},
	})
}

// methodWordsAfter returns the followers of solve ... by, whatever has come before that.
func methodWordsAfter() []followers {
	rows := []followers{{[]string{"by"}, ast.Methods(), false}}
	for _, method := range ast.Methods() {
		rows = append(rows, followers{[]string{"by " + method}, []string{"within "}, false})
	}
	return rows
}

// worldWordsAfter returns the followers that name a world or its things.
func worldWordsAfter(worlds []interp.World) []followers {
	var rows []followers
	var kinds, solvable, things, plurals []string
	for _, w := range worlds {
		name := strings.ToLower(w.Name) // as shapeOf has it
		kinds = append(kinds, w.Name+" ")
		rows = append(rows, followers{[]string{"grid " + name}, []string{"from "}, true}, followers{[]string{"grid " + name + " _"}, []string{"x "}, false})
		if w.Solves {
			solvable, rows = append(solvable, w.Name+" "), append(rows, solveWordsAfter("solve "+name, w)...)
		}
	}
	for _, thing := range thingsOf(worlds) {
		things, rows = append(things, thing.Name+" "), append(rows, placeWordsAfter(thing.Name, thing.Faces)...)
		if !thing.Single {
			plurals, rows = append(plurals, thing.Name+"s"), append(rows, placeWordsAfter(thing.Name+"s", thing.Faces)...)
		}
	}
	return append(rows, []followers{
		{[]string{"grid"}, kinds, true},
		{[]string{"grid _"}, []string{"x "}, false},
		{[]string{"load"}, kinds, false},
		{[]string{"place"}, things, false},
		{[]string{"scatter _"}, plurals, false},
		{[]string{"solve"}, append(solvable, "on ", "to ", "by ", "within "), false},
	}...)
}

// thingsOf returns each thing once. Those that a world is about come first, then
// those that several worlds share, and last those of which a board has only one.
func thingsOf(worlds []interp.World) (things []interp.Thing) {
	rank := map[interp.Thing]int{}
	for _, w := range worlds {
		for _, thing := range w.Things {
			if rank[thing]++; rank[thing] == 1 {
				things = append(things, thing)
			}
			if thing.Single {
				rank[thing] += len(worlds)
			}
		}
	}
	slices.SortStableFunc(things, func(a, b interp.Thing) int { return rank[a] - rank[b] })
	return things
}

func solveWordsAfter(start string, w interp.World) []followers {
	last := []string{"within "}
	if w.Declared {
		last = []string{"by ", "within "}
	}
	if !w.TakesGoal {
		return []followers{{[]string{start}, []string{"on ", "within "}, false}, {[]string{start + " on _"}, []string{"within "}, false}}
	}
	return []followers{
		{[]string{start}, append([]string{"on ", "to "}, last...), false},
		{[]string{start + " on _"}, append([]string{"to "}, last...), false},
		{[]string{start + " to _", start + " on _ to _"}, last, false},
	}
}

func placeWordsAfter(thing string, faces bool) []followers {
	if !faces {
		return []followers{{[]string{"place " + thing}, []string{"at "}, false}}
	}
	return []followers{
		{[]string{"place " + thing}, []string{"U ", "D ", "L ", "R "}, true},
		{[]string{"place " + thing + " _"}, []string{"at "}, false},
	}
}

// nextWords returns the language's words that may follow the start of a
// statement, and whether an expression may. Grid, load and solve are
// expressions too, so the beginning that counts is the latest.
func nextWords(statement []token, worlds []interp.World) (words []string, operand bool) {
	shape, rows := shapeOf(statement, worlds), wordsAfter(worlds)
	for start := range shape {
		beginning := strings.Join(shape[start:], " ")
		for _, row := range rows {
			if slices.Contains(row.beginnings, beginning) {
				return row.words, row.operand
			}
		}
	}
	switch last := statement[len(statement)-1]; {
	case last.is("}") && statement[0].is("if"):
		return []string{"else "}, false
	case last.is("else") && statement[0].is("if") && statement[len(statement)-2].is("}"):
		return []string{"if "}, false
	case shape[len(shape)-1] == "_":
		return []string{"and ", "or ", "in ", "not ", "if ", "else ", "for "}, false
	}
	return nil, true
}

// shapeOf returns a statement's own words in lower case, with _ for each
// expression among them, or ... for one that is not finished.
func shapeOf(statement []token, worlds []interp.World) []string {
	var shape []string
	for i, t := range statement {
		// Until something follows it, the scanner cannot tell a kind from a variable.
		isKind := i > 0 && statement[i-1].is("grid") && slices.ContainsFunc(worlds, func(w interp.World) bool { return w.Name == t.text })
		isKind = isKind || i > 0 && statement[i-1].is("solve") && t.text == "by"
		item := "_"
		switch {
		case isKind, t.Class == lang.Keyword && !t.is("true", "false", "none", "and", "or", "not"):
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
