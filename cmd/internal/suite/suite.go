// Package suite runs the test blocks of scripts, and proves exercises sound.
package suite

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Suite reports on one script after another, and keeps count.
type Suite struct {
	Out    *terminal.Terminal
	Config interp.Config
	Broken int // the scripts whose tests could not run, which the caller counts

	passed, failed int
}

// Run tests one script and reports how each test went. The error says why the
// tests could not run.
func (s *Suite) Run(ctx context.Context, source *diag.Source) error {
	file, err := lang.Parse(source)
	if err != nil {
		return err
	}
	e, err := exercise.New(file)
	switch {
	case errors.Is(err, exercise.ErrNoHeader):
		return s.runPlain(ctx, file)
	case err != nil:
		return err
	}
	return s.prove(ctx, source.Name, e)
}

func (s *Suite) runPlain(ctx context.Context, file *ast.File) error {
	results, err := interp.New(s.Config).Test(ctx, file)
	if err != nil && len(results) == 0 {
		return err
	}
	if len(results) == 0 {
		s.heading(file.Source.Name, ": "+s.Out.Say("no tests"))
		return nil
	}
	s.heading(file.Source.Name, "") // a test that was interrupted shows as one that failed
	for _, result := range results {
		s.test(result, "")
	}
	return nil
}

func (s *Suite) prove(ctx context.Context, name string, e *exercise.Exercise) error {
	options := exercise.Options{Files: s.Config.Files, Seed: s.Config.Seed, MaxSteps: s.Config.MaxSteps, MaxMemory: s.Config.MaxMemory, Language: s.Out.Language, EnglishFiles: s.Config.EnglishFiles}
	proof, err := e.Prove(ctx, options)
	if err != nil {
		return err
	}
	s.heading(name, ": "+s.Out.Say(`exercise "%s"`, exercise.Clean(e.Say(e.Title).In(s.Out.Language))))
	if fault := proof.Model.Fault; fault != nil {
		s.line(false, s.Out.Say("the model runs"), diag.RenderIn(s.Out.Language, fault, s.Out.Color()))
	} else {
		for _, result := range e.Translated(proof.Model, s.Out.Language).Tests {
			s.test(result, s.Out.Paint(style.Dim, " "+s.Out.Say("(work: %d)", result.Steps)))
		}
	}
	if passed := proof.Starter.Passed(); passed < len(e.Tests) {
		n := len(e.Tests)
		s.line(true, msg.Plural(n, "the starter fails %d of %d test", "the starter fails %d of %d tests", n-passed, n).In(s.Out.Language), "")
	} else {
		s.line(false, s.Out.Say("the starter passes every test, so there is nothing to do"), "")
	}
	return nil
}

func (s *Suite) heading(name, more string) {
	fmt.Fprintln(s.Out, s.Out.Paint(style.Bold, exercise.Clean(name))+more)
}

func (s *Suite) test(result interp.TestResult, note string) {
	details := ""
	switch {
	case result.Err != nil:
		details = diag.RenderIn(s.Out.Language, result.Err, s.Out.Color())
	case !result.Passed():
		details = exercise.Shortfall(result).In(s.Out.Language) + "\n"
	}
	if !result.Passed() {
		details += exercise.FailureDetails(result, style.Painter(s.Out.Color())).In(s.Out.Language)
	}
	if len(result.Measures) > 0 {
		note = " [" + exercise.Figures(result.Measures) + "]" + note
	}
	s.line(result.Passed(), exercise.Clean(result.Name)+note, details)
}

func (s *Suite) line(passed bool, what, details string) {
	good, bad := s.Out.Say("ok"), s.Out.Say("FAIL")
	width := max(style.Width(good), style.Width(bad))
	verdict := s.Out.Paint(style.Green, style.Pad(good, width))
	if passed {
		s.passed++
	} else {
		s.failed++
		verdict = s.Out.Paint(style.Red, style.Pad(bad, width))
	}
	fmt.Fprint(s.Out, exercise.Indent(verdict+" "+what+"\n"+exercise.Indent(details)))
}

// Finish writes the summary, and reports whether all went well.
func (s *Suite) Finish() (ok bool, err error) {
	summary := msg.New("%d passed, %d failed", s.passed, s.failed)
	if n := s.Broken; n > 0 {
		summary = msg.Join(", ", summary, msg.Plural(n, "%d file could not be tested", "%d files could not be tested", n))
	}
	look, ok := style.Red, s.failed+s.Broken == 0
	if ok {
		look = style.Green
	}
	_, err = fmt.Fprintln(s.Out, s.Out.Paint(look, summary.In(s.Out.Language)))
	return ok, err
}
