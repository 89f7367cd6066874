package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/grade"
	"github.com/gridlang/gridlang/teach/handin"
)

// grade marks the files that answer one exercise.
func (a *app) grade(cmd *cobra.Command, exerciseName string, paths []string, flags *gradeFlags) error {
	e, err := readExercise(exerciseName, flags.options())
	if err != nil {
		return err
	}
	found, err := a.findSubmissions(exerciseName, paths, flags)
	if err != nil {
		return err
	}
	var report *grade.Report
	err = a.mark(cmd, flags, []*exercise.Exercise{e}, len(found.Files), func(ctx context.Context, grader grade.Grader) (err error) {
		report, err = grader.Grade(ctx, e, found.Files)
		return err
	})
	if err != nil {
		return err
	}
	for _, s := range report.Submissions {
		if s.Advice != "" {
			a.report(&diag.Diagnostic{Message: s.Name + ": " + s.Advice, Warning: true})
		}
	}
	return errors.Join(append(found.Missing, a.writeMarks(flags, report.Write))...)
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
	fromPlatform := func(name string) bool { return handin.FromPlatform(filepath.ToSlash(name)) }
	if len(found.Files) > 1 && slices.ContainsFunc(inputs[1:], fromPlatform) || slices.ContainsFunc(found.Skipped, isZip) {
		a.report(&diag.Diagnostic{
			Message: "this looks like a download from a learning platform, and this report has a row for each file",
			Hint:    "for a row for each student, name the download's .zip, or a folder of exercises in place of the one", Warning: true,
		})
	}
	switch {
	case len(found.Files) == 0:
		return found, fmt.Errorf("there is no .grid file to mark in %s", text.List(paths, "or"))
	case len(found.Files) > 1 && flags.format == grade.Gradescope:
		return found, usagef("the format gradescope is for one submission, and here are %d", len(found.Files))
	}
	return found, refuseOverwrite(flags.output, inputs)
}
