package contest

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

// ErrUnanswered ends a judge that has reported cases without a proven answer.
var ErrUnanswered = errors.New("not every case has a proven answer")

const (
	// lookAhead is how many fields may be solved past one that takes long.
	lookAhead = 256

	// smallFile is the most bytes of a file whose fields are all held in memory.
	smallFile = 1 << 20

	// flushInterval is how long an answer may wait to be written with others.
	flushInterval = 100 * time.Millisecond
)

// A job is a field on its way through a solver.
type job struct {
	board  nuts.Board
	number int // counted from 1
	size   diag.Span
	done   chan struct{}
	length int
	err    error
}

func judgeNuts(ctx context.Context, input *diag.Source, out io.Writer, report func(error)) error {
	return judgeFields(ctx, input, world.Effort{}, out, report)
}

func judgeFields(ctx context.Context, input *diag.Source, effort world.Effort, out io.Writer, report func(error)) error {
	if !nutsReader(input).more() {
		report(&diag.Diagnostic{Span: diag.Span{Source: input}, Message: "the input has no cases", Hint: string(nutsFormat), Warning: true})
		return nil
	}
	fields, count, err := checkedFields(ctx, input)
	if err != nil {
		return err
	}

	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	waiting, inOrder := make(chan *job, lookAhead), make(chan *job, lookAhead)
	running.Go(func() { queueFields(ctx, input, fields, waiting, inOrder) })
	for range min(count, runtime.GOMAXPROCS(0)) {
		running.Go(func() {
			for j := range waiting {
				j.length, j.err = j.solve(ctx, effort)
				close(j.done)
			}
		})
	}
	return printAnswers(ctx, inOrder, count, bufio.NewWriter(out), report)
}

// checkedFields reads the whole file, to find a slip in the last field before
// minutes go into the others. A large file's fields are not kept but read again.
func checkedFields(ctx context.Context, input *diag.Source) (fields iter.Seq[Case[nuts.Board]], count int, _ error) {
	var kept []Case[nuts.Board]
	for c, err := range nutsReader(input).cases() {
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, 0, err
		}
		if count++; len(input.Text) <= smallFile {
			kept = append(kept, c)
		}
	}
	if kept != nil {
		return slices.Values(kept), count, nil
	}
	return func(yield func(Case[nuts.Board]) bool) {
		nutsReader(input).cases()(func(c Case[nuts.Board], _ error) bool { return yield(c) })
	}, count, nil
}

func queueFields(ctx context.Context, input *diag.Source, fields iter.Seq[Case[nuts.Board]], waiting, inOrder chan<- *job) {
	defer close(waiting)
	defer close(inOrder)
	number := 0
	for c := range fields {
		number++
		size := diag.Span{Source: input, Start: c.at.start, End: c.at.end}
		j := &job{board: c.Board, number: number, size: size, done: make(chan struct{})}
		select {
		case inOrder <- j:
			waiting <- j
		case <-ctx.Done():
			return
		}
	}
}

// solve returns the proven length of the field's shortest tour.
func (j *job) solve(ctx context.Context, effort world.Effort) (int, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	solution, err := nuts.Solve(ctx, j.board, effort)
	length := len(solution.Moves)
	if err == nil && solution.Optimal {
		return length, nil
	}
	d := &diag.Diagnostic{Span: j.size}
	if unsolvable, ok := errors.AsType[*world.UnsolvableError](err); ok {
		d.Message = fmt.Sprintf("case %d is unsolvable: %s", j.number, unsolvable.Reason)
	} else if err != nil {
		d.Message = fmt.Sprintf("case %d cannot be solved: %v", j.number, err)
	} else {
		d.Message = fmt.Sprintf("case %d has no proven answer: the best tour found has %d moves, and none has fewer than %d",
			j.number, length, solution.Bound)
		d.Hint = "a script can search for longer, with solve nuts within SECONDS"
	}
	return 0, d
}

func printAnswers(ctx context.Context, jobs <-chan *job, count int, out *bufio.Writer, report func(error)) error {
	flush := time.NewTicker(flushInterval)
	defer flush.Stop()
	answered := 0
	for j := range jobs {
		for waiting := true; waiting; {
			select {
			case <-j.done:
				waiting = false
			case <-flush.C:
				if err := out.Flush(); err != nil {
					return err
				}
			}
		}
		if j.err == nil {
			fmt.Fprintln(out, j.length)
			answered++
			continue
		}
		if out.Flush() != nil || ctx.Err() != nil {
			break
		}
		report(j.err)
	}
	switch err := out.Flush(); {
	case err != nil || answered == count:
		return err
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return ErrUnanswered
}
