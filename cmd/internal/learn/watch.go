package learn

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/teach/exercise"
)

const (
	// pollInterval is how often the current file is read.
	pollInterval = 100 * time.Millisecond

	// An editor may empty or remove a file on its way to saving it. Such a file
	// must stay so for this many polls to be believed; any other, for one.
	emptyFilePolls = 10
)

// view is what the body of the screen shows.
type view int

const (
	welcomeView view = iota
	taskView
	resultView
	hintView
	listView
	modelView
)

// watcher is the interactive course. One goroutine reads the keys, polls the
// file and draws; only the marking runs beside it.
type watcher struct {
	*Workspace
	region *terminal.Region
	drawn  []string
	leave  func() // gives the terminal back

	index      int         // of the exercise on the screen
	start      scene.Frame // its given board, if it has one
	view       view
	scroll     int    // the first row of the body that is on the screen
	selected   int    // in the list
	notice     string // stands over the keys until the next one
	confirming bool   // the next key says whether to reset

	checked snapshot // the file as last handed to a check
	seen    snapshot // the file at the last poll
	steady  int      // for how many polls it has been so
	running *check
	last    *check // the last that finished
}

// check is one marking of the file.
type check struct {
	cancel context.CancelFunc
	done   chan struct{}
	saved  bool // a save started it, not the opening of the exercise
	began  time.Time
	result exercise.Result
	err    error
}

// Watch runs the course on a terminal until the learner leaves.
func (w *Workspace) Watch(ctx context.Context) error {
	s := &watcher{Workspace: w, region: w.term.NewRegion()}
	s.takeTerminal()
	s.open(ctx, w.current())
	if w.isNew {
		s.view = welcomeView
	}
	err := s.loop(ctx)
	s.stopCheck()
	s.region.Close(w.term.Say("%s. Your work is in %s", w.doneCount(), exercise.Clean(safefile.Absolute(string(w.folder)))) + "\n" +
		w.term.Say("To go on, run the same command again.") + "\n")
	s.leave()
	return err
}

func (s *watcher) takeTerminal() {
	leaveMode, showCursor := s.term.Enter(terminal.Raw), s.term.HideCursor()
	s.leave = func() {
		showCursor()
		leaveMode()
	}
	s.clear()
}

func (s *watcher) clear() {
	s.region.ClearScreen()
	s.drawn = nil
}

func (s *watcher) loop(ctx context.Context) error {
	nextPoll := time.Now().Add(pollInterval)
	for {
		s.draw()
		waiting, stop := context.WithDeadline(ctx, nextPoll)
		key, err := s.term.ReadKey(waiting)
		stop()
		switch {
		case ctx.Err() != nil, err == nil && key.Code == terminal.Ctrl|'c':
			return context.Canceled
		case errors.Is(err, io.EOF), err == nil && (key.Code == 'q' || key.Code == 'Q' || key.Code == terminal.Ctrl|'d'):
			return nil
		case err == nil:
			s.notify(s.press(ctx, key.Code))
		default:
			s.poll(ctx)
			nextPoll = time.Now().Add(pollInterval)
		}
		s.notify(s.collect())
		if index := s.current(); index != s.index {
			s.open(ctx, index)
		}
	}
}

// notify shows an error without ending the course: a full disk, say, can be mended meanwhile.
func (s *watcher) notify(err error) {
	if err != nil {
		s.notice = exercise.Summary(err).In(s.options.Language)
	}
}

func (s *watcher) open(ctx context.Context, index int) {
	s.index, s.last, s.confirming = index, nil, false
	s.start = s.given(ctx, index)
	s.show(taskView)
	s.seen, s.steady = s.snapshot(index), 0
	s.startCheck(ctx, false)
}

func (s *watcher) show(v view) { s.view, s.scroll = v, 0 }

func (s *watcher) poll(ctx context.Context) {
	s.notify(s.reload())
	if file := s.snapshot(s.index); file != s.seen {
		s.seen, s.steady = file, 0
		return
	}
	s.steady++
	if s.seen != s.checked && (s.steady >= emptyFilePolls || strings.TrimSpace(s.seen.text) != "") {
		s.startCheck(ctx, true)
	}
}

func (s *watcher) startCheck(ctx context.Context, saved bool) {
	s.stopCheck()
	ctx, cancel := context.WithCancel(ctx)
	c := &check{cancel: cancel, done: make(chan struct{}), saved: saved, began: time.Now()}
	s.running, s.checked = c, s.seen
	index, file := s.index, s.seen
	go func() {
		defer close(c.done)
		c.result, c.err = s.mark(ctx, index, file)
	}()
}

func (s *watcher) stopCheck() {
	if s.running != nil {
		s.running.cancel()
		<-s.running.done
		s.running = nil
	}
}

// collect takes in the running check, if it has finished.
func (s *watcher) collect() error {
	if s.running == nil {
		return nil
	}
	select {
	case <-s.running.done:
	default:
		return nil
	}
	s.last = s.running
	s.stopCheck()
	if s.last.saved {
		s.notice = ""
	}
	if s.last.saved || s.view == taskView && (s.last.err != nil || !s.untouched()) {
		s.show(resultView)
	}
	if s.passed() && !s.record(s.index).Done {
		return s.markDone(s.index, s.index)
	}
	return nil
}

func (s *watcher) untouched() bool { return s.Lessons[s.index].IsStarter(s.checked.text) }

func (s *watcher) passed() bool {
	return s.last != nil && s.last.err == nil && s.last.result.AllPassed()
}
