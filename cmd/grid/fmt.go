package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

// formatMode is what grid fmt does with a script once it is laid out; by default, print it.
type formatMode struct{ write, check bool }

func (a *app) fmtCommand() *cobra.Command {
	var mode formatMode
	cmd := &cobra.Command{
		Use:   "fmt [-w | --check] [PATH...]",
		Short: "Lay scripts out in the one layout",
		Long: `Lay scripts out in the one layout, and print them. A folder stands for the
.grid files in it and below it. Without PATH, read standard input.

Comments are kept, and what a script does never changes.`,
		Example:               "  grid fmt tour.grid\n  grid fmt -w .\n  grid fmt --check homework",
		DisableFlagsInUseLine: true,
		ValidArgsFunction:     completeScripts,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{"-"}
			}
			switch {
			case mode.write && mode.check:
				return usagef("-w and --check cannot go together")
			case mode.write && slices.Contains(args, "-"):
				return usagef("-w needs files or folders to rewrite")
			}
			shutdown.On(os.Interrupt)
			return a.eachScript(args, mode.format)
		},
	}
	cmd.Flags().BoolVarP(&mode.write, "write", "w", false, "rewrite each file that changes, whole or not at all")
	cmd.Flags().BoolVar(&mode.check, "check", false, "only name the files that would change; exit status 1 if any")
	return cmd
}

// format does its work on one script. With --check, one that would change fails.
func (mode formatMode) format(source *diag.Source) error {
	formatted, err := lang.Format(source)
	switch changed := formatted != source.Text; {
	case err != nil:
		return err
	case mode.check && changed:
		fmt.Println(source.Name)
		return errReported
	case mode.write && changed:
		return writeText(source.Name, formatted)
	case !mode.write && !mode.check:
		return writeText("", formatted)
	}
	return nil
}
