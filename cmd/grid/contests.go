package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/contest"
)

// contestNames returns what the KIND of judge, gen and stress may be.
func contestNames() (names []string) {
	for _, c := range contest.All() {
		names = append(names, c.Name)
	}
	return names
}

// findContest returns the contest that the first argument names. So many more may follow it.
func findContest(args []string, more int) (contest.Contest, error) {
	choices := text.List(contestNames(), "or")
	if len(args) == 0 {
		return contest.Contest{}, usagef("say which contest: %s", choices)
	}
	for _, c := range contest.All() {
		if !strings.EqualFold(c.Name, args[0]) {
			continue
		}
		if len(args) > 1+more {
			return c, usagef("%q is one argument too many", args[1+more])
		}
		return c, nil
	}
	return contest.Contest{}, usagef("there is no contest called %q: choose %s", args[0], choices)
}

// completeContest has the shell complete a contest's name, and after it the names of files.
func completeContest(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return contestNames(), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}
