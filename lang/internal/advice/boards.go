package advice

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file explains mistakes in pictures, and in the expressions grid, load and solve.

// bareRow explains a row of a picture that stands outside any.
func bareRow(m Mistake) *diag.Diagnostic {
	line := m.line(m.At)
	letters := strings.Contains(line, "..") && strings.TrimSpace(line) != "..."
	tiles := m.first().Kind == scan.Number && m.unexpected().Kind == scan.Number
	if !letters && !tiles || !scan.LooksLikeRow(line) {
		return nil
	}
	return m.here("this looks like a row of a picture, but it is not inside one").
		WithHint("a picture goes in braces after `grid` and a kind: grid nuts { L.# / ... }")
}

// boardExpression explains a mistake in the words or operands of grid, load or solve.
func boardExpression(m Mistake) *diag.Diagnostic {
	word := m.earlier("grid", "load", "solve")
	if isAny(m.unexpected(), "on", "to", "by", "within") {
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
		return m.at(word+1, "the kind of board is missing").WithHint("name it after `grid`, as in grid nuts or grid plain")
	case m.ended() && m.At == word+1 && word > m.Start:
		return m.here("`grid` makes a new board, and needs a size").WithHint("the current grid is the variable `board`")
	case m.ended() && m.At == word+1:
		return m.here("`grid` needs a size, or a kind and a picture").WithHint("write grid 5 x 7, or grid nuts { L.# }")
	case m.At == word+2 && second.Kind == scan.Word && (m.ended() || t.Is(":")):
		return m.here("`%s` needs a size, or a picture in braces", m.code(word, m.At)).WithHint("write %s 4, or %[1]s { ... }", m.code(word, m.At))
	case m.before().Kind == scan.Picture || m.wantsOperand():
		return nil
	case t.Kind == scan.Picture:
		return m.atStart(1, "a board has a size or a picture, not both").WithHint("leave out the size: grid robots { R. / .. }")
	case named(t, scan.KindWords...):
		return m.offer(m.here("the kind comes before the size"), "write %s", compose("grid %s %s", m.code(m.At, m.At+1), m.code(word+1, m.At)))
	case t.Kind == scan.Number && m.after().Kind == scan.Number:
		return m.here("a picture goes in braces, with / between its rows").WithHint("write grid puzzle { 1 2 3 / 4 5 0 }")
	case named(t, "x"):
		return m.here("a size has only rows and columns").WithHint(sizeHint)
	case m.earlier("x", "from") < word && (t.Kind == scan.Number || t.Kind == scan.Name || t.Is(",") && word == m.Start):
		return m.here("a size needs x between its rows and columns").WithHint(sizeHint)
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
			return m.at(i, "this { opens the block of %s, so a picture here needs brackets round it", m.word(m.Start)).
				WithHint("write (%s { ... })", m.code(i-2, i))
		}
	}
	return nil
}

func (m Mistake) load(word int) *diag.Diagnostic {
	const example = `write load nuts "field.txt"`
	listed := slices.Contains(scan.KindWords, m.token(word+1).Text)
	switch {
	case m.At == word+1:
		return m.here("`load` needs the kind of board first").WithHint(`write load nuts "field.txt", or load plain "map.txt"`)
	case m.At == word+3 && named(m.before(), "from"):
		return m.at(word+2, "`from` is not needed").WithHint(example)
	case m.At == word+2 && m.ended() && listed:
		return m.here("the file's name is missing").WithHint(example)
	case m.At == word+2 && !listed:
		return m.at(word+1, "`load` needs a kind of board, and then a file's name").WithHint(example)
	}
	return nil
}

func (m Mistake) solve(word int) *diag.Diagnostic {
	const form = "write solve nuts on b within 5, or solve puzzle on b to goal within 5; each part may be left out"
	_, misspelt := spell.Nearest(m.before().Text, []string{"within"})
	switch t := m.unexpected(); {
	case m.At == word+1 && named(t, scan.KindWords...):
		return m.here("a %s board has nothing to solve", strings.ToLower(t.Text)).
			WithHint("`solve` is for %s and declared worlds", strings.Join(scan.SolvableWords, ", "))
	case m.before().Is("by") && m.before().Role != scan.BoardKind:
		d := m.here("`by` needs a method after it").WithHint("the methods are %s", msg.And(ast.Methods()))
		return m.suggest(d, m.At, ast.Methods()...)
	case named(t, ast.Methods()...):
		return m.here("`by` is missing before the method").WithHint("write it as in solve on b by %s", strings.ToLower(t.Text))
	case m.At == word+2 && m.before().Role == scan.BoardKind && misspelt:
		return didYouMean(m.at(word+1, "%s is no part of `solve`", m.word(word+1)), "within")
	case named(t, "all", "every", "everything", "optimal", "optimally", "fast", "best", "now", "it"):
		return m.notNeeded(word)
	case m.wantsOperand():
		return nil
	case isAny(t, "on", "to", "by", "within"):
		return m.here("the parts of `solve` come once each, in the order on, to, by, within").WithHint(form)
	case named(t, "seconds", "second", "s"):
		return m.notNeeded(word)
	case t.Kind == scan.Name, t.Kind == scan.Number, t.Is("grid"):
		d := m.here("%s is no part of `solve`", m.word(m.At)).WithHint(form)
		if t.Kind != scan.Number && m.earlier("on", "to", "within") < word && (m.At == m.End-1 || t.Is("grid")) {
			m.offer(d, "to solve that board, write %s", compose("%s on %s", m.code(word, m.At), m.code(m.At, m.End)))
		}
		return m.suggest(d, m.At, slices.Concat(scan.SolvableWords, []string{"within"})...)
	}
	return nil
}
