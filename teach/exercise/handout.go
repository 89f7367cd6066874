package exercise

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Handout is an exercise as learners may have it.
type Handout struct {
	// Text lacks the model, the debrief, the hidden tests, whatever nothing else needs,
	// and the comments on all of those. Its first line says how many tests were withheld.
	Text string
	// Files are those that it includes or reads, by their paths. Of another exercise, it is the handout.
	Files map[string]string
	// Warnings say what a teacher should know before giving it out.
	Warnings diag.List
}

// HandoutFile is the sort of file that holds an exercise with nothing that a handout would leave out.
var HandoutFile = safefile.Sort{Name: "a handout", Holds: safefile.HoldsText(func(text string) bool {
	e, err := Parse(&diag.Source{Text: text})
	return err == nil && e.IsHandout()
})}

// Handout makes the exercise's handout. It refuses one whose tests would mark the model or the starter differently.
func (e *Exercise) Handout(ctx context.Context, options Options) (Handout, error) {
	options.Files = readOnly{options.Files}
	text, err := e.cut(ctx, options)
	if err != nil {
		return Handout{}, err
	}
	shown, err := Parse(&diag.Source{Name: e.file.Source.Name, Text: text})
	if err != nil {
		return Handout{}, err
	}
	files := &handedFiles{ctx: ctx, options: options, Handout: Handout{Text: text, Files: map[string]string{}}}
	if len(shown.Tests) == 0 {
		files.Warnings = append(files.Warnings, diag.Warn(e.header.Title.Span(), "the handout has no tests, so learners cannot check their work by it"))
	}
	files.addNamedIn(shown.file)
	learners := options
	learners.Files = readOnly{files}
	for _, answer := range []*ast.Block{e.header.Model, e.header.Starter} {
		if err := e.markAlike(ctx, shown, answer, options, learners); err != nil {
			return Handout{}, err
		}
	}
	return files.Handout, nil
}

// markAlike returns an error unless one of the exercise's answers earns in its handout what it does in the same tests of the exercise.
func (e *Exercise) markAlike(ctx context.Context, handout *Exercise, answer *ast.Block, teachers, learners Options) error {
	got, gotErr := handout.mark(ctx, e.asScript(answer), learners)
	isAsMeant := answer == e.header.Model && got.AllPassed() || answer != e.header.Model && got.Score() == 0
	if gotErr == nil && got.Fault == nil && isAsMeant {
		return nil
	}
	visible := e.withoutHiddenTests()
	want, err := visible.mark(ctx, e.asScript(answer), teachers)
	if err != nil {
		return err
	}
	for i, test := range visible.Tests {
		if gotErr != nil || (got.Fault == nil) != (want.Fault == nil) || got.Tests[i].Share != want.Tests[i].Share {
			return diag.New(test.Name.Span(), "this test would mark differently in the handout, which leaves out what only hidden tests seem to need").
				WithHint("set up what the test needs inside it, or in lets of their own; put a seed before any that are random")
		}
	}
	return nil
}

// withoutHiddenTests returns the exercise with nothing else left out.
func (e *Exercise) withoutHiddenTests() *Exercise {
	visible, _ := New(&ast.File{Source: e.file.Source, Stmts: slices.DeleteFunc(slices.Clone(e.file.Stmts), isHiddenTest)}) // it is part of one that was accepted
	return visible
}

func isHiddenTest(stmt ast.Stmt) bool {
	test, ok := stmt.(*ast.Test)
	return ok && test.Hidden
}

// readOnly keeps an exercise that saves a file from doing so while its handout is made. Without Files, it has none.
type readOnly struct{ files opener }

type opener interface {
	Open(name string) (io.ReadCloser, error)
}

func (r readOnly) Open(name string) (io.ReadCloser, error) {
	if r.files == nil {
		return nil, msg.Error("there are no files here")
	}
	return r.files.Open(name)
}

func (readOnly) Write(_ string, fill func(io.Writer) error) error { return fill(io.Discard) }

// handedFiles gathers the files that a handout needs: those that it names, and those that it opens as it is tried.
type handedFiles struct {
	Handout
	ctx     context.Context
	options Options
}

// Open gives a file as learners will have it.
func (h *handedFiles) Open(path string) (io.ReadCloser, error) {
	if h.add(path) != nil {
		return h.options.Files.Open(path)
	}
	return io.NopCloser(strings.NewReader(h.Files[path])), nil
}

func (h *handedFiles) add(path string) error {
	if _, have := h.Files[path]; have {
		return nil
	}
	text, err := safefile.ReadText(h.options.Files, path, interp.ScriptLimit)
	if err != nil {
		return err
	}
	if other, parseErr := Parse(&diag.Source{Name: path, Text: text}); parseErr == nil {
		if text, err = other.cut(h.ctx, h.options); err != nil {
			return err
		}
	}
	h.Files[path] = text
	h.Warnings = append(h.Warnings, diag.Warn(diag.Span{}, "learners need %s too, and will see all of it", path).WithHint("keep a hidden test's cases in a file of their own"))
	return nil
}

// addNamedIn adds the files that a script names in quotes, even where no test comes to read them.
func (h *handedFiles) addNamedIn(script *ast.File) {
	for node := range ast.All[ast.Node](script) {
		operand, isRead := ast.FileOperand(node)
		name, ok := operand.(*ast.String)
		if !ok || !isRead {
			continue
		}
		path := safefile.Relative(filepath.Dir(script.Source.Name)).Path(name.Value)
		_, had := h.Files[path]
		if err := h.add(path); err != nil {
			h.Warnings = append(h.Warnings, diag.Warn(diag.Span{}, "%s needs %s, which is not handed out", script.Source.Name, name.Value).Hinting(diag.From(err).Words().Message))
		} else if _, isScript := node.(*ast.Include); isScript && !had {
			included, _ := lang.ParsePartial(&diag.Source{Name: path, Text: h.Files[path]}) // marking reports its errors
			h.addNamedIn(included)
		}
	}
}
