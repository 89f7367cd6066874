package main

import (
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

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
	root.Args = notAMisspeltCommand
	root.SetFlagErrorFunc(wordFlagError)
	root.SetVersionTemplate("grid {{.Version}}\n")
	root.Flags().Bool("version", false, "print the version")
	addChoice(root, &a.color, "color", "auto|always|never", "when to use colour; auto heeds NO_COLOR", []string{"auto", "always", "never"})
	addChoice(root, &a.lang, "lang", strings.Join(msg.Tags(), "|"), "the language of messages (default: the locale's on a terminal, else en)", msg.Tags())
	root.AddCommand( // in the order that help shows them
		a.runCommand(), a.checkCommand(), a.fmtCommand(), a.testCommand(), a.debugCommand(), a.lspCommand(),
		a.judgeCommand(), genCommand(), stressCommand(),
		a.learnCommand(), a.gradeCommand(), a.handoutCommand(),
		a.docCommand(),
	)
	if runtime.GOOS == "windows" {
		expandWildcardsFor(slices.Concat(root.Commands(), []*cobra.Command{root})...)
	}
	checkBuiltInCommands(root)
	return root
}

// release is set by the linker when an archive is built for a release.
var release string

// version returns the release or, for any other build, what Go knows of its source.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "(development build)"
}
