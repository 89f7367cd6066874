package main

import (
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/teach/exercise"
)

func (a *app) handoutCommand() *cobra.Command {
	var output string
	var guard safefile.Guard
	cmd := &cobra.Command{
		Use:   "handout EXERCISE|FOLDER",
		Short: "Write exercises as learners may have them",
		Long: `Print an exercise as learners may have it: without the model, the debrief and
the hidden tests, whatever only those use, and their comments. Its first line says
how many tests will run only at marking. The model and the starter are marked against
the handout first, and must earn what they do in the exercise.

For a FOLDER, it writes all its exercises, and the files that the handouts need, in
the folder that -o names. There it replaces only what it wrote before.`,
		Example: "  grid handout route.grid -o week3/route.grid\n  grid handout exercises/ -o week3/",
		RunE: func(cmd *cobra.Command, args []string) error {
			shutdown.On(os.Interrupt)
			switch {
			case len(args) != 1:
				return usagef("name one exercise file, or one folder of them")
			case isFolder(args[0]):
				return a.handOutFolder(cmd.Context(), &guard, args[0], output)
			case isFolder(output):
				output = filepath.Join(output, filepath.Base(args[0]))
			}
			return a.handOutFile(cmd.Context(), &guard, args[0], output)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to this file or folder, each file whole or not at all (`PATH`)")
	addForceFlag(cmd, &guard)
	return cmd
}

func (a *app) handOutFile(ctx context.Context, guard *safefile.Guard, name, output string) error {
	options := exercise.Options{Files: guard}
	guard.Reads(name)
	e, err := readExercise(name, options)
	if err != nil {
		return err
	}
	handout, err := e.Handout(ctx, options)
	if err == nil {
		err = mayWrite(guard, output, exercise.HandoutFile)
	}
	if err != nil {
		return err
	}
	a.reportAll(handout.Warnings)
	return writeText(output, handout.Text)
}

// handOutFolder writes nothing unless it can make every handout, and may replace every file.
func (a *app) handOutFolder(ctx context.Context, guard *safefile.Guard, folder, output string) error {
	if output == "" || output == "-" {
		return usagef("say which folder the handouts go in, with -o FOLDER")
	}
	options := exercise.Options{Files: guard}
	c, inputs, err := readCourse(folder, options)
	if err != nil {
		return err
	}
	guard.Reads(inputs...)
	files, warnings, err := c.Handouts(ctx, options)
	if err == nil {
		err = guard.WriteFolder(output, files)
	}
	if err != nil {
		return err
	}
	a.reportAll(warnings)
	return nil
}
