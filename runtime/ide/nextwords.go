package ide

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp"
)

// followers says what may follow how a statement begins. A word that ends in a space
// must be followed by more; operand says that an expression may come instead.
type followers struct {
	words   []string
	operand bool
}

func only(words ...string) followers      { return followers{words, false} }
func orOperand(words ...string) followers { return followers{words, true} }

// wordsAfter returns the followers of every beginning, in which _ is an expression. A test holds them to the parser.
func wordsAfter(worlds []interp.World) map[string]followers {
	after := map[string]followers{
		"let": {}, "fn": {}, "for": {}, "for _": only("in "), "remove": only("at "), "grid _": only("x "),
		"trace": only("step ", "apply "), "watch": only("step ", "apply "),
		"test _": only("worth ", "hidden "), "test _ worth _": only("hidden "),
		"by": only(ast.Methods()...),
	}
	for _, method := range ast.Methods() {
		after["by "+method] = only("within ")
	}
	for _, apply := range []string{"apply", "trace apply", "watch apply"} {
		after[apply], after[apply+" moves"] = only("moves "), orOperand("solution", "U ", "D ", "L ", "R ")
	}
	var kinds, solvable, things, plurals []string
	for _, w := range worlds {
		name := strings.ToLower(w.Name) // as shapeOf has it
		kinds, after["grid "+name], after["grid "+name+" _"] = append(kinds, w.Name+" "), orOperand("from "), only("x ")
		if w.Solves {
			solvable = append(solvable, w.Name+" ")
			addSolve(after, "solve "+name, w)
		}
	}
	for _, thing := range thingsOf(worlds) {
		names := []string{thing.Name}
		if things = append(things, thing.Name+" "); !thing.Single {
			plurals, names = append(plurals, thing.Name+"s"), append(names, thing.Name+"s")
		}
		for _, name := range names {
			if after["place "+name] = only("at "); thing.Faces {
				after["place "+name], after["place "+name+" _"] = orOperand("U ", "D ", "L ", "R "), only("at ")
			}
		}
	}
	addSolve(after, "solve", interp.World{Declared: true, TakesGoal: true})
	after["solve"] = only(append(solvable, after["solve"].words...)...)
	after["grid"], after["load"], after["place"], after["scatter _"] = orOperand(kinds...), only(kinds...), only(things...), only(plurals...)
	return after
}

// addSolve adds the parts that a world's solve takes, which come in one order.
func addSolve(after map[string]followers, start string, w interp.World) {
	last := []string{"within "}
	if w.TakesGoal {
		if w.Declared {
			last = []string{"by ", "within "}
		}
		after[start+" to _"], after[start+" on _ to _"] = only(last...), only(last...)
		last = append([]string{"to "}, last...)
	}
	after[start], after[start+" on _"] = only(append([]string{"on "}, last...)...), only(last...)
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

// nextWords returns the language's words that may follow the start of a
// statement, and whether an expression may. Grid, load and solve are
// expressions too, so the beginning that counts is the latest.
func nextWords(statement []token, worlds []interp.World) (words []string, operand bool) {
	shape, after := shapeOf(statement, worlds), wordsAfter(worlds)
	for start := range shape {
		if next, ok := after[strings.Join(shape[start:], " ")]; ok {
			return next.words, next.operand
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
