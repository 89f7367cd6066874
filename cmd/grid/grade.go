package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/grade"
)

// defaultJobs bounds the memory of marking on a machine with many cores.
const defaultJobs = 8

// formatsByEnding chooses the report's form where only -o is given.
var formatsByEnding = map[string]grade.Format{".csv": grade.CSV, ".json": grade.JSON, ".xml": grade.JUnit}

type gradeFlags struct {
	runFlags
	course      string
	format      grade.Format
	output      string
	feedback    string
	jobs        int
	showHidden  bool
	noVariables bool // no flag; see exercise.Options
}

func (a *app) gradeCommand() *cobra.Command {
	flags := gradeFlags{format: grade.Table}
	cmd := &cobra.Command{
		Use:   "grade EXERCISE|FOLDER PATH...",
		Short: "Mark submissions to an exercise, or a class on a folder of exercises",
		Long: `Mark submissions to an exercise, or a class on a folder of exercises.

With one EXERCISE, the report has a row for each file, and a folder stands for the
.grid files in and below it. For one submission, the table explains each failure.

With a FOLDER of exercises, with --course, or with a .zip among the paths, it is a
gradebook with a row for each student. Each PATH is then a download from Moodle or
Canvas, a folder or zip with a folder for each student, or one student's own work.

Each submission runs in a closed box, under the exercise's budget, so the marks are
the same on every machine. The exit status is 0 once all are marked, whatever the marks.`,
		Example: `  grid grade route.grid class/
  grid grade route.grid class/ada.grid --show-hidden
  grid grade week3/ download.zip -o marks.csv --feedback feedback/
  grid grade --course algorithms class/`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case flags.course != "" && len(args) == 0:
				return usagef("name the folders or zips to mark")
			case flags.course == "" && len(args) < 2:
				return usagef("name an exercise, and then the files or folders to mark")
			case flags.course == "" && isZip(args[0]):
				return usagef("name the exercises first, and then %s", args[0])
			case flags.jobs < 1:
				return usagef("--jobs must be at least 1")
			}
			if format, ok := formatsByEnding[strings.ToLower(filepath.Ext(flags.output))]; ok && !cmd.Flags().Changed("format") {
				flags.format = format
			}
			switch {
			case flags.course != "":
				return a.gradebook(cmd, "", args, &flags)
			case isFolder(args[0]) || slices.ContainsFunc(args[1:], isZip):
				return a.gradebook(cmd, args[0], args[1:], &flags)
			}
			// This form's reports are promised byte for byte; --feedback is no part of that.
			flags.noVariables = flags.feedback == ""
			return a.grade(cmd, args[0], args[1:], &flags)
		},
	}
	flags.addTo(cmd)
	addCourseFlag(cmd, &flags.course, "mark a built-in course")
	cmd.Flags().Var(&flags.format, "format", "the form of the report: "+text.List(grade.Formats(), "or"))
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "write to `FILE`, whole or not at all")
	cmd.Flags().StringVar(&flags.feedback, "feedback", "", "write a text file for each student in `FOLDER`")
	cmd.Flags().IntVarP(&flags.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), defaultJobs), "mark `N` submissions at a time")
	cmd.Flags().BoolVar(&flags.showHidden, "show-hidden", false, "say why hidden tests failed; such a report is not for learners")
	formats := cobra.FixedCompletions(grade.Formats(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("format", formats) // it fails only for a flag that does not exist
	return cmd
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") && !isFolder(name) }

func (f *gradeFlags) options() exercise.Options {
	config := f.config()
	return exercise.Options{
		Files: safefile.Disk{}, Seed: config.Seed, MaxSteps: config.MaxSteps, MaxMemory: config.MaxMemory, ShowHidden: f.showHidden,
		NoVariables: f.noVariables,
	}
}

// mark tries the exercises' models, and then lets do mark so many rows, with a progress bar and within the time limit.
func (a *app) mark(cmd *cobra.Command, flags *gradeFlags, exercises []*exercise.Exercise, rows int, do func(context.Context, grade.Grader) error) error {
	ctx, stop := flags.context(cmd)
	defer stop()
	grader := grade.Grader{Options: flags.options(), Jobs: flags.jobs}
	for _, e := range exercises {
		warnings, err := e.TryModel(ctx, grader.Options)
		if err != nil {
			return err
		}
		for _, warning := range warnings {
			a.report(warning)
		}
	}
	if flags.feedback != "" {
		if err := makeFeedbackFolder(flags.feedback); err != nil {
			return err
		}
		grader.Feedback = func(name, feedback string) error { return writeText(filepath.Join(flags.feedback, name), feedback) }
	}
	var clearBar func()
	grader.Progress, clearBar = markingBar(rows)
	err := do(ctx, grader)
	clearBar()
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the time limit of %v ran out before all were marked", &flags.timeout)
	}
	return err
}

// makeFeedbackFolder refuses a folder that holds more than feedback, which might be replaced.
func makeFeedbackFolder(name string) error {
	if err := os.MkdirAll(name, 0o777); err != nil {
		return safefile.Cannot("make the folder", name, err)
	}
	entries, err := os.ReadDir(name)
	if err != nil {
		return safefile.Cannot("read", name, err)
	}
	for _, entry := range entries {
		if ending := strings.ToLower(filepath.Ext(entry.Name())); ending == ".grid" || ending == ".zip" {
			return usagef("--feedback needs a folder of its own, and %s holds %s", name, exercise.Clean(entry.Name()))
		}
	}
	return nil
}

func writeText(name, text string) error {
	return writeOutput(name, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func (a *app) writeMarks(flags *gradeFlags, write func(io.Writer, grade.Format, grade.TableStyle) error) error {
	var look grade.TableStyle
	if flags.output == "" {
		out := terminal.New(a.colorOn(os.Stdout))
		if look.Painter = style.Painter(out.Color()); isTerminal(os.Stdout) {
			look.Width, _ = out.Size()
		}
	}
	return writeOutput(flags.output, func(w io.Writer) error { return write(w, flags.format, look) })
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
