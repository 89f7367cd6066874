package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/gridlang/gridlang/runtime/interp"
)

func (a *app) docCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "doc [TOPIC]",
		Short:   "Explain a statement, a function or a field",
		Long:    "Explain a statement, a built-in function, a field or a general topic, with an example.\nWithout a topic, list them all.",
		Example: "  grid doc\n  grid doc solve\n  grid doc .count\n  grid doc functions",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			var topics []cobra.Completion
			for _, e := range interp.Manual().Entries() {
				topics = append(topics, cobra.CompletionWithDesc(e.Name, e.Brief().String()))
			}
			return topics, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			width, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0, any width, where it is no terminal
			page, err := interp.Manual().Page(strings.Join(args, " "), width, a.languageOn(os.Stdout))
			if err != nil {
				return err
			}
			return writeText("", page)
		},
	}
}
