package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/learn"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/grade"
	"github.com/gridlang/gridlang/teach/handin"
)

// gradebook marks each student in paths on the exercises at coursePath or, if that is "", on the built-in course.
func (a *app) gradebook(cmd *cobra.Command, coursePath string, paths []string, flags *gradeFlags) error {
	c, err := readCourse(coursePath, flags.course, flags.options())
	if err != nil {
		return err
	}
	if refuseOverwrite(flags.feedback, paths) != nil {
		return usagef("--feedback needs a folder of its own, and %s holds the hand-ins", flags.feedback)
	}
	if slices.Contains([]string{".xlsx", ".xls", ".ods"}, strings.ToLower(filepath.Ext(flags.output))) {
		return usagef("grid cannot write %s; for a spreadsheet, use --format excel and a name that ends in .csv", flags.output)
	}
	inputs := append([]string{coursePath}, paths...)
	var exercises []*exercise.Exercise
	for _, l := range c.Lessons {
		exercises, inputs = append(exercises, l.Exercise), append(inputs, filepath.Join(coursePath, l.FileName()))
	}
	if err := refuseOverwrite(flags.output, inputs); err != nil {
		return err
	}
	if _, err := os.Stat(flags.output); err == nil && strings.EqualFold(filepath.Ext(flags.output), course.Extension) {
		return usagef("--output would overwrite %s", flags.output)
	}

	class := handin.Find(paths, handin.Options{
		Course: c, OneStudent: flags.format == grade.Gradescope,
		Exclude: append([]string{flags.output, flags.feedback, coursePath}, inputs[1+len(paths):]...),
	})
	defer class.Close()
	if len(class.Ignored) > 0 {
		a.report(&diag.Diagnostic{
			Message: "passed over " + text.Count(len(class.Ignored), "file") + " that no student's name goes with",
			Detail:  exercise.CleanLines(strings.Join(class.Ignored, "\n")), Warning: true,
		})
	}
	switch {
	case len(class.Students) == 0 && len(class.Problems) > 0:
		return errors.Join(class.Problems...)
	case len(class.Students) == 0:
		return fmt.Errorf("there is nobody's work to mark in %s", text.List(paths, "or"))
	}
	if c.Name != "" {
		exercises = nil // the models of a built-in course are known to pass
	}
	var book *grade.Gradebook
	err = a.mark(cmd, flags, exercises, len(class.Students), func(ctx context.Context, grader grade.Grader) (err error) {
		book, err = grader.Gradebook(ctx, c, class, flags.format)
		return err
	})
	if err != nil {
		return err
	}
	return errors.Join(append(class.Problems, a.writeMarks(flags, book.Write))...)
}

// readCourse reads the exercises at a path or, if that is "", a built-in course, and checks them.
func readCourse(path, builtIn string, options exercise.Options) (*course.Course, error) {
	if path == "" {
		return course.BuiltIn(builtIn)
	}
	c, err := learn.ReadCourse(path)
	if err != nil {
		return nil, err
	}
	for _, l := range c.Lessons {
		err = errors.Join(err, l.Check(options))
	}
	return c, err
}
