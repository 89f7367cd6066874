package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
)

func TestAnErrorsPlaceCountsAsJavaScriptDoes(t *testing.T) {
	p := newPage(t)
	outcome := p.run("print(\"😀\")\nprint(\"é😀\", missing)")
	same(p, "the end", outcome.End, "failed")
	same(p, "the place", *outcome.FailedAt, Place{File: "main.grid", From: 25, To: 32, Line: 2, Before: `print("é😀", `, Marked: "missing", After: ")"})
}

func TestInputTakesLinesUntilItsEnd(t *testing.T) {
	p := newPage(t)
	lines := []string{"Ana\n", "\npasted\n", ""}
	p.onAsk = func() {
		p.try("answer", lines[0])
		lines = lines[1:]
	}
	p.run("print([input(), input(), input(), input()])")
	same(p, "the output", p.shown("output"), `["Ana", "", "pasted", none]`+"\n")
}

func TestAFloodOfOutputEndsTheRun(t *testing.T) {
	p := newPage(t)
	same(p, "the end", p.run(`while true { print("x" * 10000) }`).End, "failed")
	p.holds("the problem", p.shown("problem"), "more than 8 MiB")
}

func TestEachMoveIsAFrameWithItsLine(t *testing.T) {
	p := newPage(t)
	p.run("grid nuts { L..# }\napply moves R\napply moves R R")
	var lines []int
	for frame := range p.frames {
		lines = append(lines, ask[Picture](p, "picture", PictureRequest{Frame: frame, AsText: true}).Line)
	}
	same(p, "the frames' lines", fmt.Sprint(lines), "[1 2 3 3]")
	same(p, "the frame after the last", ask[*Picture](p, "picture", PictureRequest{Frame: p.frames}), nil)
}

func TestAFullTimelineEndsOnThePresent(t *testing.T) {
	p := newPage(t)
	p.run(fmt.Sprintf("grid plain 1 x 1\nfor i in range(%d) { board = put(board, (0, 0), i) }", mostFrames+500))
	same(p, "the count of frames", p.frames, mostFrames)
	p.holds("the note", p.shown("note"), "The timeline is full")
	p.holds("the last frame", ask[Picture](p, "picture", PictureRequest{Frame: p.frames - 1, AsText: true}).Text, fmt.Sprint(mostFrames+499))
}

func TestADrawingFitsItsRoom(t *testing.T) {
	p := newPage(t)
	for _, size := range []string{"1 x 1", "3 x 40", "100 x 100", "900 x 20"} {
		p.run("grid " + size)
		for _, room := range [][2]int{{640, 300}, {300, 640}, {2400, 1400}} {
			d := ask[Picture](p, "picture", PictureRequest{Width: room[0], Height: room[1], Letter: 12}).Drawing
			if d.Width > room[0] || d.Height > room[1] || d.Rulers[0].Size < 12 {
				t.Errorf("%s in %v takes %d x %d, with numbers of %d", size, room, d.Width, d.Height, d.Rulers[0].Size)
			}
		}
	}
}

func TestWhatAScriptWritesReplacesNoneOfTheUsersFiles(t *testing.T) {
	p := newPage(t)
	p.setup.Files = map[string]string{"level.txt": "R..\n"}
	p.run("load robots \"levels/level.txt\"\nstep\nsave \"level.txt\"")
	same(p, "the written file", string(ask[File](p, "written", p.shown("file")).Data), ".R.\n")
	p.run(`print(read("level.txt"))`)
	same(p, "the user's file", p.shown("output"), "R..\n\n")
}

func TestGoingBackTakesOutputAway(t *testing.T) {
	p := newPage(t)
	ask[Outcome](p, "run", RunRequest{Script: scriptOf("for i in range(3) {\n  print(i)\n}\nprint(1 // 0)"), Motion: "continue", Breakpoints: []Breakpoint{{Line: 2}}})
	for i, c := range []struct {
		motion           Motion
		line             int
		output, problems string
	}{
		{"continue", 2, "0\n", ""},
		{"continue", 2, "0\n1\n", ""},
		{"back", 1, "0\n1\n", ""},
		{"back", 2, "0\n", ""},
		{"continue", 2, "0\n1\n", ""},
		{"continue", 4, "0\n1\n2\n", "division by zero\n"},
		{"back", 4, "0\n1\n2\n", ""},
	} {
		pause := ask[Outcome](p, "step", StepRequest{c.motion, []Breakpoint{{Line: 2}}}).Pause
		same(p, fmt.Sprintf("the state after move %d", i), fmt.Sprint(pause.Place.Line, p.shown("output"), p.shown("problem")), fmt.Sprint(c.line, c.output, c.problems))
	}
}

func TestAGamesMovesCountAsOneInput(t *testing.T) {
	p := newPage(t)
	p.run("grid puzzle { 1 2 3 / 4 0 6 / 7 5 8 }")
	game := ask[Game](p, "play", GameRequest{Action: "start"})
	for range 2 {
		hint := ask[Game](p, "play", GameRequest{Action: "hint"}).Hint
		game = ask[Game](p, "play", GameRequest{Action: "move", Move: hint})
	}
	same(p, "solved", game.Solved, true)
	same(p, "solved at the prompt", p.value("board.solved"), "true")
	p.value(":undo")
	same(p, "solved after :undo", p.value("board.solved"), "false")
}

func TestTheEngineSpeaksItsLanguage(t *testing.T) {
	p := newPage(t)
	var po strings.Builder
	for _, english := range []string{"division by zero", "in %s, called on line %d of %s", "there is nothing to undo", "the game is over; choose Play again"} {
		fmt.Fprintf(&po, "msgid %q\nmsgstr %q\n\n", english, "¡"+english)
	}
	p.engine.language = msg.Catalogue([]byte(po.String()))
	p.run("fn f() { return 1 // 0 }\nf()")
	same(p, "the problem", fmt.Sprint(p.entries[0].Problem.Message, p.entries[0].Problem.Calls), "¡division by zero[¡in f, called on line 2 of main.grid]")
	p.value(":undo")
	same(p, "the note", p.shown("note"), "¡there is nothing to undo")
	same(p, "the refusal", p.try("play", GameRequest{Action: "undo"}).Error, "¡the game is over; choose Play again")
}

func TestEveryCallOfADeepRecursionIsCounted(t *testing.T) {
	p := newPage(t)
	ask[Outcome](p, "run", RunRequest{Script: scriptOf("fn f(n) { return 1 // n + f(n - 1) }\nf(20000)")})
	same(p, "the calls", fmt.Sprint(p.entries[0].Problem.Calls), "[in f, called on line 1 of main.grid (20000 times) in f, called on line 2 of main.grid]")
}
