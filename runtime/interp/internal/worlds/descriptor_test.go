package worlds_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/proptest"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

func TestMain(m *testing.M) { proptest.Main(m) }

// session is an interpreter whose output and warnings are kept.
type session struct {
	*interp.Session
	t   *testing.T
	out *strings.Builder
}

func newSession(t *testing.T, config interp.Config) session {
	out := new(strings.Builder)
	config.Events = func(e event.Event) error {
		if warning, ok := e.(event.Warning); ok {
			out.WriteString(diag.Render(warning.Diagnostic, false))
		}
		return event.Print(out)(e)
	}
	return session{interp.New(config), t, out}
}

// run returns what a script prints, and then its error.
func (s session) run(script string) string {
	s.out.Reset()
	if err := s.Run(s.t.Context(), diag.NewSource("case.grid", []byte(script))); err != nil {
		s.out.WriteString(diag.Render(err, false))
	}
	return s.out.String()
}

func run(t *testing.T, script string) string { return newSession(t, interp.Config{}).run(script) }

func TestAFourthWorldIsPartOfTheLanguage(t *testing.T) {
	for script, want := range map[string]string{
		"grid ferry 1 x 3; place boat at (0, 1); print(board, board.kind, board.offshore, find(board, \"B\"))": ".B. ferry 1 [(0, 1)]\n",
		"grid ferry { B.. }; solve ferry; trace apply moves solution": "2 moves, proven optimal\nR R\nstart\nB..\n" +
			"move 1 (R): the boat is at 1\n.B.\nmove 2 (R): the boat is at 2\n..B\n",
		"print([grid ferry { .B }], (grid ferry from \".B\").solved)": "[grid ferry { .B }] true\n",
		"grid ferry { .B }; apply moves L L":                          "case.grid:1:34: error: move 2 (L) is not possible: the boat would run aground\n",
		"grid ferry { .. }":                                           "case.grid:1:13: error: a river has one boat\n",
		"grid nuts 2; place boat at (0, 0)":                           "case.grid:1:14: error: the boat is for a ferry board, but this is a nuts board\n",
		"grid ferry { B }; step":                                      "case.grid:1:19: error: step is for a robots board, but this is a ferry board\n",
		"grid ferry { B }; print(board.ofshore)":                      "did you mean offshore?",
		"grid fery 3 x 3":                                             "did you mean ferry?",
	} {
		if got := run(t, script); !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s", script, got)
		}
	}
}

func TestAFourthWorldIsKnownToTheFrontEnds(t *testing.T) {
	if page, err := interp.Manual().Page("ferry", 0, msg.English); !strings.Contains(page, "crosses a river") {
		t.Errorf("its help is %q, %v", page, err)
	}
	if _, ok := interp.Manual().Lookup(manual.Field, "offshore"); !ok {
		t.Error("its field has no help")
	}
	s := newSession(t, interp.Config{})
	listed := s.Worlds()[slices.IndexFunc(s.Worlds(), func(w interp.World) bool { return w.Name == "ferry" })]
	if out := s.run(listed.Example); out != "" || !listed.Solves || listed.Steps || listed.Things[0].Name != "boat" {
		t.Fatalf("it is listed as %+v, and its example prints %s", listed, out)
	}
	game, err := s.PlayOn(t.Context(), s.Board())
	if err != nil {
		t.Fatal(err)
	}
	position, err := game.Move(t.Context(), game.Start, game.Keys[1].Move)
	if err != nil || position.Frame.CaptionText() != "move 1 (R): the boat is at 2" {
		t.Fatalf("the right arrow gives %+v, %v", position, err)
	}
	if answer, err := game.Solve(t.Context(), position, time.Second); err != nil || game.Statement(answer.Moves) != "apply moves R" {
		t.Errorf("the hint is %+v, %v", answer, err)
	}
	var picture strings.Builder
	draw, _ := render.Still("ferry.svg")
	if err := draw(t.Context(), &picture, scene.Frame{Board: s.Board()}); err != nil || !strings.Contains(picture.String(), "<svg") {
		t.Errorf("it cannot be drawn: %v", err)
	}
}

func TestEachWorldsExampleMakesOneOfItsBoards(t *testing.T) {
	for _, world := range interp.Worlds() {
		s := newSession(t, interp.Config{})
		if out := s.run(world.Example); s.Board() == nil || s.Board().Kind() != world.Name || strings.Contains(out, "error") {
			t.Errorf("the example of %s prints\n%s", world.Name, out)
		}
	}
}
