package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
)

func (a *app) handoutCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "handout EXERCISE|FOLDER",
		Short: "Write exercises as learners may have them",
		Long: `Print an exercise as learners may have it: without the model, the debrief and
the hidden tests, the functions and variables that only those use, and their comments.
Its first line says how many tests will run only at marking.

For a FOLDER, it writes all its exercises, and the files that the handouts need, in
the folder that -o names.`,
		Example: "  grid handout route.grid -o week3/route.grid\n  grid handout exercises/ -o week3/",
		RunE: func(_ *cobra.Command, args []string) error {
			shutdown.On(os.Interrupt)
			switch {
			case len(args) != 1:
				return usagef("name one exercise file, or one folder of them")
			case isFolder(args[0]):
				return a.handOutFolder(args[0], output)
			case isFolder(output):
				output = filepath.Join(output, filepath.Base(args[0]))
			}
			return a.handOutFile(args[0], output)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to this file or folder, each file whole or not at all (`PATH`)")
	return cmd
}

func (a *app) handOutFile(name, output string) error {
	if err := refuseOverwrite(output, []string{name}); err != nil {
		return err
	}
	e, err := readExercise(name, exercise.Options{Files: safefile.Disk{}})
	if err != nil {
		return err
	}
	handout, warnings, err := e.Handout()
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		a.report(warning)
	}
	return writeText(output, handout)
}

// handOutFolder writes nothing unless it can make every handout, and may replace every file.
func (a *app) handOutFolder(folder, output string) error {
	if output == "" || output == "-" {
		return usagef("say which folder the handouts go in, with -o FOLDER")
	}
	if refuseOverwrite(output, []string{folder}) != nil {
		return usagef("the handouts would replace the exercises in %s; choose another folder", folder)
	}
	c, err := readCourse(folder, "", exercise.Options{Files: safefile.Disk{}})
	if err != nil {
		return err
	}
	files, warnings, err := c.Handouts(os.DirFS(folder))
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if err := refuseReplacingWork(filepath.Join(output, name), files[name]); err != nil {
			return err
		}
	}
	for _, warning := range warnings {
		a.report(warning)
	}
	for _, name := range names {
		path := filepath.Join(output, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return safefile.Cannot("make the folder", filepath.Dir(path), err)
		}
		if err := writeText(path, files[name]); err != nil {
			return err
		}
	}
	return nil
}

// refuseReplacingWork returns an error if a handout would take the place of anything but an earlier handout.
func refuseReplacingWork(path, handout string) error {
	old, err := readSource(path)
	if err != nil || !exercise.ReadOutline(handout).IsExercise {
		return nil //nolint:nilerr // there is nothing to lose, or writing will say what is wrong
	}
	if e, err := exercise.Parse(old); err == nil && e.IsHandout() {
		return nil
	}
	return &diag.Diagnostic{Message: path + " is no handout, so it is not replaced", Hint: "choose a folder that holds only handouts"}
}
