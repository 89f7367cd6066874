package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/cmd/internal/grade"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
)

// defaultJobs bounds the memory of marking on a machine with many cores.
const defaultJobs = 8

// formatsByEnding chooses the report's form where only -o is given.
var formatsByEnding = map[string]grade.Format{".csv": grade.CSV, ".json": grade.JSON, ".xml": grade.JUnit}

type gradeFlags struct {
	runFlags
	format     grade.Format
	output     string
	jobs       int
	showHidden bool
}

func (a *app) gradeCommand() *cobra.Command {
	flags := gradeFlags{format: grade.Table}
	cmd := &cobra.Command{
		Use:   "grade EXERCISE PATH...",
		Short: "Mark submissions to an exercise",
		Long: `Mark submissions to an exercise. A folder stands for the .grid files in and below it.

Each submission runs in a closed box, under the exercise's budget, so the marks are
the same on every machine. For one submission, the table explains each failure.
The exit status is 0 once all are marked, whatever the marks.`,
		Example: "  grid grade route.grid class/\n  grid grade route.grid class/ada.grid --show-hidden\n  grid grade route.grid class/ --format csv -o marks.csv",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return usagef("name an exercise, and then the files or folders to mark")
			}
			if flags.jobs < 1 {
				return usagef("--jobs must be at least 1")
			}
			if format, ok := formatsByEnding[strings.ToLower(filepath.Ext(flags.output))]; ok && !cmd.Flags().Changed("format") {
				flags.format = format
			}
			return a.grade(cmd, args[0], args[1:], &flags)
		},
	}
	flags.addTo(cmd)
	cmd.Flags().Var(&flags.format, "format", "the form of the report")
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "write to `FILE`, whole or not at all")
	cmd.Flags().IntVarP(&flags.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), defaultJobs), "mark `N` submissions at a time")
	cmd.Flags().BoolVar(&flags.showHidden, "show-hidden", false, "say why hidden tests failed; such a report is not for learners")
	formats := cobra.FixedCompletions(grade.Formats(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("format", formats) // it fails only for a flag that does not exist
	return cmd
}

func (a *app) grade(cmd *cobra.Command, exerciseName string, paths []string, flags *gradeFlags) error {
	config := flags.config()
	options := exercise.Options{Files: safefile.Disk{}, Seed: config.Seed, MaxSteps: config.MaxSteps, MaxMemory: config.MaxMemory, ShowHidden: flags.showHidden}
	e, err := readExercise(exerciseName, options)
	if err != nil {
		return err
	}
	found, err := a.findSubmissions(exerciseName, paths, flags)
	if err != nil {
		return err
	}

	ctx, stop := flags.context(cmd)
	defer stop()
	warnings, err := e.TryModel(ctx, options)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		a.report(warning)
	}
	progress, clearBar := markingBar(len(found.Files))
	report, err := grade.Grader{Exercise: e, Options: options, Jobs: flags.jobs, Progress: progress}.Grade(ctx, found.Files)
	clearBar()
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the time limit of %v ran out before all were marked", &flags.timeout)
	} else if err != nil {
		return err
	}

	var look grade.Look
	if flags.output == "" {
		out := terminal.New(a.colorOn(os.Stdout))
		if look.Paint = out.Paint; isTerminal(os.Stdout) {
			look.Width, _ = out.Size()
		}
	}
	err = writeOutput(flags.output, func(w io.Writer) error { return report.Write(w, flags.format, look) })
	return errors.Join(append(found.Missing, err)...)
}

func (a *app) findSubmissions(exerciseName string, paths []string, flags *gradeFlags) (grade.Found, error) {
	found := grade.Collect(exerciseName, paths)
	if len(found.Skipped) > 0 {
		a.report(&diag.Diagnostic{
			Message: fmt.Sprintf("passed over %s not ending in .grid", text.Count(len(found.Skipped), "file")),
			Detail:  exercise.CleanLines(strings.Join(found.Skipped, "\n")),
			Hint:    "to mark such a file, name it as an argument of its own", Warning: true,
		})
	}
	inputs := []string{exerciseName}
	for _, file := range found.Files {
		inputs = append(inputs, file.Name)
	}
	switch {
	case len(found.Files) == 0:
		return found, fmt.Errorf("there is no .grid file to mark in %s", text.List(paths, "or"))
	case len(found.Files) > 1 && flags.format == grade.Gradescope:
		return found, usagef("the format gradescope is for one submission, and here are %d", len(found.Files))
	}
	return found, refuseOverwrite(flags.output, inputs)
}

// markingBar returns functions that draw a progress bar on standard error and
// take it away, if that is a terminal.
func markingBar(total int) (progress func(done int), clearBar func()) {
	if !isTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return nil, func() {}
	}
	progress = func(done int) { fmt.Fprint(os.Stderr, "\r"+grade.Bar(done, total)) }
	progress(0)
	return progress, func() { fmt.Fprintf(os.Stderr, "\r%*s\r", len(grade.Bar(total, total))+len("^C"), "") }
}

// readExercise reads an exercise and checks it.
func readExercise(name string, options exercise.Options) (*exercise.Exercise, error) {
	source, err := readSource(name)
	if err != nil {
		return nil, err
	}
	e, err := exercise.Parse(source)
	if err != nil {
		return nil, err
	}
	return e, e.Check(options)
}
