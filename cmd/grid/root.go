package main

import (
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"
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
	root.SetVersionTemplate("grid {{.Version}}\n")
	root.Flags().Bool("version", false, "print the version")
	root.PersistentFlags().Var(&a.color, "color", "when to use colour; auto heeds NO_COLOR")
	_ = root.RegisterFlagCompletionFunc("color", // fails only if there is no such flag
		cobra.FixedCompletions([]string{"auto", "always", "never"}, cobra.ShellCompDirectiveNoFileComp))
	root.AddCommand(a.subcommands()...)
	if runtime.GOOS == "windows" {
		expandWildcardsFor(slices.Concat(root.Commands(), []*cobra.Command{root})...)
	}
	checkBuiltInCommands(root)
	return root
}

// yielding are the subcommands that give way to a script of the same name.
var yielding = []string{"debug", "lsp"}

// preferScript takes a yielding subcommand away from root if the arguments are
// a whole command line for running a script of that name, and that script exists.
func preferScript(root *cobra.Command, args []string) {
	command, _, err := root.Find(args)
	if err != nil || command.Parent() != root || !slices.Contains(yielding, command.Name()) {
		return
	}
	if info, err := os.Stat(command.Name()); err != nil || info.IsDir() {
		return
	}
	trial := new(app).rootCommand() // since parsing sets the flags
	trial.InitDefaultHelpFlag()
	if trial.ParseFlags(args) == nil && trial.Flags().NArg() == 1 && !trial.Flags().Changed("help") {
		root.RemoveCommand(command)
	}
}
