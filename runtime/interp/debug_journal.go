package interp

import (
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// journal is all that has passed between a debugged script and the outside, as
// far as any run of it has got. With it a run can be repeated exactly, and unseen.
type journal struct {
	outside Config

	transfers []transfer // of standard input and of files
	times     []time.Duration
	answers   []answer
	given     tally // what the front end has had

	// The script's clock stands still at a pause.
	elapsed time.Duration
	resumed time.Time
}

// transfer is the outcome of one read or write.
type transfer struct {
	data []byte
	err  error
}

// answer is the outcome of a built-in solver, with the work that it took.
type answer struct {
	solution value.Value
	work     int64
}

// tally counts the events that must not come twice.
type tally struct {
	printed                int64 // in bytes
	frames, films, notices int
}

func (j *journal) resume()  { j.resumed = time.Now() }
func (j *journal) suspend() { j.elapsed = j.running() }

// running returns for how long the script has been run, its repeats included.
func (j *journal) running() time.Duration { return j.elapsed + time.Since(j.resumed) }

// tape is one run's way through the journal. Up to the journal's end it replays; from there on it records.
type tape struct {
	*journal
	run *runContext
	at  tapePosition
	// isFilming says that the front end is taking a film's frames. It may skip any, so the rules that make them are no statements of the run.
	isFilming bool
}

type tapePosition struct {
	transfer, time, answer int
	tally
}

// host returns the outside as the run is to see it.
func (t *tape) host() *host.Host {
	// A front end with a timeline gets the films that a plain run gives. Any other has only a watch's last frame.
	config := t.outside
	config.Events, config.Animates = t.emit, config.Follows && config.Animates
	if config.Stdin != nil {
		config.Stdin = t
	}
	if config.Files != nil {
		config.Files = t
	}
	if config.Clock != nil {
		config.Clock = t.clock
	}
	return host.New(config)
}

// replay returns the entry of a log at next, which it first adds from live if there is none.
// What live fails to make is not kept, so the next run tries again.
func replay[T transfer | time.Duration | answer](log *[]T, next *int, live func() (T, error)) (T, error) {
	if *next == len(*log) {
		entry, err := live()
		if err != nil {
			return entry, err
		}
		*log = append(*log, entry)
	}
	*next++
	return (*log)[*next-1], nil
}

// transfer replays a read or a write. One that an interruption cut short has not happened, and ends the run.
func (t *tape) transfer(live func() ([]byte, error)) ([]byte, error) {
	done, err := replay(&t.transfers, &t.at.transfer, func() (done transfer, err error) {
		if err := t.run.Err(); err != nil {
			return done, err
		}
		done.data, done.err = live()
		if errors.Is(done.err, context.Canceled) || errors.Is(done.err, context.DeadlineExceeded) {
			t.run.cancel()
			return done, done.err
		}
		return done, nil
	})
	if err != nil {
		return nil, err
	}
	return done.data, done.err
}

func (t *tape) Read(p []byte) (int, error) { return t.ReadContext(t.run, p) }

// ReadContext gives the script its standard input. A repeat asks with the same room as the first run.
func (t *tape) ReadContext(ctx context.Context, p []byte) (int, error) {
	data, err := t.transfer(func() ([]byte, error) {
		defer t.resume()
		t.suspend()
		n, err := host.ReadContext(ctx, t.outside.Stdin, p)
		return bytes.Clone(p[:n]), err
	})
	return copy(p, data), err
}

// Open implements safefile.Files. It keeps the file as it was, since the script may go on to change it.
func (t *tape) Open(name string) (io.ReadCloser, error) {
	data, err := t.transfer(func() ([]byte, error) {
		file, err := t.outside.Files.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return io.ReadAll(io.LimitReader(file, contest.MaxFileSize+1)) // enough for the script to see that it is too large
	})
	return io.NopCloser(bytes.NewReader(data)), err
}

// Write implements safefile.Files.
func (t *tape) Write(name string, fill func(io.Writer) error) error {
	_, err := t.transfer(func() ([]byte, error) { return nil, t.outside.Files.Write(name, fill) })
	return err
}

func (t *tape) clock() time.Duration {
	now, _ := replay(&t.times, &t.at.time, func() (time.Duration, error) { return t.running(), nil })
	return now
}

// solve is the machine's Solver.
func (t *tape) solve(r *run.Run, search func() (value.Value, error)) (value.Value, error) {
	before := r.Steps()
	found, err := replay(&t.answers, &t.at.answer, func() (answer, error) {
		solution, err := search()
		return answer{solution, r.Steps() - before}, err
	})
	if err != nil {
		return value.None(), err
	}
	return found.solution, r.Work(before + found.work - r.Steps())
}

// emit passes on an event, unless the front end has had it.
func (t *tape) emit(e event.Event) error {
	_, isProgress := e.(event.Progress)
	if t.outside.Events == nil || !isProgress && t.run.Context.Err() != nil {
		return nil
	}
	isNew := func(at, given *int) bool {
		*at++
		defer func() { *given = max(*given, *at) }()
		return *at > *given
	}
	switch e := e.(type) {
	case event.Progress:
	case event.Output:
		had := min(t.given.printed-t.at.printed, int64(len(e.Text)))
		t.at.printed += int64(len(e.Text))
		if t.given.printed = max(t.given.printed, t.at.printed); had == int64(len(e.Text)) {
			return nil
		}
		return t.outside.Events(event.Output{Text: e.Text[had:]})
	case event.Frame:
		if !isNew(&t.at.frames, &t.given.frames) {
			return nil
		}
	case event.Change, event.Animation:
		if !isNew(&t.at.films, &t.given.films) {
			return nil
		}
		t.isFilming = true
		defer func() { t.isFilming = false }()
	default:
		if !isNew(&t.at.notices, &t.given.notices) {
			return nil
		}
	}
	return t.outside.Events(e)
}
