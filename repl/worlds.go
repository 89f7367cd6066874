package repl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/scene"
	"github.com/gridlang/gridlang/internal/terminal"
)

// guide is all that the prompt knows of one world.
type guide struct {
	kind    string
	example string // a first line to type
	keyHelp string
	keys    []binding // for :play
	// unsolve says how to make a solved board worth playing. A world that has no
	// goal has none, and is played by steps instead of moves.
	unsolve string
}

// binding is the keys that make one move.
type binding struct {
	move string // a move word; empty for a step
	keys []terminal.Code
}

func guides() []guide {
	type keys = []terminal.Code
	arrows := []binding{
		{"U", keys{terminal.Up, '8'}}, {"D", keys{terminal.Down, '2'}},
		{"L", keys{terminal.Left, '4'}}, {"R", keys{terminal.Right, '6'}},
	}
	diagonals := []binding{
		{"UL", keys{'e', '7', terminal.Home}}, {"UR", keys{'r', '9', terminal.PageUp}},
		{"DL", keys{'d', '1', terminal.End}}, {"DR", keys{'f', '3', terminal.PageDown}},
	}
	return []guide{{
		kind:    "robots",
		example: "grid 6; scatter 9 robots; watch step 20",
		keyHelp: "space: step   u: undo   q: leave",
		keys:    []binding{{"", keys{' ', terminal.Right}}},
	}, {
		kind:    "nuts",
		example: "grid 6; place larry at (0, 0); scatter 5 nuts; solve",
		keyHelp: "arrows: walk   e r d f: diagonals   u: undo   h: hint   q: leave",
		keys:    append(diagonals, arrows...),
		unsolve: "give Larry something to fetch, as with: scatter 5 nuts",
	}, {
		kind:    "puzzle",
		example: "grid puzzle 3; shuffle 20",
		keyHelp: "arrows: move the blank   u: undo   h: hint   q: leave",
		keys:    arrows,
		unsolve: "mix it up first, as with: shuffle 20",
	}}
}

// guideTo returns the guide to a board's world. It reports false for no board, and for one that has no world yet.
func guideTo(board scene.Board) (guide, bool) {
	for _, g := range guides() {
		if board != nil && g.kind == board.Kind() {
			return g, true
		}
	}
	return guide{}, false
}

func (g guide) hasGoal() bool { return g.unsolve != "" }

func (g guide) moveOf(key terminal.Code) (move string, ok bool) {
	for _, b := range g.keys {
		if slices.Contains(b.keys, key) {
			return b.move, true
		}
	}
	return "", false
}

// statementOf returns the statement that makes some moves.
func (g guide) statementOf(moves []string) string {
	if !g.hasGoal() {
		return fmt.Sprintf("step %d", len(moves))
	}
	return "apply moves " + strings.Join(moves, " ")
}

// sameWorld reports whether one board may have come from the other by changes to its cells.
func sameWorld(a, b scene.Board) bool {
	_, aDecided := guideTo(a)
	_, bDecided := guideTo(b)
	return a.Rows() == b.Rows() && a.Cols() == b.Cols() && (a.Kind() == b.Kind() || !aDecided || !bDecided)
}
