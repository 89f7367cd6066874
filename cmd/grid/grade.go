package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/grade"
	"github.com/gridlang/gridlang/teach/handin"
)

// defaultJobs bounds the memory of marking on a machine with many cores.
const defaultJobs = 8

// formatsByEnding chooses the report's form where only -o is given.
var formatsByEnding = map[string]grade.Format{".csv": grade.CSV, ".xlsx": grade.Workbook, ".json": grade.JSON, ".xml": grade.JUnit}

// grading is one run of grid grade.
type grading struct {
	*app
	runFlags
	exercises string   // a file or a folder, or "" for a built-in course
	paths     []string // of the hand-ins

	course     string
	students   *handin.Pattern
	format     grade.Format
	output     string
	feedback   string
	into       string
	column     string
	jobs       int
	showHidden bool

	guard safefile.Guard
	sort  safefile.Sort // of the output
	// forSpreadsheet says that only the name of the output asks for CSV, so a spreadsheet is likely to open it.
	forSpreadsheet bool
}

func (a *app) gradeCommand() *cobra.Command {
	g := &grading{app: a, format: grade.Table, sort: grade.Reports}
	cmd := &cobra.Command{
		Use:   "grade EXERCISE|FOLDER PATH...",
		Short: "Mark submissions to an exercise, or a class on a folder of exercises",
		Long: `Mark submissions to an exercise, or a class on a folder of exercises.

With one EXERCISE, the report has a row for each file, and a folder stands for the
.grid files in and below it. For one submission, the table explains each failure.

With a FOLDER of exercises, with --course, --students or --into, or with a .zip among the
paths, it is a gradebook with a row for each student. Each PATH is then a download from
Moodle or Canvas, a folder or zip with a folder for each student, or one student's own work.
If its layout is doubtful, nothing is marked, and the error gives the --students for each
reading. In such a pattern, {} is the student's name and * is any text without a slash.

Each submission runs in a closed box, under the exercise's budget, so the marks are
the same on every machine. The exit status is 0 once all are marked, whatever the marks.`,
		Example: `  grid grade route.grid class/
  grid grade route.grid class/ada.grid --show-hidden
  grid grade week3/ download.zip -o marks.xlsx --feedback feedback/
  grid grade week3/ download.zip --into Grades.csv --column Grade -o filled.csv
  grid grade week3/ sections/ --students "*/{}/"
  grid grade --course algorithms class/`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := g.readArguments(cmd, args); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd, g.timeout)
			defer stop()
			err := g.run(ctx)
			if errors.Is(err, context.DeadlineExceeded) {
				return msg.Error("the time limit of %v ran out before all were marked", g.timeout)
			}
			return err
		},
	}
	g.addTo(cmd)
	addChoice(cmd, &g.course, "course", "NAME", "mark a built-in course: "+msg.Or(course.Names()).String(), course.Names())
	addForceFlag(cmd, &g.guard)
	cmd.Flags().Var(parsed(&g.students, "PATTERN", handin.ParsePattern), "students", `say by a PATTERN where the students' names stand, as in "*/{}/"`)
	addChoice(cmd, &g.format, "format", "FORMAT", "the form of the report: "+msg.Or(grade.Formats()).String()+" (default table)", grade.Formats())
	cmd.Flags().StringVarP(&g.output, "output", "o", "", "write to `FILE`, whole or not at all")
	cmd.Flags().StringVar(&g.feedback, "feedback", "", "write a text file for each student in `FOLDER`")
	cmd.Flags().StringVar(&g.into, "into", "", "write a copy of `SHEET`, the CSV that Moodle or Canvas exported, with the totals in it")
	cmd.Flags().StringVar(&g.column, "column", "", "the heading, `NAME`, of the column that --into fills")
	cmd.Flags().IntVarP(&g.jobs, "jobs", "j", min(runtime.GOMAXPROCS(0), defaultJobs), "mark `N` submissions at a time")
	cmd.Flags().BoolVar(&g.showHidden, "show-hidden", false, "say why hidden tests failed; such a report is not for learners")
	return cmd
}

func (g *grading) readArguments(cmd *cobra.Command, args []string) error {
	ending := strings.ToLower(filepath.Ext(g.output))
	switch {
	case g.course != "" && len(args) == 0:
		return usagef("name the folders or zips to mark")
	case g.course == "" && len(args) < 2:
		return usagef("name an exercise, and then the files or folders to mark")
	case g.course == "" && isZip(args[0]):
		return usagef("name the exercises first, and then %s", args[0])
	case g.jobs < 1:
		return usagef("--jobs must be at least 1")
	case g.students != nil && g.format == grade.Gradescope:
		return usagef("the format gradescope is for one student, so it takes no --students")
	case ending == ".xls" || ending == ".ods":
		return usagef("grid cannot write %s; for a spreadsheet, use a name that ends in .xlsx", g.output)
	case (g.into == "") != (g.column == ""):
		return usagef("--into and --column go together: one names the sheet, and the other the column for the totals")
	case g.into != "" && (cmd.Flags().Changed("format") || ending != ".csv" && formatsByEnding[ending] != ""):
		return usagef("--into writes the sheet as it is, in CSV, so it takes no other format")
	case ending == ".xlsx" && cmd.Flags().Changed("format") && g.format != grade.Workbook:
		return usagef("%s would be no workbook in the format %s; leave --format out", g.output, g.format)
	case g.format == grade.Workbook && g.output == "":
		return usagef("a workbook needs a file: add -o marks.xlsx")
	}
	if format, ok := formatsByEnding[ending]; ok && !cmd.Flags().Changed("format") {
		g.format, g.forSpreadsheet = format, format == grade.CSV
	}
	if g.paths = args; g.course == "" {
		g.exercises, g.paths = args[0], args[1:]
	}
	return nil
}

