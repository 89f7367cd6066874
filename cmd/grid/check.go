package main

import (
	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check PATH...",
		Short: "Find errors without running",
		Long: `Report all that can be known to be wrong with scripts without running them, and
print nothing if there is none. A folder stands for its .grid files.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("name the files or folders to check")
			}
			return nil
		},
		ValidArgsFunction: completeScripts,
		RunE: func(_ *cobra.Command, args []string) error {
			paths, err := scriptPaths(args)
			for _, path := range paths {
				if fault := check(path); fault != nil {
					a.report(fault)
					err = errReported
				}
			}
			return err
		},
	}
}

func check(path string) error {
	source, err := readSource(path)
	if err != nil {
		return err
	}
	return interp.New(interp.Config{Files: safefile.Disk{}}).Check(source)
}
