package exercise

import (
	"cmp"
	"context"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

const (
	// DefaultMaxMemory is how much a submission's values may take. It is the
	// same wherever one is marked, so that the learner sees the teacher's marks.
	DefaultMaxMemory = 128 << 20

	// MaxSubmissionSize bounds the work of parsing, which no budget counts.
	MaxSubmissionSize = 256 << 10

	// maxOutput is how much is kept of what a submission's top level prints.
	maxOutput = 4 << 10
)

// SubmissionLimit is MaxSubmissionSize, for reading a file.
var SubmissionLimit = safefile.Limit{Bytes: MaxSubmissionSize, For: "a submission"}

// Options says how to mark. Only the exercise itself has files; a submission never does.
type Options struct {
	Files         safefile.Files // for the exercise's includes and data; nil refuses them
	Seed          int64
	Language      msg.Language // of what is worded while marking, such as the note on output that is cut
	EnglishFiles  bool         // as in interp.Config
	MaxSteps      int64        // 0 leaves the budget to the exercise
	MaxMemory     int64        // 0 is DefaultMaxMemory
	KeepsAttempts bool         // give each visible test that fails its Attempts
	ShowHidden    bool         // keep the errors, boards and output of hidden tests
}

// Mark runs the tests on a submission. Whatever is wrong with the submission is
// in the result; the error is an interruption, or a fault of the exercise.
func (e *Exercise) Mark(ctx context.Context, submission *diag.Source, options Options) (Result, error) {
	switch {
	case strings.TrimSpace(submission.Text) == "":
		return e.Reject(msg.Error("the file is empty")), nil
	case strings.ContainsRune(submission.Text, 0):
		return e.Reject(msg.Error("the file is not plain text")), nil
	}
	file, err := lang.Parse(submission)
	if err != nil {
		result := e.Reject(err)
		partial, _ := lang.ParsePartial(submission) // its errors are those in hand
		result.Advice = notAnAnswer(partial)
		return result, nil
	}
	result, err := e.mark(ctx, file, options)
	if result.Advice = notAnAnswer(file); err == nil && result.Advice.IsZero() {
		result.Advice, err = e.findScratch(ctx, file, result, options)
	}
	return result, err
}

// Reject returns the result of a submission that cannot run.
func (e *Exercise) Reject(fault error) Result {
	result := Result{Fault: fault}
	for _, test := range e.Tests {
		result.Tests = append(result.Tests, interp.TestResult{
			Name: test.Name.Value, Worth: test.Worth, Hidden: test.Hidden, Err: fault,
		})
	}
	return result
}

func (e *Exercise) mark(ctx context.Context, submission *ast.File, options Options) (Result, error) {
	var output headBuffer
	config := options.config()
	config.Events = event.Print(&output)
	marking, err := interp.New(config).Mark(ctx, e.file, submission)
	if err != nil {
		return Result{}, err
	}
	result := Result{Fault: marking.Fault, Output: output.text(options.Language), Frame: marking.Frame, Tests: marking.Tests}
	if options.ShowHidden {
		return result, nil
	}
	return result.Redacted(), nil
}

func (o Options) config() interp.Config {
	return interp.Config{
		Seed: o.Seed, MaxSteps: o.MaxSteps, MaxMemory: cmp.Or(o.MaxMemory, DefaultMaxMemory), Files: o.Files,
		Language: o.Language, EnglishFiles: o.EnglishFiles, KeepsAttempts: o.KeepsAttempts,
	}
}

// headBuffer keeps the start of what is written to it.
type headBuffer struct {
	kept []byte
	cut  bool
}

func (h *headBuffer) Write(p []byte) (int, error) {
	room := maxOutput - len(h.kept)
	h.kept = append(h.kept, p[:min(len(p), room)]...)
	h.cut = h.cut || len(p) > room
	return len(p), nil
}

func (h *headBuffer) text(language msg.Language) string {
	if h.cut {
		return strings.TrimSuffix(strings.ToValidUTF8(string(h.kept), ""), "\n") + "\n" + msg.New("... and more").In(language) + "\n"
	}
	return string(h.kept)
}
