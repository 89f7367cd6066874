package engine

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// film returns every frame of the timeline as text, with its caption and line.
func (p *page) film() (frames []string) {
	p.Helper()
	for frame := range p.frames {
		picture := ask[Picture](p, "picture", PictureRequest{Frame: frame, AsText: true})
		frames = append(frames, fmt.Sprintln(picture.Line, picture.Caption, picture.Text))
	}
	return frames
}

func (p *page) startStepping(text string, motions ...Motion) (outcome Outcome) {
	p.Helper()
	p.entries = nil
	outcome = ask[Outcome](p, "run", RunRequest{Script: scriptOf(text), Motion: "step"})
	for _, motion := range motions {
		outcome = ask[Outcome](p, "step", StepRequest{Motion: motion})
	}
	return outcome
}

var filmedScripts = []string{
	"grid nuts { L...# }\nrepeat 2 {\n  apply moves R\n  print(board.larry)\n}\ncaption(\"back\")\ntrace apply moves L L\nshow",
	"grid robots { R.... }\nwatch step 2\nboard = board\nwatch {\n  step\n  paint((0, 0), \"red\")\n  show\n}\nplace wall at (0, 0)",
	`world lamps {
  fn moves(b) { return find(b, ".") }
  fn move(b, cell) {
    let lit = put(b, cell, "o")
    return lit
  }
  fn solved(b) { return not find(b, ".") }
}
grid lamps { ... }
apply moves [(0, 0)]
watch apply moves [(0, 1), (0, 2)]`,
}

// A random walk through the debugger, with questions and games at its pauses, leaves what a plain run does.
func TestASteppedRunLeavesWhatAPlainOneDoes(t *testing.T) {
	for i, script := range filmedScripts {
		p := newPage(t)
		same(p, "the end", p.run(script).End, "finished")
		film, output, board := strings.Join(p.film(), ""), p.shown("output")+p.shown("board"), p.value("str(board)")
		for seed := range uint64(8) {
			random, filmAt := rand.New(rand.NewPCG(seed, uint64(i))), map[int64]string{}
			outcome := p.startStepping(script)
			for range 25 {
				motion := []Motion{"step", "step", "next", "back"}[random.IntN(4)]
				if outcome.Pause.Place == nil {
					motion = "back"
				}
				outcome = ask[Outcome](p, "step", StepRequest{Motion: motion})
				if random.IntN(3) == 0 {
					shown := p.entries
					p.value("board")
					p.try("play", GameRequest{Action: "start", Frame: p.frames - 1})
					p.entries = shown
				}
				done, now := p.engine.debug.Pause.Done, strings.Join(p.film(), "")
				if before, ok := filmAt[done]; ok {
					same(p, fmt.Sprint("the timeline on coming again to statement ", done), now, before)
				}
				filmAt[done] = now
			}
			same(p, "the end", ask[Outcome](p, "step", StepRequest{Motion: "continue"}).End, "finished")
			same(p, "the timeline", strings.Join(p.film(), ""), film)
			same(p, "the output", p.shown("output")+p.shown("board"), output)
			same(p, "the board", p.value("str(board)"), board)
		}
	}
}

func TestStopKeepsTheVariablesAndTheTimelineOfThePause(t *testing.T) {
	p := newPage(t)
	p.startStepping("grid robots { R... }\nlet n = 7\nstep\nn = 8\nstep", "step", "step", "step", "step", "step", "back", "back", "quit")
	same(p, "the count of frames", p.frames, 2)
	same(p, "n", p.value("n"), "7")
	p.value("step")
	same(p, "the count of frames after a step at the prompt", p.frames, 3)
}

func TestASteppedRunIsNoInputToUndo(t *testing.T) {
	p := newPage(t)
	p.startStepping("let n = 7", "continue")
	p.value(":undo")
	p.holds("the note", p.shown("note"), "nothing to undo")
	same(p, "n", p.value("n"), "7")
}

