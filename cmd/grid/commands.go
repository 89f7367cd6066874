package main

import "github.com/spf13/cobra"

// subcommands lists the subcommands in the order that help shows them.
func (a *app) subcommands() []*cobra.Command {
	return []*cobra.Command{
		// Scripts.
		a.runCommand(),
		a.checkCommand(),
		a.fmtCommand(),
		a.testCommand(),
		a.debugCommand(),
		a.lspCommand(),

		// Contests.
		a.judgeCommand(),
		genCommand(),
		stressCommand(),

		// Teaching.
		a.learnCommand(),
		a.gradeCommand(),
		a.handoutCommand(),

		// Reference.
		a.docCommand(),
	}
}
