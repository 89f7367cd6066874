package main

import "github.com/spf13/cobra"

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{Use: "grid", SilenceErrors: true, SilenceUsage: true}
	root.PersistentFlags().Var(&a.color, "color", "when to use colour; auto heeds NO_COLOR")
	root.AddCommand(a.subcommands()...)
	return root
}
