package stress

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// Script is the Problem of a script that has fn generate(size) and fn check(input, output).
type Script struct {
	ScriptOptions
	name               string
	generator, checker *interp.Function
	printed            *cappedWriter // what the running call has printed
}

// ScriptOptions say how a Script is run.
type ScriptOptions struct {
	Seed      int64
	MaxSize   int64         // the size of the last run; the first has 1
	TimeLimit time.Duration // for the top level, and for each call
}

// LoadScript runs a script's top level, and returns its problem.
func LoadScript(ctx context.Context, source *diag.Source, options ScriptOptions) (*Script, error) {
	s := &Script{ScriptOptions: options, name: source.Name}
	session := interp.New(interp.Config{
		Seed: options.Seed, Files: safefile.Disk{}, Clock: interp.Stopwatch(),
		Events: func(e event.Event) error { return event.Print(s.printed)(e) },
	})
	ctx, cancel := s.begin(ctx)
	defer cancel()
	if err := session.Run(ctx, source); err != nil {
		return nil, err
	}
	var err error
	if s.generator, err = s.function(session, "generate", "gives an input as a string", "size"); err != nil {
		return nil, err
	}
	s.checker, err = s.function(session, "check", "fails, as by expect, if the output is wrong", "input", "output")
	return s, err
}

// function returns one of the two functions that the script must have.
func (s *Script) function(session *interp.Session, name, purpose string, params ...string) (*interp.Function, error) {
	form := fmt.Sprintf("fn %s(%s)", name, strings.Join(params, ", "))
	hint := fmt.Sprintf("a problem for grid stress needs %s, which %s", form, purpose)
	f := session.Function(name)
	if f == nil {
		return nil, &diag.Diagnostic{Message: fmt.Sprintf("%s has no %s", s.name, form), Hint: hint}
	}
	if !f.Takes(len(params)) {
		return nil, &diag.Diagnostic{Message: fmt.Sprintf("in %s, %s must take %s", s.name, name, text.Count(len(params), "argument")), Hint: hint}
	}
	return f, nil
}

// begin readies the script for one call, and returns the context that limits its time.
func (s *Script) begin(ctx context.Context) (context.Context, context.CancelFunc) {
	s.printed = &cappedWriter{room: maxLogBytes, overflow: func() {}}
	return context.WithTimeoutCause(ctx, s.TimeLimit, fmt.Errorf("the script took more than %v (lower --size, or raise --timeout)", s.TimeLimit))
}

func (s *Script) stems() []string {
	return []string{strings.TrimSuffix(filepath.Base(s.name), filepath.Ext(s.name))}
}

// generate lets the size grow evenly, so that the first failure is already a small one.
func (s *Script) generate(ctx context.Context, run, runs int) (input, error) {
	return s.inputOfSize(ctx, 1+(s.MaxSize-1)*int64(run-1)/int64(max(runs-1, 1)))
}

func (s *Script) inputOfSize(ctx context.Context, size int64) (scriptInput, error) {
	ctx, cancel := s.begin(ctx)
	defer cancel()
	result, err := s.generator.Call(ctx, interp.Int(size))
	if err == nil && result.Type != "string" && result.Type != "int" && result.Board == nil {
		err = &diag.Diagnostic{
			Message: fmt.Sprintf("in %s, generate(%d) must give a string, but it gave %s", s.name, size, result.Text),
			Hint:    `return the program's whole input, as in: return f"{n}\n{m}"`,
		}
	} else if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		d.Detail += fmt.Sprintf("The size was %d.\n", size)
	}
	return scriptInput{s, size, result.Printed}, err
}

type scriptInput struct {
	script    *Script
	size      int64
	generated string
}

// text ends the last line, as programs that read by lines expect.
func (in scriptInput) text() string {
	if strings.HasSuffix(in.generated, "\n") {
		return in.generated
	}
	return in.generated + "\n"
}

func (in scriptInput) judge(context.Context) (judge, error) {
	const maxAnswer = 16 << 20
	return judge{maxBytes: maxAnswer, check: in.check}, nil
}

// check takes any error of the script's function for a wrong answer, since
// output that cannot be read fails before any expect is reached. A result of
// false is a wrong answer too.
func (in scriptInput) check(ctx context.Context, answer string) (verdict, error) {
	s := in.script
	ctx, cancel := s.begin(ctx)
	defer cancel()
	result, err := s.checker.Call(ctx, interp.String(in.generated), interp.String(text.Decode([]byte(answer))))
	var detail string
	switch {
	case err != nil && (ctx.Err() != nil || errors.Is(err, interp.ErrInternal)):
		return verdict{}, err
	case err != nil:
		detail = strings.TrimSuffix(diag.Render(err, false), "\n")
	case result.Type == "bool" && result.Printed == "false":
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
