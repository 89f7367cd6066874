package interp

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func startGame(t *testing.T, script string) (*Session, *Game) {
	t.Helper()
	s := New(Config{})
	if out := eval(t, s, script); out != "" {
		t.Fatal(out)
	}
	g, err := s.PlayOn(t.Context(), s.Board())
	if err != nil {
		t.Fatal(err)
	}
	return s, g
}

const (
	knightWorld = `world knight {
  let moves = [(1, 2), (2, 1), (-1, 2)]
  fn move(b, m) {
    let here = find(b, "N")[0]
    if toward(here, m) in b { return put(b, {here: ".", toward(here, m): "N"}) }
  }
  fn cost(b, m) { return abs(m.row) * 10 }
  fn solved(b) { return b[0, b.cols - 1] == "N" }
}
`
	lampsWorld = `world lamps {
  fn moves(b) { return find(b, ".o") }
  fn move(b, m) { return put(b, m, "." if b[m] == "o" else "o") }
  fn solved(b) { return not find(b, "o") }
}
`
)

func TestAGameIsPlayedByItsOwnHints(t *testing.T) {
	for _, c := range []struct{ script, legal, caption, statement, keys string }{
		{"grid puzzle { 1 2 / 0 3 }", "up (0, 0), right (1, 1)", "move 1 (R): tile 3 slides left; solved", "apply moves R", "U D L R"},
		{
			"grid nuts { LX / X# }", "down and right (1, 1)", "move 2 (UL): Larry is home at (0, 0) with every nut", "apply moves DR UL",
			"UL UR DL DR U D L R",
		},
		{knightWorld + "grid knight { ..... / ..N.. / ..... }", "(1, 2) (2, 4), (-1, 2) (0, 4)", "move 1 (-1, 2): N goes to (0, 4); solved", "apply moves [(-1, 2)]", ""},
		{lampsWorld + "grid lamps { oo }", "(0, 0) (0, 0), (0, 1) (0, 1)", "move 2 (0, 1): 1 cell changes; solved", "apply moves [(0, 0), (0, 1)]", ""},
		{
			`world w { let moves = [R, "wait"]; fn move(b, m) { return with_state(b, m) }; fn solved(b) { return b.state == "wait" } }; grid w 1`,
			"right, wait", `move 1 (wait): the state is now "wait"; solved`, `apply moves ["wait"]`, "R",
		},
	} {
		s, g := startGame(t, c.script)
		var legal, keys []string
		for _, move := range g.Start.Legal {
			if legal = append(legal, move.Label.String()); move.IsCell {
				legal[len(legal)-1] += " " + move.Cell.String()
			}
		}
		for _, key := range g.Keys {
			keys = append(keys, key.Move.Text)
		}
		if strings.Join(legal, ", ") != c.legal || strings.Join(keys, " ") != c.keys || g.Menu != g.World.Declared {
			t.Errorf("%s has the moves %q and the keys %q", c.script, legal, keys)
		}
		answer, err := g.Solve(t.Context(), g.Start, time.Minute)
		at := g.Start
		for i := 0; i < len(answer.Moves) && err == nil; i++ {
			at, err = g.Move(t.Context(), at, answer.Moves[i])
		}
		if err != nil || !answer.Optimal || !at.Solved || at.Cost != answer.Cost || at.Frame.CaptionText() != c.caption {
			t.Errorf("%s ends at %+v, %v", c.script, at, err)
		}
		statement := g.Statement(answer.Moves)
		if got := eval(t, s, "let was = board.solved;"+statement+"; (was, board.solved)"); statement != c.statement || got != "(false, true)" {
			t.Errorf("%s gives %s", statement, got)
		}
	}
}

func TestAWorldWithoutMovesIsPlayedBySteps(t *testing.T) {
	for script, want := range map[string]string{
		"grid robots { R. }": "step 2: 1 robot turns round at (0, 1)",
		`world w { fn next(b) { return put(b, (0, 0), "x") } }; grid w 1`: "step 2: nothing changes",
	} {
		_, g := startGame(t, script)
		first, _ := g.Move(t.Context(), g.Start, g.Keys[0].Move)
		second, err := g.Move(t.Context(), first, first.Legal[0])
		if err != nil || second.Frame.CaptionText() != want || g.HasGoal || g.Statement(make([]Move, 2)) != "step 2" {
			t.Errorf("%s gives %+v, %v", script, second, err)
		}
	}
}

func TestWhatCannotBePlayed(t *testing.T) {
	for script, want := range map[string]string{
		"":                          "there is nothing to play yet",
		"grid 3":                    "there is nothing to play yet",
		"grid plain 3":              "has no rules to play by",
		"grid puzzle 3":             "this board is solved already",
		"grid puzzle { 0 1 / 2 3 }": "that move (U) is not possible: the blank is on the top row",
		"world w { fn move(b, m) { return none } }; grid w 1":   "that move (U) is not possible here",
		"world w { fn move(b, m) { return 1 // 0 } }; grid w 1": "input:1:",
	} {
		s := New(Config{})
		eval(t, s, script)
		g, err := s.PlayOn(t.Context(), s.Board())
		if err == nil {
			_, err = g.Move(t.Context(), g.Start, g.Keys[0].Move)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v", script, err)
		}
	}
}