// isByFile reports whether the report has a row for each file, and not for each student.
func (g *grading) isByFile() bool {
	return g.course == "" && g.students == nil && g.into == "" && !isFolder(g.exercises) && !slices.ContainsFunc(g.paths, isZip)
}

func (g *grading) options() exercise.Options {
	config := g.config(&g.runFlags)
	if g.output != "" && g.output != "-" {
		config.Language = g.fileLanguage()
	}
	return exercise.Options{
		Files: &g.guard, Seed: config.Seed, MaxSteps: config.MaxSteps, MaxMemory: config.MaxMemory, ShowHidden: g.showHidden,
		Language: config.Language, EnglishFiles: config.EnglishFiles,
	}
}

func (g *grading) run(ctx context.Context) error {
	c, own, err := g.readExercises()
	if err != nil {
		return err
	}
	layOut := g.layOut
	if g.into != "" {
		roster, column, err := g.readRoster()
		if err != nil {
			return err
		}
		own, g.sort = append(own, g.into), roster.Sort()
		layOut = func(book *grade.Gradebook) ([]byte, error) { return g.fill(book, roster, column) }
	}
	g.guard.Reads(slices.Concat(own, g.paths)...)
	if err := mayWrite(&g.guard, g.output, g.sort); err != nil {
		return err
	}
	class, err := g.findClass(ctx, c, own)
	if err != nil {
		return err
	}
	defer class.Close()
	g.tellOf(class)
	switch n := len(class.Students); {
	case n == 0 && len(class.Problems) > 0:
		return errors.Join(class.Problems...)
	case n == 0 && class.ByFile:
		return msg.Error("there is no .grid file to mark in %s", msg.Or(g.paths))
	case n == 0:
		return msg.Error("there is nobody's work to mark in %s", msg.Or(g.paths))
	case n > 1 && g.format == grade.Gradescope:
		return usagef("the format gradescope is for one submission, and here are %d", n)
	}
	if err := g.tryModels(ctx, c); err != nil {
		return err
	}
	book := grade.New(c, class, g.options())
	if err := g.mark(ctx, book); err != nil {
		return err
	}
	for _, row := range book.Students {
		if s := row.Submissions[0]; class.ByFile && s.Advice != "" {
			g.report(diag.Warn(diag.Span{}, "%s: %s", s.Name, s.Advice))
		}
	}
	report, err := layOut(book)
	if err == nil {
		err = g.write(report, book.Feedback())
	}
	return errors.Join(append(class.Problems, err)...)
}

// tryModels warns of the tests that a model fails.
func (g *grading) tryModels(ctx context.Context, c *course.Course) error {
	warnings, err := c.TryModels(ctx, g.options())
	for _, warning := range warnings {
		if g.format.ReachesStudents() && !g.showHidden { // so does the job's log, and the line may be a hidden test's
			warning = diag.Warn(diag.Span{}, "%v: %s", warning.Span, warning.Words().Message)
		}
		g.report(warning)
	}
	return err
}

// mark marks the class, with a bar on standard error that shows how far it has got.
func (g *grading) mark(ctx context.Context, book *grade.Gradebook) error {
	var status terminal.StatusLine
	defer status.Erase()
	show := func(done int) {
		const cells = 30
		bar := strings.Repeat("#", cells*done/len(book.Students))
		status.Show(msg.New("marking [%s] %d/%d", bar+strings.Repeat("-", cells-len(bar)), done, len(book.Students)).In(g.languageOn(os.Stderr)))
	}
	show(0)
	return book.Mark(ctx, g.jobs, show)
}

func (g *grading) layOut(book *grade.Gradebook) ([]byte, error) {
	var look style.Window
	if g.output == "" {
		out := g.terminal()
		if look.Painter = style.Painter(out.Color()); terminal.Is(os.Stdout) {
			look.Width, _ = out.Size()
		}
	}
	report, err := book.In(g.format, look)
	if g.forSpreadsheet && bytes.ContainsFunc(report, func(r rune) bool { return r > unicode.MaxASCII }) {
		report = append([]byte(grade.ByteOrderMark), report...)
	}
	return report, err
}

// write writes the feedback and the report, or neither if one would replace what must be kept.
func (g *grading) write(report []byte, feedback map[string]string) error {
	err := mayWrite(&g.guard, g.output, g.sort) // only now are all the inputs known
	if err == nil && g.feedback != "" {
		err = g.guard.WriteFolder(g.feedback, feedback)
	}
	if err != nil {
		return err
	}
	return writeText(g.output, string(report))
}

func (g *grading) tell(message msg.Message) {
	fmt.Fprintln(os.Stderr, message.In(g.languageOn(os.Stderr)))
}
