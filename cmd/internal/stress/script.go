package stress

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridlang/gridlang/cmd/internal/problem"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// Script is the Problem of a script. An answer is held to its check or, if it has none, to its own answer.
type Script struct {
	ScriptOptions
	problem *problem.Script
	printed *cappedWriter // what the running call has printed
}

// ScriptOptions say how a Script is run.
type ScriptOptions struct {
	Seed      int64
	MaxSize   int64         // the size of the last run; the first has 1
	TimeLimit time.Duration // for the top level, and for each call
}

// LoadScript runs a script's top level, and returns its problem.
func LoadScript(ctx context.Context, source *diag.Source, options ScriptOptions) (*Script, error) {
	s := &Script{ScriptOptions: options}
	ctx, cancel := s.begin(ctx)
	defer cancel()
	var err error
	s.problem, err = problem.Load(ctx, source, interp.Config{
		Seed: options.Seed, Files: safefile.Disk{}, Clock: interp.Stopwatch(),
		Events: func(e event.Event) error { return event.Print(s.printed)(e) },
	})
	switch {
	case err != nil:
		return nil, err
	case s.problem.Has(problem.Check):
		return s, s.problem.Needs(problem.Generate, problem.Check)
	case s.problem.Has(problem.Answer) || !s.problem.Has(problem.Generate):
		return s, s.problem.Needs(problem.Generate, problem.Answer)
	}
	return nil, diag.New(diag.Span{}, "%s has no %v, and no %v", source.Name, problem.Check, problem.Answer).
		WithHint("write answer if only one output is right, and otherwise check, which fails, as by expect, if the output is wrong")
}

// begin readies the script for one call, and returns the context that limits its time.
func (s *Script) begin(ctx context.Context) (context.Context, context.CancelFunc) {
	s.printed = &cappedWriter{room: maxLogBytes, overflow: func() {}}
	return context.WithTimeoutCause(ctx, s.TimeLimit, fmt.Errorf("the script took more than %v (lower --size, or raise --timeout)", s.TimeLimit))
}

func (s *Script) stems() []string {
	return []string{strings.TrimSuffix(filepath.Base(s.problem.Name), filepath.Ext(s.problem.Name))}
}

// generate lets the size grow evenly, so that the first failure is already a small one.
func (s *Script) generate(ctx context.Context, run, runs int) (input, error) {
	return s.inputOfSize(ctx, problem.Size(run, max(runs, 2), s.MaxSize))
}

func (s *Script) inputOfSize(ctx context.Context, size int64) (scriptInput, error) {
	ctx, cancel := s.begin(ctx)
	defer cancel()
	generated, err := s.problem.Generate(ctx, size)
	return scriptInput{s, size, generated}, err
}

type scriptInput struct {
	script    *Script
	size      int64
	generated string
}

func (in scriptInput) text() string { return problem.Ended(in.generated) }

func (in scriptInput) judge(ctx context.Context) (judge, error) {
	const maxAnswer = 16 << 20
	s := in.script
	if s.problem.Has(problem.Check) {
		return judge{maxBytes: maxAnswer, check: in.check}, nil
	}
	ctx, cancel := s.begin(ctx)
	defer cancel()
	want, err := s.problem.Answer(ctx, in.generated)
	j := comparingJudge(want)
	j.maxBytes = maxAnswer + 4*len(want)
	return j, err
}

// check takes any error of the script's function for a wrong answer, since
// output that cannot be read fails before any expect is reached. A result of
// false is a wrong answer too.
func (in scriptInput) check(ctx context.Context, answer string) (verdict, error) {
	s := in.script
	ctx, cancel := s.begin(ctx)
	defer cancel()
	right, err := s.problem.Check(ctx, in.generated, text.Decode([]byte(answer)))
	var detail string
	switch {
	case err != nil && (ctx.Err() != nil || errors.Is(err, interp.ErrInternal)):
		return verdict{}, err
	case err != nil:
		detail = strings.TrimSuffix(diag.Render(err, false), "\n")
	case !right:
		detail = "check gave false"
	default:
		return verdict{}, nil
	}
	if printed := s.printed.kept.String(); printed != "" {
		detail = "check printed:\n" + excerpt(printed, 2*extraLines, extraBytes) + "\n" + detail
	}
	return verdict{wrongAnswer, detail}, nil
}

// shrink looks for the smallest size at which the program fails in any way. It
// tries a spread of the sizes below the best so far, from the smallest, and then
// narrows in on the gap between the last that passed and the first that failed.
func (in scriptInput) shrink(ctx context.Context, s *shrinker) {
	const spread, triesPerSize = 32, 20
	s.failure.size = in.size
	for low := int64(1); low < s.failure.size; {
		step := (s.failure.size-low-1)/spread + 1
		for size := low; size < s.failure.size; size += step {
			for try := 0; try < triesPerSize && size < s.failure.size; try++ {
				var candidate scriptInput
				if s.stopped(ctx) {
					return
				}
				if candidate, s.err = in.script.inputOfSize(ctx, size); s.err != nil {
					return
				}
				if failure := s.failureOn(ctx, candidate); failure != nil {
					s.failure, failure.size = failure, size
				}
			}
			if size < s.failure.size {
				low = size + 1
			}
		}
	}
}
