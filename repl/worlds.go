package repl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/scene"
)

// This file is all that the prompt knows of the worlds, but for its welcome.

// guide says how to begin and play one world.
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

// kinds returns the names of the worlds.
func kinds() (names []string) {
	for _, g := range guides() {
		names = append(names, g.kind)
	}
	return names
}

// worldWordsAfter returns the followers that name a world or its things.
func worldWordsAfter() []followers {
	each := func(before, after string) []string {
		all := kinds()
		for i, kind := range all {
			all[i] = before + kind + after
		}
		return all
	}
	return []followers{
		{[]string{"grid"}, each("", " "), true},
		{each("grid ", ""), []string{"from "}, true},
		{append(each("grid ", " _"), "grid _"), []string{"x "}, false},
		{[]string{"load"}, each("", " "), false},

		{[]string{"place"}, []string{"robot ", "nut ", "wall ", "larry "}, false},
		{[]string{"place robot", "place robots"}, []string{"U ", "D ", "L ", "R "}, true},
		{[]string{"place robot _", "place robots _", "place nut", "place nuts", "place wall", "place walls", "place larry"},
			[]string{"at "}, false},
		{[]string{"scatter _"}, []string{"robots", "nuts", "walls"}, false},

		{[]string{"solve"}, []string{"nuts ", "puzzle ", "on ", "to ", "within "}, false},
		{[]string{"solve nuts"}, []string{"on ", "within "}, false},
		{[]string{"solve puzzle"}, []string{"on ", "to ", "within "}, false},
		{[]string{"solve puzzle on _"}, []string{"to ", "within "}, false},
		{[]string{"solve nuts on _", "solve puzzle to _", "solve puzzle on _ to _"}, []string{"within "}, false},
	}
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

func describe(board scene.Board) string {
	return fmt.Sprintf("%s, %d x %d", board.Kind(), board.Rows(), board.Cols())
}
