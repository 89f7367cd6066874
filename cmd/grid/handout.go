package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/internal/safefile"
)

func (a *app) handoutCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "handout EXERCISE",
		Short: "Print an exercise as learners may have it",
		Long: `Print an exercise as learners may have it: without the model, the debrief and
the hidden tests, the functions and variables that only those use, and their comments.`,
		Example: "  grid handout route.grid -o week3/route.grid",
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("name one exercise file")
			}
			if err := refuseOverwrite(output, args); err != nil {
				return err
			}
			e, err := readExercise(args[0], exercise.Options{Files: safefile.Disk{}})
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
			return writeOutput(output, func(w io.Writer) error {
				_, err := io.WriteString(w, handout)
				return err
			})
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, whole or not at all")
	return cmd
}