func TestAGameAtAPauseLeavesTheRunAlone(t *testing.T) {
	p := newPage(t)
	p.startStepping("grid nuts { L..# }\napply moves R", "step")
	ask[Game](p, "play", GameRequest{Action: "start"})
	same(p, "the count of moves", ask[Game](p, "play", GameRequest{Action: "move", Move: "R"}).Count, 1)
	ask[Outcome](p, "step", StepRequest{Motion: "continue"})
	p.holds("the note", p.shown("note"), "apply moves R")
	same(p, "Larry's cell", p.value("board.larry"), "(0, 1)")
}

func TestPlayOnASolvedBoardStartsWhereItsMovesBegan(t *testing.T) {
	for _, ending := range []string{
		"caption(\"mine\")\nsolve\napply moves solution",
		"solve\ntrace apply moves solution\ncaption(\"done\")\nshow",
		"solve\nwatch apply moves solution\npaint((0, 0), \"red\")",
		"solve\nfor m in solution.moves { apply moves [m]; show }",
		"solve\nboard = after(board, solution)",
	} {
		p := newPage(t)
		same(p, "the end of "+ending, p.run("grid puzzle 3\ngrid puzzle { 1 2 3 / 4 0 6 / 7 5 8 }\n"+ending).End, "finished")
		ask[Game](p, "play", GameRequest{Action: "start", Frame: p.frames - 1})
		p.holds("the hint after "+ending, ask[Game](p, "play", GameRequest{Action: "hint"}).Remark, "2 moves to go")
	}
}

func TestARunWithFilesOfItsOwnSeesNoneOfTheUsers(t *testing.T) {
	p := newPage(t)
	p.setup.Files = map[string]string{"a.txt": "the user's", "b.txt": "private"}
	files := map[string]string{"a.txt": "its own", "walk.grid": "exercise \"Walk\" {\n  given { grid nuts { L.# } }\n}\ntest \"t\" { expect true }"}
	script := scriptOf("apply moves R\nprint(read(\"a.txt\"), board.larry)\nread(\"b.txt\")")
	outcome := ask[Outcome](p, "run", RunRequest{Script: script, Files: files, Exercise: "walk.grid"})
	same(p, "the output", p.shown("output"), "its own (0, 1)\n")
	same(p, "the line that failed", outcome.FailedAt.Line, 3)
}

func TestAFilmTellsItsProgressAndCanBeGivenUp(t *testing.T) {
	p := newPage(t)
	p.run("grid robots { R.... }\nstep 300")
	for _, format := range []ExportFormat{"gif", "html"} {
		var told FilmProgress
		p.onFilm = func(progress FilmProgress) {
			told = progress
			p.try("cancel", "export")
		}
		p.holds("the error", p.try("export", ExportRequest{Format: format}).Error, "canceled")
		same(p, "the progress", told, FilmProgress{Done: 0, Total: 301})
	}
}

func TestAPictureIsAddedBeforeWhatUsesIt(t *testing.T) {
	p := newPage(t)
	for script, want := range map[string]string{
		"":                                      "@\n",
		"# mine":                                "# mine\n\n@\n",
		"solve\nprint(solution)":                "@\n\nsolve\nprint(solution)",
		"# é😀\nsolve":                           "# é😀\n\n@\n\nsolve",
		"fn f() { }\n# the way\nsolve\n":        "fn f() { }\n\n@\n\n# the way\nsolve\n",
		"let n = 3\ngrid puzzle n\nshuffle 9\n": "let n = 3\ngrid puzzle n\n\n@\n\nshuffle 9\n",
	} {
		change := ask[Draft](p, "draft", DraftRequest{Script: scriptOf(script), Add: "puzzle"}).Change
		same(p, "the script", applied(script, *change), strings.Replace(want, "@", "grid puzzle {\n  1 2 3\n  4 5 6\n  7 8 0\n}", 1))
	}
}
