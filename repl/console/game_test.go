package console

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/world"
)

// playing returns what a :play command shows, in which the player does as drive says.
func (b *bench) playing(command string, drive func(*Game)) string {
	b.t.Helper()
	b.front.Play = func(_ context.Context, g *Game) error {
		drive(g)
		return nil
	}
	return b.answer(command)
}

func TestPiecesAreChosenAndPushed(t *testing.T) {
	const (
		rush  = "grid rush { AA.... / ...... / ..BB.. }"
		tiles = `world tiles {
  fn moves(b) { return [(n, way) for n in [1, 2] for way in [L, R, DR]] }
  fn move(b, m) {
    let from = find(b, m[0])[0]
    if toward(from, m[1]) in b and b[toward(from, m[1])] == 0 { return put(b, {from: 0, toward(from, m[1]): m[0]}) }
  }
}
grid tiles from [[1, 0, 0], [2, 0, 0]]`
	)
	// A step is a cell to choose, or a direction with a distance.
	for _, c := range []struct{ board, steps, want string }{
		{rush, "R1 R1 R1", `[("A", "R", 3)]`},
		{rush, "R3 L1", `[("A", "R", 2)]`},
		{rush, "R1 L1 2,3 L9", `[("B", "L", 2)]`},
		{rush, "R1 2,2 R1 0,1 R1 U1", `[("A", "R", 1), ("B", "R", 1), ("A", "R", 1)]`},
		{rush, "R9 L1", `[("A", "R", 4)]`}, // it is solved
		{"grid klotski { A... / BB.. }", "R1 R1 L1", `[("A", "R"), ("A", "R"), ("A", "L")]`},
		{"grid peg { oo.o. / o.... / ....o }", "0,0 R1 R1", `[((0, 0), "R"), ((0, 2), "R")]`},
		{tiles, "1,0 R1 R1 0,0 DR1", `[(2, "R"), (2, "R"), (1, "DR")]`},
	} {
		b := benchAfter(t, c.board)
		var end string
		got := b.playing(":play", func(g *Game) {
			for step := range strings.FieldsSeq(c.steps) {
				var cell world.Cell
				if _, err := fmt.Sscanf(step, "%d,%d", &cell.Row, &cell.Col); err == nil {
					g.Choose(cell)
					continue
				}
				dir := map[string]world.Dir{"U": world.Up, "L": world.Left, "R": world.Right, "DR": world.DownRight}[step[:len(step)-1]]
				if _, err := g.Push(t.Context(), dir, int(step[len(step)-1]-'0')); err != nil {
					t.Fatal(err)
				}
			}
			end = g.Position().Frame.Board.String()
		})
		if !strings.Contains(got, "you played: apply moves "+c.want) || b.Session().Board().String() != end {
			t.Errorf("%s after %s shows %s", c.board, c.steps, got)
		}
	}
}

func TestAHintChoosesItsPieceAndFollowsASlide(t *testing.T) {
	benchAfter(t, "grid rush { ..B.. / AAB.. / ..... / ..... }").playing(":play", func(g *Game) {
		for _, want := range []string{"hint: move B down by 2 cells (2 moves to go)", "hint: move A right by 3 cells (1 move to go)"} {
			move, said, err := g.Hint(t.Context())
			if said != want || err != nil {
				t.Fatalf("got %q, %v; want %q", said, err, want)
			}
			for range move.Distance {
				_, _ = g.Push(t.Context(), move.Dir, 1) // a failure shows below
			}
		}
		if !g.Position().Solved || len(g.Moves()) != 2 {
			t.Errorf("the game ends with the moves %v", g.Moves())
		}
	})
}

func TestAPlayerWhoStraysCanBeLedBackToThePlan(t *testing.T) {
	benchAfter(t, "grid puzzle { 1 2 3 / 0 4 5 }").playing(":play", func(g *Game) {
		push := func(key int) { _, _ = g.Make(t.Context(), g.Keys[key].Move) } // a failure shows below
		if push(0); g.wayBack(t.Context()) != nil {
			t.Error("there is a way back to a plan before any hint")
		}
		g.Undo()
		_, _, _ = g.Hint(t.Context())
		push(0)
		push(3)
		if got := g.Statement(g.wayBack(t.Context())); got != "apply moves L D R R" {
			t.Errorf("the way back is %s", got)
		}
	})
}

func TestACollectionKeepsEachLevelsMoves(t *testing.T) {
	b := benchAfter(t, "grid puzzle 2", `let levels = [("One", grid rush { AA. }), grid plain 2, grid rush { AA.. }, grid rush { AAx }]`)
	var seen []string
	got := b.playing(":play [pop(levels, 0)] + levels", func(g *Game) {
		look := func(message string, _ error) {
			g.FindOptimum(t.Context())
			seen = append(seen, g.Heading()+"|"+g.Score()+"|"+message)
		}
		look(g.Push(t.Context(), world.Right, 1))
		g.Restart()
		look(g.GoTo(t.Context(), 1))
		look(g.Push(t.Context(), world.Right, 1))
		look(g.GoTo(t.Context(), 3))
		look(g.GoTo(t.Context(), 4))
		look(g.GoTo(t.Context(), 2))
	})
	if want := `Level 1 of 4: One|1 move; the optimum is 1|
Level 3 of 4|0 moves; the optimum is 1|level 2 cannot be played: a plain board has no rules to play by
Level 3 of 4|1 move; the optimum is 1|
Level 4 of 4|0 moves; there is no solution|
Level 4 of 4|0 moves; there is no solution|this is the last level
Level 3 of 4|1 move; the optimum is 1|`; strings.Join(seen, "\n") != want {
		t.Errorf("the player saw\n%s", strings.Join(seen, "\n"))
	}
	if got += b.answer("(len(levels), board.kind)"); got != "you solved 1 of 4 levels (1 at the optimum), and left at level 3\n(4, \"puzzle\")\n" {
		t.Errorf("afterwards the prompt shows\n%s", got)
	}
}

func TestWhatIsNoCollection(t *testing.T) {
	b := benchAfter(t)
	b.front.Play = func(context.Context, *Game) error { return nil }
	for argument, want := range map[string]string{
		"levels.xsb": "cases(", `sokoban "a.xsb"`: "cases(", `"a.xsb"`: "cases(", "let x = 1": "cases(", "3": "not an int",
		"[]": "no levels", "[grid nuts 2, 1]": "item 1 of this list is an int", "nothing": "unknown name",
	} {
		if got := diag.Render(b.Do(t.Context(), ":play "+argument), false); !strings.Contains(got, want) {
			t.Errorf(":play %s gives %s", argument, got)
		}
	}
	g, err := b.NewCollection(t.Context(), "sokoban", &diag.Source{Name: "a.xsb", Text: "; A\n#####\n#@$.#\n#####\n\n; B\n#####\n#.$@#\n#####\n"})
	if err != nil || g.Heading() != "Level 1 of 2: A" {
		t.Errorf("a file gives %v, %v", g, err)
	}
}
