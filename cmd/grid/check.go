package main

import (
	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/learn"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check PATH...",
		Short: "Find errors and likely slips without running",
		Long: `Report all that can be known to be wrong with scripts without running them, and
print nothing if there is none. A folder stands for its .grid files.

A warning points at what runs but is surely not meant. It leaves the exit status 0.`,
		ValidArgsFunction: completeScripts,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("name the files or folders to check")
			}
			return a.eachScript(args, func(source *diag.Source) error {
				session := interp.New(interp.Config{Files: safefile.Disk{}})
				learn.Declare(cmd.Context(), session, source.Name)
				analysis := session.Analyze(cmd.Context(), source)
				a.reportAll(analysis.Warnings)
				return analysis.Err()
			})
		},
	}
}
