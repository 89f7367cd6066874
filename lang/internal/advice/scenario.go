package advice

import (
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

const (
	cellHint  = "a cell is (row, col), and several have commas between them"
	movesHint = "write apply moves U L D"
)

// scenarioStatement explains the statements that have words of their own.
func scenarioStatement(m Mistake) *diag.Diagnostic {
	if isAny(m.first(), "trace", "watch") {
		if m.At == m.Start+1 {
			var text msg.Text = "%s must be followed by `step` or `apply moves`"
			if m.first().Is("watch") {
				text = "%s must be followed by `step`, `apply moves` or a block"
			}
			return m.suggest(m.here(text, m.word(m.Start)).WithHint("write %s step 4", m.first().Text), m.At, "step", "apply")
		}
		m.Start++
	}
	if open := m.bracket(m.At); m.first().Is("apply") && m.token(open).Is("{") {
		return m.offer(m.at(open, "moves need no braces").WithHint(movesHint), "write %s", compose("apply moves %s", m.code(open+1, m.token(open).Match)))
	}
	if open := m.token(m.Start + 1); m.first().Is("remove") && open.Is("(") && m.touching(m.Start) {
		return m.at(m.Start, "`remove` empties cells of the board, and is not a function").
			WithHint("for a list write pop(xs, index(xs, x)), and for a map or a set delete(m, key); for a cell, remove at (1, 2)")
	}
	if m.bracket(m.At) >= 0 || m.first().Kind != scan.Keyword {
		return nil
	}
	switch m.first().Text {
	case "place":
		return m.place()
	case "remove":
		if m.At == m.Start+1 {
			return m.here("`remove` must be followed by `at`").WithHint("write remove at (1, 2), which empties that cell whatever it holds")
		}
		return m.cells()
	case "scatter":
		return m.scatter()
	case "apply":
		return m.apply()
	case "expect":
		if m.unexpected().Kind == scan.String {
			return m.here("a comma is missing before the message").WithHint(`write expect a == b, "message"`)
		}
	case "step", "shuffle":
		if named(m.unexpected(), "times", "steps", "moves") {
			return m.notNeeded(m.Start)
		}
	}
	return nil
}

// namesThing reports whether t is a name that would be a thing after place.
func namesThing(t scan.Token) bool {
	return t.Kind == scan.Name && scan.ThingWords[strings.ToLower(t.Text)] != ""
}

func (m Mistake) place() *diag.Diagnostic {
	thing := m.token(m.Start + 1)
	switch {
	case m.earlier("at") >= 0:
		return m.cells()
	case thing.Kind == scan.Number && m.unexpected().Kind == scan.Name:
		return m.at(m.Start+1, "`place` takes no count").WithHint("name each cell, as in place nuts at (0, 1), (2, 2); or write scatter 3 nuts")
	case thing.Kind == scan.Move:
		return m.here("`place` needs a thing, not %s", m.word(m.At)).
			WithHint(`write place robot R at (1, 2), or on a plain board place "%s" at (1, 2)`, Clip(thing.Text))
	case m.At == m.Start+1:
		return m.here("`place` needs a thing, or a character in quotes").
			WithHint(`write place robot R at (1, 2), place nut at (1, 2), or place "A" at (1, 2)`)
	}
	example, next := m.code(m.Start+1, m.Start+2), m.Start+2
	if scan.ThingWords[thing.Text] == scan.FacingThing {
		example = compose("%s R", example)
		if t := m.token(next); !startsValue(t) || named(t, "at") || t.Is("(") {
			return m.at(next, "a %s needs a direction before `at`: U, D, L or R", scan.FacingThing).WithHint("write place %s at (1, 2)", example)
		}
		if named(m.token(next), "facing") {
			return m.at(next, "`facing` is not needed").WithHint("write place %s at (1, 2)", example)
		}
		example, next = m.code(m.Start+1, next+1), next+1
	} else if m.unexpected().Kind == scan.Move {
		return m.here("%s takes no direction", m.word(m.Start+1)).WithHint("write place %s at (1, 2)", example)
	}
	code := compose("place %s at (1, 2)", example)
	if own := compose("place %s at %s", example, m.code(next, m.End)); m.token(next).Is("(") {
		if m.At = next; m.isSound(own) {
			code = own
		}
	}
	return m.offer(m.here("`at` is missing before the cell"), "write %s", code)
}

// cells explains what follows at.
func (m Mistake) cells() *diag.Diagnostic {
	switch {
	case m.ended() && m.before().Is("at"):
		return m.here("a cell is missing after `at`").WithHint(cellHint)
	case startsValue(m.unexpected()), m.unexpected().Is("and"):
		return m.here("%s cannot follow a cell", m.word(m.At)).WithHint(cellHint)
	}
	return nil
}

func (m Mistake) scatter() *diag.Diagnostic {
	switch {
	case m.Start+1 == m.End, namesThing(m.token(m.Start + 1)):
		return m.at(m.Start+1, "`scatter` needs a count first").WithHint("write scatter 5 nuts")
	case m.wantsOperand() || m.before().Kind == scan.Word:
		return nil
	case namesThing(m.unexpected()):
		return m.here("%s cannot be scattered", m.word(m.At)).WithHint("write place %s at (1, 2)", m.unexpected().Text)
	}
	return m.here("`scatter` needs a thing, or a character in quotes, after the count").WithHint(`write scatter 5 nuts, or scatter 5 "A"`)
}

func (m Mistake) apply() *diag.Diagnostic {
	if m.At == m.Start+1 {
		d := m.here("`apply` must be followed by `moves`").WithHint(movesHint)
		if !m.ended() {
			m.offer(d, "write %s", compose("apply moves %s", m.code(m.At, m.End)))
		}
		return m.suggest(d, m.At, "moves")
	}
	if m.At == m.Start+2 {
		return m.here("the moves are missing after `apply moves`").WithHint(movesHint)
	}
	if t := m.unexpected(); !startsValue(t) && !t.Is(",") {
		return nil
	}
	for i := m.Start + 2; i < m.End; i++ {
		t := m.token(i)
		switch move, english := englishMoves[strings.ToLower(t.Text)]; {
		case t.Kind == scan.Move, t.Is(","):
		case t.Kind == scan.String:
			return m.at(i, "several moves are written without quotes, or as a list").WithHint(`write apply moves U L D, or apply moves ["U", "L"]`)
		case strings.ContainsAny(t.Text, "0123456789") && isMoves(strings.Map(withoutDigits, t.Text)) && strings.ContainsAny(m.code(m.Start+2, m.End).whole, "UDLRudlr"):
			return m.at(i, "%s is not a move", m.word(i)).WithHint(countedMovesHint)
		case english:
			return m.at(i, "%s is not a move", m.word(i)).WithHint("write %s; the moves are U, D, L and R", move)
		case t.Kind == scan.Name && isMoves(t.Text) && t.Text != strings.ToUpper(t.Text):
			moves := m.code(m.Start+2, m.End)
			moves = snippet{strings.ToUpper(moves.whole), strings.ToUpper(moves.shown)}
			return m.rewrite(m.at(i, "moves are written in capital letters").WithHint(movesHint), "apply moves %s", moves)
		case t.Kind == scan.Name && isMoves(t.Text):
			return m.at(i, "E closes the moves, so nothing can follow it").WithHint("move it to the end, or leave it out")
		default:
			return m.at(i, "%s is not a move", m.word(i)).
				WithHint(`the moves are U, D, L and R; others stand in quotes, "fill pour", and variables in a list, [a, b]`)
		}
	}
	return nil
}

const countedMovesHint msg.Text = `a count stands straight after its move, and in quotes, as in apply moves "R3 U2"; or write each move out: R R R U U`

func withoutDigits(r rune) rune {
	if unicode.IsDigit(r) {
		return -1
	}
	return r
}

// isMoves reports whether a word is moves, in any letter case and perhaps with the closing E.
func isMoves(word string) bool {
	return strings.Trim(strings.TrimSuffix(strings.ToUpper(word), "E"), "UDLR") == ""
}

// englishMoves gives the move that each English word for a direction stands for.
var englishMoves = map[string]string{"up": "U", "down": "D", "left": "L", "right": "R", "north": "U", "south": "D", "west": "L", "east": "R"}
