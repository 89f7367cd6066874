package main

import (
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp"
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

// checkBuiltInCommands makes cobra's own help and completion commands refuse a
// word that they do not know. Left alone, they print a page of help and succeed.
func checkBuiltInCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, args []string) error { return knownCommand(root, args) }
		case "completion": // a shell that it knows is a subcommand, and does not get here
			command.Args = cobra.ArbitraryArgs
			command.RunE = func(cmd *cobra.Command, args []string) error {
				if len(args) == 0 {
					return cmd.Help()
				}
				return usagef("there is no completion for %q: choose %s", args[0], text.List(commandNames(cmd), "or"))
			}
		}
	}
}

// knownCommand refuses the arguments of grid help unless the first names a command.
func knownCommand(root *cobra.Command, args []string) error {
	names := commandNames(root)
	if len(args) == 0 || slices.Contains(names, args[0]) {
		return nil
	}
	if _, err := interp.Manual().Page(args[0], 0); err == nil {
		return usagef("there is no command %q; for the language, try grid doc %[1]s", args[0])
	}
	if near, ok := spell.Nearest(args[0], names); ok {
		return usagef("there is no command %q; did you mean grid help %s?", args[0], near)
	}
	return usagef("there is no command %q", args[0])
}

func commandNames(parent *cobra.Command) (names []string) {
	for _, command := range parent.Commands() {
		names = append(names, command.Name())
	}
	return names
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

// notAMisspeltCommand refuses a first argument that is no file and looks like a subcommand.
func notAMisspeltCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || args[0] == "-" || strings.ContainsAny(args[0], `./\*?`) {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	if _, err := os.Stat(args[0] + ".grid"); err == nil {
		return usagef("there is no command or file %q; did you mean grid %[1]s.grid?", args[0])
	}
	if near, ok := spell.Nearest(args[0], commandNames(root)); ok {
		return usagef("there is no command or file %q; did you mean grid %s?", args[0], near)
	}
	return usagef("there is no command or file %q", args[0])
}
