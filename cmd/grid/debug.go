package main

import (
	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/repl"
)

func (a *app) debugCommand() *cobra.Command {
	var flags runFlags
	cmd := &cobra.Command{
		Use:   "debug FILE",
		Short: "Step through a script, forwards and backwards",
		Long: `Stop before a script's first statement, and go on from there as told. On a terminal
single keys do that, and the screen lists them. From a pipe it takes a command a line:
step, next, finish, continue, back, break LINE, print EXPR, vars, where and quit.
--timeout limits each command.`,
		Example:           "  grid debug lesson.grid",
		ValidArgsFunction: completeScripts,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "-" {
				return usagef("name the one file to debug; standard input is for the debugger's commands")
			}
			script, err := readSource(args[0])
			if err != nil {
				return err
			}
			return repl.Debug(cmd.Context(), a.machineConfig(&flags), a.terminal(), a.promptOptions(cmd.Context(), &flags, script))
		},
	}
	flags.addTo(cmd)
	return cmd
}
