package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/spell"
)

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows opens the prompt

	root := a.runCommand()
	root.Use, root.Version = "grid [FILE]", version()
	root.Short = "A small language for robots, nuts and sliding puzzles"
	root.Long = `grid runs scripts about three worlds: colliding robots, Larry's tour of the
nuts, and the sliding puzzle. Without a FILE it opens a prompt, or runs what is
piped into it.`
	root.Example = `  grid                                   open the prompt
  grid lesson.grid                       run a script
  grid -e 'grid puzzle 3; shuffle; solve'
  grid learn                             take the course`
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Args = cobra.MatchAll(notAMisspeltCommand, root.Args)
	root.SetVersionTemplate("grid {{.Version}}\n")
	root.Flags().Bool("version", false, "print the version")
	root.PersistentFlags().Var(&a.color, "color", "when to use colour; auto heeds NO_COLOR")
	_ = root.RegisterFlagCompletionFunc("color", // fails only if there is no such flag
		cobra.FixedCompletions([]string{"auto", "always", "never"}, cobra.ShellCompDirectiveNoFileComp))
	root.AddCommand(a.subcommands()...)
	return root
}

// notAMisspeltCommand refuses a first argument that is no file and looks like a subcommand.
func notAMisspeltCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || args[0] == "-" || strings.ContainsAny(args[0], `./\`) {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	if _, err := os.Stat(args[0] + ".grid"); err == nil {
		return usagef("there is no command or file %q; did you mean grid %[1]s.grid?", args[0])
	}
	var names []string
	for _, command := range root.Commands() {
		names = append(names, command.Name())
	}
	if near, ok := spell.Nearest(args[0], names); ok {
		return usagef("there is no command or file %q; did you mean grid %s?", args[0], near)
	}
	return usagef("there is no command or file %q", args[0])
}
