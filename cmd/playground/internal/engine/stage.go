package engine

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
)

const (
	// MaxMemory is what a script's values may take. It leaves a tab room for the garbage
	// and the solvers' tables, so that a script meets our limit before the browser's.
	MaxMemory = 256 << 20

	// longestFollowed is the most steps or moves of one statement that are filmed without a watch.
	longestFollowed = 2000

	// The largest board that the output shows as text, and the window that the prompt's help is laid out for.
	outputColumns, outputRows = 80, 60
)

// stage is the one state of a run: its variables, its output and its timeline, whether it was
// run or stepped through. The prompt and a game go on from it. The next run starts on a new one.
type stage struct {
	console  *console.Console
	source   *diag.Source // the script; nil before it runs
	files    *folder
	output   output
	timeline timeline
	answers  chan string   // the lines for input(); an empty one is the end
	debug    *debugging    // nil unless the script is being stepped through
	game     *console.Game // nil unless a board is being played
	levels   levels
	drafted  scene.Board // the picture that is being drawn, or nil

	// job is the context of the request that runs the script.
	job context.Context
	// echoes says whether the boards that the console shows by itself go to the output.
	echoes bool
	lines  map[diag.Span]int // of the statements that have made frames
}

// config returns what every session of the page has.
func (e *Engine) config(files *folder) interp.Config {
	return interp.Config{Files: files, Language: e.language, MaxMemory: MaxMemory, MemoryName: "the page's limit of 256 MiB"}
}

func (e *Engine) newStage() *stage {
	s := &stage{files: e.userFolder(), answers: make(chan string, 1), lines: map[diag.Span]int{}}
	s.output.language = e.language
	s.files.onWrite = func(name string) { s.output.add(Entry{Kind: "file", Text: name}) }
	config := e.config(s.files)
	config.Events, config.Animates, config.Follows, config.Clock = s.handle, true, true, interp.Stopwatch()
	s.console = console.New(config, console.Frontend{
		ReadLine: e.readLine,
		Size:     func() (int, int) { return outputColumns, outputRows },
		Play: func(_ context.Context, g *console.Game) error {
			s.game = g
			return errPlaying
		},
		Clear:   s.output.clear,
		Folders: userTree{e},
	})
	return s
}

// film returns the run's timeline as far as the run stands.
func (s *stage) film() *timeline {
	if s.debug != nil && !s.debug.isMoving {
		return &s.debug.film
	}
	return &s.timeline
}

// handle takes the interpreter's events.
func (s *stage) handle(e event.Event) error {
	wasWhole := !s.timeline.overflowed
	defer func() {
		if wasWhole && s.timeline.overflowed {
			s.output.note(msg.New("The timeline is full. It keeps the first %d frames, and the last.", len(s.timeline.frames)-1))
		}
	}()
	switch e := e.(type) {
	case event.Output:
		return s.print(Entry{Kind: "output", Text: e.Text})
	case event.Frame:
		var at *int
		if s.countsOnTimeline() {
			at = s.timeline.add(e.Frame, s.lineOf(e.Site))
		}
		if e.Site.Source != nil || s.echoes {
			return s.print(boardEntry(e.Frame, at))
		}
	case event.Animation:
		if s.countsOnTimeline() {
			s.timeline.addFilm(s.job, e.Frames, e.Last, s.lineOf(e.Site))
		}
	case event.Change:
		switch {
		case !s.countsOnTimeline():
		case e.Length > 1 && e.Length <= longestFollowed || e.Length == 1 && !s.timeline.isFull():
			s.timeline.addFilm(s.job, e.Frames, e.Last, s.lineOf(e.Site))
		default:
			s.timeline.add(e.Last, s.lineOf(e.Site))
		}
	case event.Progress:
		s.output.Progress, s.output.hasNews = &Progress{cmp.Or(e.Doing.In(s.output.language), e.Stage), e.Best, e.Bound, e.Elapsed.Seconds()}, true
		if e.Done {
			s.output.Progress = nil
		}
	case event.Warning:
		return s.output.print(Entry{Kind: "problem", Problem: new(problemOf(e.Diagnostic, s.output.language))})
	case event.Value:
		s.output.add(Entry{Kind: "value", Text: e.Text})
	case event.Note:
		s.output.note(msg.Verbatim(e.Text))
	case event.Table:
		s.output.add(Entry{Kind: "table", Text: e.Title, Rows: e.Rows})
	}
	return nil
}

// countsOnTimeline counts an event that brings frames, unless it comes of a question at a pause, which is no part of the run.
func (s *stage) countsOnTimeline() bool {
	if s.debug != nil && !s.debug.isMoving {
		return false
	}
	s.timeline.events++
	return true
}

// print adds what a script shows to the output.
func (s *stage) print(entry Entry) error {
	if s.debug != nil && s.debug.isMoving {
		s.debug.record(entry, &s.output)
	}
	return s.output.print(entry)
}

// lineOf returns the number of a statement's line in the script, or 0 if it stands elsewhere.
func (s *stage) lineOf(site diag.Span) int {
	if site.Source == nil || site.Source != s.source {
		return 0
	}
	line, ok := s.lines[site]
	if !ok {
		line, _ = site.Position()
		s.lines[site] = line
	}
	return line
}

// boardEntry returns a frame as the grid command prints it, or only its size if it is large.
func boardEntry(f scene.Frame, at *int) Entry {
	if f.Board.Rows() > outputRows || f.Board.Cols() > outputColumns {
		return Entry{Kind: "board", Text: strings.TrimPrefix(f.CaptionText()+"\n"+scene.Describe(f.Board)+"\n", "\n"), Frame: at}
	}
	return Entry{Kind: "board", Text: f.Plain(), Frame: at}
}

// readLine waits for the user to answer input().
func (e *Engine) readLine(ctx context.Context, _ string) (string, error) {
	s := e.stage
	ask := func(isAsking bool) {
		s.output.Asking, s.output.hasNews = isAsking, true
		e.flush()
	}
	ask(true)
	defer ask(false)
	select {
	case line := <-s.answers:
		if line == "" {
			return "", io.EOF
		}
		return strings.TrimSuffix(line, "\n"), nil
	case <-s.job.Done():
		return "", s.job.Err()
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// answerInput takes lines for input(), each with its line end. No text at all is the end of the input.
func (e *Engine) answerInput(_ context.Context, typed string) (none, error) {
	if e.output.Asking && len(e.answers) == 0 {
		e.answers <- typed
	}
	return none{}, nil
}
