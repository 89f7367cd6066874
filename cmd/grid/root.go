package main

import (
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/msg"
)

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows opens the prompt

	root := a.runCommand()
	root.Use, root.Version = "grid [FILE]", version()
	root.Short = "A small language for problems on a grid"
	root.Long = `grid runs scripts about boards: colliding robots, Larry's tour of the nuts, the
sliding puzzle, and worlds that a script declares. Without a FILE it opens a
prompt, or runs what is piped into it.`
	root.Example = `  grid                                   open the prompt
  grid lesson.grid                       run a script
  grid -e "grid puzzle 3; shuffle; solve"
  grid learn                             take the course`
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Args = cobra.MatchAll(notAMisspeltCommand, root.Args)
	root.SetFlagErrorFunc(wordFlagError)
	root.SetVersionTemplate("grid {{.Version}}\n")
	root.Flags().Bool("version", false, "print the version")
	root.PersistentFlags().Var(&a.color, "color", "when to use colour; auto heeds NO_COLOR")
	_ = root.RegisterFlagCompletionFunc("color", // fails only if there is no such flag
		cobra.FixedCompletions([]string{"auto", "always", "never"}, cobra.ShellCompDirectiveNoFileComp))
	root.PersistentFlags().Var(&a.lang, "lang", "the language of messages (default: the locale's on a terminal, else en)")
	_ = root.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(msg.Tags(), cobra.ShellCompDirectiveNoFileComp))
	root.AddCommand(a.subcommands()...)
	if runtime.GOOS == "windows" {
		expandWildcardsFor(slices.Concat(root.Commands(), []*cobra.Command{root})...)
	}
	checkBuiltInCommands(root)
	return root
}
