package advice

import (
	"strings"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/frozen"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

const cellHint = "a cell is (row, col), and several have commas between them"

// scenarioStatement explains the statements that have words of their own.
func scenarioStatement(m Mistake) *diag.Diagnostic {
	if isAny(m.first(), "trace", "watch") {
		if m.At == m.Start+1 {
			followers := "`step` or `apply moves`"
			if m.first().Is("watch") {
				followers = "`step`, `apply moves` or a block"
			}
			return m.here(m.word(m.Start)+" must be followed by "+followers,
				m.oneOf(m.At, []string{"step", "apply"}, "write "+m.first().Text+" step 4"))
		}
		m.Start++
	}
	if open := m.bracket(m.At); m.first().Is("apply") && m.token(open).Is("{") {
		return m.at(open, "moves need no braces", "write apply moves "+m.code(open+1, m.token(open).Match))
	}
	if open := m.token(m.Start + 1); m.first().Is("remove") && open.Is("(") && m.touching(m.Start) {
		return m.at(m.Start, "`remove` empties cells of the board, and is not a function",
			"for a list write pop(xs, index(xs, x)), and for a map or a set delete(m, key); for a cell, remove at (1, 2)")
	}
	if m.bracket(m.At) >= 0 || m.first().Kind != scan.Keyword {
		return nil
	}
	switch m.first().Text {
	case "place":
		return m.place()
	case "remove":
		if m.At == m.Start+1 {
			return m.here("`remove` must be followed by `at`", "write remove at (1, 2), which empties that cell whatever it holds")
		}
		return m.cells()
	case "scatter":
		return m.scatter()
	case "apply":
		return m.apply()
	case "expect":
		if m.unexpected().Kind == scan.String {
			return m.here("a comma is missing before the message", `write expect a == b, "message"`)
		}
	case "step", "shuffle":
		if named(m.unexpected(), "times", "steps", "moves") {
			return m.here(m.word(m.At)+" is not needed", "write just "+m.code(m.Start, m.At))
		}
	}
	return nil
}

// kinds returns the kinds that are keywords, or only those of them that can be solved.
func kinds(solvable bool) (names []string) {
	for _, kind := range frozen.Words.Kinds {
		if kind.Solvable || !solvable {
			names = append(names, kind.Name)
		}
	}
	return names
}

// namesThing reports whether t is a name that would be a thing after place.
func namesThing(t scan.Token) bool {
	_, listed := frozen.Words.Thing(strings.ToLower(t.Text))
	return listed && t.Kind == scan.Name
}

func (m Mistake) place() *diag.Diagnostic {
	thing := m.token(m.Start + 1)
	switch {
	case m.earlier("at") >= 0:
		return m.cells()
	case thing.Kind == scan.Number && m.unexpected().Kind == scan.Name:
		return m.at(m.Start+1, "`place` takes no count", "name each cell, as in place nuts at (0, 1), (2, 2); or write scatter 3 nuts")
	case thing.Kind == scan.Move:
		return m.here("`place` needs a thing, not "+m.word(m.At), "write place robot R at (1, 2), or on a plain board place \""+Clip(thing.Text)+"\" at (1, 2)")
	case m.At == m.Start+1:
		return m.here("`place` needs a thing, or a character in quotes", `write place robot R at (1, 2), place nut at (1, 2), or place "A" at (1, 2)`)
	}
	example, next := m.code(m.Start+1, m.Start+2), m.Start+2
	if listed, _ := frozen.Words.Thing(thing.Text); listed.Directed {
		example += " R"
		if t := m.token(next); !startsValue(t) || named(t, "at") || t.Is("(") {
			return m.at(next, "a "+listed.Name+" needs a direction before `at`: U, D, L or R", "write place "+example+" at (1, 2)")
		}
		if named(m.token(next), "facing") {
			return m.at(next, "`facing` is not needed", "write place "+example+" at (1, 2)")
		}
		example, next = m.code(m.Start+1, next+1), next+1
	} else if m.unexpected().Kind == scan.Move {
		return m.here(m.word(m.Start+1)+" takes no direction", "write place "+example+" at (1, 2)")
	}
	cell := "(1, 2)"
	if m.token(next).Is("(") {
		m.At, cell = next, m.code(next, m.End)
	}
	return m.here("`at` is missing before the cell", "write place "+example+" at "+cell)
}

// cells explains what follows at.
func (m Mistake) cells() *diag.Diagnostic {
	switch {
	case m.ended() && m.before().Is("at"):
		return m.here("a cell is missing after `at`", cellHint)
	case startsValue(m.unexpected()), m.unexpected().Is("and"):
		return m.here(m.word(m.At)+" cannot follow a cell", cellHint)
	}
	return nil
}

func (m Mistake) scatter() *diag.Diagnostic {
	const example = "write scatter 5 nuts"
	switch {
	case m.Start+1 == m.End, namesThing(m.token(m.Start + 1)):
		return m.at(m.Start+1, "`scatter` needs a count first", example)
	case m.wantsOperand() || m.before().Kind == scan.Word:
		return nil
	case namesThing(m.unexpected()):
		return m.here(m.word(m.At)+" cannot be scattered", "write place "+m.unexpected().Text+" at (1, 2)")
	}
	return m.here("`scatter` needs a thing, or a character in quotes, after the count", example+`, or scatter 5 "A"`)
}

func (m Mistake) apply() *diag.Diagnostic {
	const example = "write apply moves U L D"
	if m.At == m.Start+1 {
		hint := example
		if _, ok := m.nearest(m.At, "moves"); ok {
			hint = didYouMean("moves")
		} else if !m.ended() {
			hint = "write apply moves " + m.code(m.At, m.End)
		}
		return m.here("`apply` must be followed by `moves`", hint)
	}
	if m.At == m.Start+2 {
		return m.here("the moves are missing after `apply moves`", example)
	}
	if t := m.unexpected(); !startsValue(t) && !t.Is(",") {
		return nil
	}
	for i := m.Start + 2; i < m.End; i++ {
		t := m.token(i)
		switch move, english := asMove(t); {
		case t.Kind == scan.Move, t.Is(","):
		case t.Kind == scan.String:
			return m.at(i, "several moves are written without quotes, or as a list", example+`, or apply moves ["U", "L"]`)
		case english:
			return m.at(i, m.word(i)+" is not a move", "write "+move+"; the moves are U, D, L and R")
		case t.Kind == scan.Name && isMoves(t.Text) && t.Text != strings.ToUpper(t.Text):
			return m.at(i, "moves are written in capital letters", "write apply moves "+strings.ToUpper(m.code(m.Start+2, m.End)))
		case t.Kind == scan.Name && isMoves(t.Text):
			return m.at(i, "E closes the moves, so nothing can follow it", "move it to the end, or leave it out")
		default:
			return m.at(i, m.word(i)+" is not a move", "the moves are U, D, L and R; variables go in a list: apply moves [a, b]")
		}
	}
	return nil
}

// bareRow explains a row of a picture that stands outside any.
func bareRow(m Mistake) *diag.Diagnostic {
	line := m.line(m.At)
	letters := strings.Contains(line, "..") && strings.TrimSpace(line) != "..."
	tiles := m.first().Kind == scan.Number && m.unexpected().Kind == scan.Number
	if !letters && !tiles || !frozen.Words.LooksLikeRow(line) {
		return nil
	}
	return m.here("this looks like a row of a picture, but it is not inside one", "a picture goes in braces after `grid` and a kind: grid nuts { L.# / ... }")
}

// boardExpression explains a mistake in the words or operands of grid, load or solve.
func boardExpression(m Mistake) *diag.Diagnostic {
	word := m.earlier("grid", "load", "solve")
	if isAny(m.unexpected(), "on", "to", "within") {
		word = m.earlier("solve")
	}
	if word < 0 || word < m.earlier("==", "!=", "and", "or", ",", "=") {
		return nil
	}
	switch m.token(word).Text {
	case "grid":
		return m.grid(word)
	case "load":
		return m.load(word)
	}
	return m.solve(word)
}

func (m Mistake) grid(word int) *diag.Diagnostic {
	const sizeHint = "write grid 5 x 7 for 5 rows and 7 columns"
	t, second := m.unexpected(), m.token(word+1)
	switch {
	case m.At == word+1 && t.Kind == scan.Picture, named(second, "from") && m.At == word+2:
		return m.at(word+1, "the kind of board is missing", "name it after `grid`, as in grid nuts or grid plain")
	case m.ended() && m.At == word+1 && word > m.Start:
		return m.here("`grid` makes a new board, and needs a size", "the current grid is the variable `board`")
	case m.ended() && m.At == word+1:
		return m.here("`grid` needs a size, or a kind and a picture", "write grid 5 x 7, or grid nuts { L.# }")
	case m.At == word+2 && second.Kind == scan.Word && (m.ended() || t.Is(":")):
		return m.here("`"+m.code(word, m.At)+"` needs a size, or a picture in braces", "write "+m.code(word, m.At)+" 4, or "+m.code(word, m.At)+" { ... }")
	case m.before().Kind == scan.Picture || m.wantsOperand():
		return nil
	case t.Kind == scan.Picture:
		return m.atStart(1, "a board has a size or a picture, not both", "leave out the size: grid robots { R. / .. }")
	case named(t, kinds(false)...):
		return m.here("the kind comes before the size", "write grid "+t.Text+" "+m.code(word+1, m.At))
	case t.Kind == scan.Number && m.after().Kind == scan.Number:
		return m.here("a picture goes in braces, with / between its rows", "write grid puzzle { 1 2 3 / 4 5 0 }")
	case named(t, "x"):
		return m.here("a size has only rows and columns", sizeHint)
	case m.earlier("x", "from") < word && (t.Kind == scan.Number || t.Kind == scan.Name || t.Is(",") && word == m.Start):
		return m.here("a size needs x between its rows and columns", sizeHint)
	}
	return nil
}

// PictureInHead explains braces after grid NAME in the head of a block, which
// open that block although they look like a picture. If there are none it returns nil.
func (m Mistake) PictureInHead() *diag.Diagnostic {
	for i := m.Start; i < m.End; i = m.next(i) {
		if m.token(i).Kind != scan.Block || m.token(i-1).Kind != scan.Name || !m.token(i-2).Is("grid") {
			continue
		}
		inside := m.Source.Text[m.token(i).End:]
		end := strings.IndexAny(inside, "{}")
		if end < 0 || inside[end] == '{' {
			continue
		}
		// After a block the statement would end, or go on with else.
		after := strings.TrimLeftFunc(inside[end+1:], text.IsSpace)
		if after != "" && strings.IndexByte("\n#;}", after[0]) < 0 && !strings.HasPrefix(strings.ToLower(after), "else") {
			return m.at(i, "this { opens the block of "+m.word(m.Start)+", so a picture here needs brackets round it",
				"write ("+m.code(i-2, i)+" { ... })")
		}
	}
	return nil
}

// NoMember explains a statement that a world cannot hold.
func NoMember(stmt ast.Stmt) (message, hint string) {
	message = "a world holds only `let` and `fn`"
	if assign, ok := stmt.(*ast.Assign); ok && assign.Op == "" {
		if name, ok := assign.Target.(*ast.Name); ok {
			return message, "write let " + Clip(name.Text) + " = ..."
		}
	}
	return message, "move this below the world's closing }, or into one of its functions"
}

func (m Mistake) load(word int) *diag.Diagnostic {
	const example = `write load nuts "field.txt"`
	_, listed := frozen.Words.Kind(m.token(word + 1).Text)
	switch {
	case m.At == word+1:
		return m.here("`load` needs the kind of board first", example+`, or load plain "map.txt"`)
	case m.At == word+3 && named(m.before(), "from"):
		return m.at(word+2, "`from` is not needed", example)
	case m.At == word+2 && m.ended() && listed:
		return m.here("the file's name is missing", example)
	case m.At == word+2 && !listed:
		return m.at(word+1, "`load` needs a kind of board, and then a file's name", example)
	}
	return nil
}

func (m Mistake) solve(word int) *diag.Diagnostic {
	const form = "write solve nuts on b within 5, or solve puzzle on b to goal within 5; each part may be left out"
	_, misspelt := spell.Nearest(m.before().Text, []string{"within"})
	switch t := m.unexpected(); {
	case m.At == word+1 && named(t, kinds(false)...):
		return m.here("a "+strings.ToLower(t.Text)+" board has nothing to solve", "`solve` is for "+text.List(append(kinds(true), "declared worlds"), "and"))
	case m.At == word+2 && m.before().Role == scan.BoardKind && misspelt:
		return m.at(word+1, m.word(word+1)+" is no part of `solve`", didYouMean("within"))
	case named(t, "all", "every", "everything", "optimal", "optimally", "fast", "best", "now", "it"):
		return m.here(m.word(m.At)+" is not needed", "write just "+m.code(word, m.At))
	case m.wantsOperand():
		return nil
	case isAny(t, "on", "to", "within"):
		return m.here("the parts of `solve` come once each, in the order on, to, within", form)
	case named(t, "seconds", "second", "s"):
		return m.here(m.word(m.At)+" is not needed", "write just "+m.code(word, m.At))
	case t.Kind == scan.Name, t.Kind == scan.Number, t.Is("grid"):
		hint := form
		if t.Kind != scan.Number && m.earlier("on", "to", "within") < word && (m.At == m.End-1 || t.Is("grid")) {
			hint = "to solve that board, write " + m.code(word, m.At) + " on " + m.code(m.At, m.End)
		}
		return m.here(m.word(m.At)+" is no part of `solve`", m.oneOf(m.At, append(kinds(true), "within"), hint))
	}
	return nil
}
