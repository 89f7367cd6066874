package interp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// watched runs a script, and returns the frames of its animations and changes.
func watched(t *testing.T, config Config, script string) (frames []scene.Frame, err error) {
	t.Helper()
	config.Animates = true
	config.Events = func(e event.Event) error {
		switch e := e.(type) {
		case event.Animation:
			frames = slices.AppendSeq(frames, e.Frames)
		case event.Change:
			frames = slices.AppendSeq(frames, e.Frames)
		}
		return nil
	}
	err = New(config).Run(t.Context(), diag.NewSource("film.grid", []byte(script)))
	return frames, err
}

func captionsOf(frames []scene.Frame) string {
	var captions []string
	for _, f := range frames {
		captions = append(captions, f.CaptionText())
	}
	return strings.Join(captions, " | ")
}

func TestWhatMakesAFrame(t *testing.T) {
	for block, want := range map[string]string{
		`step; place wall at (0, 0)`:                                  "start | step 1 | place wall at (0, 0)",
		`board = after(board, 1); board = after(board, 1); step`:      "start | a new board | a new board | step 1",
		`board = after(board, 0); board = grid robots { R... }; show`: "start",
		`caption("a"); show; show; caption("b"); step; show`:          "start | a | b - step 1",
		`paint((0, 1), 1); show; paint((0, 1), 1); show; wipe()`:      "start | ",
		`caption("a"); show after(board, 1)`:                          "start",
		`fn f() { board = after(board, 1) }; f(); watch step`:         "start | a new board | step 1",
	} {
		frames, err := watched(t, Config{}, "grid robots { R... }\nwatch { "+block+" }")
		if got := captionsOf(frames); got != want || err != nil {
			t.Errorf("%s gives the frames %q (%v), want %q", block, got, err, want)
		}
	}
}

func TestEachFrameKeepsItsOwnMarks(t *testing.T) {
	frames, err := watched(t, Config{}, `grid plain 1 x 3; watch { for i in range(3) { label((0, 0), i); show } }`)
	var labels []string
	for _, f := range frames {
		labels = append(labels, f.Marks.LabelAt(world.Cell{}))
	}
	if !slices.Equal(labels, []string{"", "0", "1", "2"}) || err != nil {
		t.Errorf("got the labels %q (%v)", labels, err)
	}
}

func TestOnlyOptionalFramesAreThinned(t *testing.T) {
	frames, err := watched(t, Config{}, `
		grid robots { R.. }
		watch {
		  step 3000
		  for i in range(1, 50_002) { caption(i); show }
		  caption(none)
		  step 3000
		}`)
	if err != nil || len(frames) > 10_000 {
		t.Fatalf("%d frames, %v", len(frames), err)
	}
	shown := frames[3001 : len(frames)-3000]
	if frames[3000].CaptionText() != "step 3000" || frames[len(frames)-1].CaptionText() != "step 6000" || len(shown) < 2000 {
		t.Fatalf("%d frames of show lie between %q and %q", len(shown), frames[3000].CaptionText(), frames[len(frames)-1].CaptionText())
	}
	for i, f := range shown[:len(shown)-1] {
		if f.CaptionText() != fmt.Sprint(16*(i+1)) {
			t.Fatalf("frame %d of show is %q", i, f.CaptionText())
		}
	}

	// A film that is full of required frames has no room for others, and is not refused for them.
	full := `grid robots { R.. }; watch { caption(1); show; step 9999; caption(2); show; %s }`
	if frames, err := watched(t, Config{}, fmt.Sprintf(full, "")); err != nil || len(frames) != 10_000 {
		t.Errorf("%d frames, %v", len(frames), err)
	}
	if _, err := watched(t, Config{}, fmt.Sprintf(full, "step")); err == nil || !strings.Contains(err.Error(), "10,000 frames") {
		t.Errorf("one step too many gives %v", err)
	}
}

func TestOptionalFramesMakeWayInMemory(t *testing.T) {
	frames, err := watched(t, Config{MaxMemory: 1 << 20}, `
		grid plain 30
		watch {
		  for i in range(1, 3001) { board = put(grid plain 30, (0, 0), i); label((0, 0), i) }
		}`)
	if err != nil || len(frames) < 10 || len(frames) > 1000 || frames[len(frames)-1].Board.At(world.Cell{}).Text != "3000" {
		t.Errorf("%d frames, %v", len(frames), err)
	}
}

func TestFilmsAndMarksCountAsMemory(t *testing.T) {
	for _, script := range []string{
		`grid robots from (["RLX" * 10] * 30); watch { step 400 }`, // the boards fit, and their marked cells do not
		`grid 9; while true { trail([(0, 0), (8, 8)]) }`,
		`grid 999; for i in range(999 * 999) { label((i // 999, i % 999), i) }`,
		`grid robots 40; let all = find(board, "."); watch { for i in range(9000) { paint(all, i % 2); step } }`,
	} {
		if _, err := watched(t, Config{MaxMemory: 2 << 20}, script); err == nil || !strings.Contains(err.Error(), "out of memory") {
			t.Errorf("%s gives %v", script, err)
		}
	}
}

func TestAFailedWatchBlockPlaysUpToItsError(t *testing.T) {
	frames, err := watched(t, Config{}, `grid robots { R.. }; watch { step; watch { step; fail("stop") } }`)
	if got := captionsOf(frames); got != "start | step 1 | step 2" || err == nil {
		t.Errorf("got the frames %q, and %v", got, err)
	}
}

func TestFollowingARunCostsItNothing(t *testing.T) {
	const script = `
		grid nuts { L..# }
		repeat 2 { apply moves R }
		place wall at (0, 1)
		board = after(board, "R")
		board = board
		watch { caption("seen once"); show }
		fail(str(clock()))`
	frames, followed := watched(t, Config{Follows: true, MaxSteps: 10_000}, script)
	_, alone := watched(t, Config{MaxSteps: 10_000}, script)
	const want = "grid nuts | move 1 (R): Larry goes to (0, 1) | move 1 (R): Larry goes to (0, 2) | place wall at (0, 1) | a new board | start | seen once"
	if got := captionsOf(frames); got != want {
		t.Errorf("got the frames %q, want %q", got, want)
	}
	if followed.Error() != alone.Error() {
		t.Errorf("followed, the work is %v; alone, %v", followed, alone)
	}
}

func TestAFrameHasTheTourAndTheMarksOfItsOwnState(t *testing.T) {
	s := New(Config{})
	run := func(script string) {
		t.Helper()
		if err := s.Run(t.Context(), diag.NewSource("input", []byte(script))); err != nil {
			t.Fatal(err)
		}
	}
	run(`grid nuts { L.# }; solve; trail(solution, "red")`)
	before := s.Clone()
	run(`wipe(); apply moves R`)
	walk := []world.Cell{{}, {Col: 1}, {Col: 2}, {Col: 1}, {}}
	if f := before.Frame(); !slices.Equal(f.Route, walk) || !slices.Equal(f.Marks.Trails()[0].Cells, walk) {
		t.Errorf("the clone has the route %v and the trails %v", f.Route, f.Marks.Trails())
	}
	if f := s.Frame(); f.Route != nil || !f.Marks.IsEmpty() {
		t.Errorf("after a wipe and a move the frame is %+v", f)
	}
}
