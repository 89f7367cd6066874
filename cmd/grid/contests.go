package main

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/problem"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// contestNames returns what the KIND of judge, gen and stress may be.
func contestNames() (names []string) {
	for _, c := range contest.All() {
		names = append(names, c.Name)
	}
	return names
}

// findContest returns the contest that the first argument names.
func findContest(args []string) (contest.Contest, error) {
	if len(args) == 0 {
		return contest.Contest{}, contestUsagef("say which contest: %s; or name a FILE.grid of your own", msg.Or(contestNames()))
	} else if i := slices.Index(contestNames(), strings.ToLower(args[0])); i >= 0 {
		return contest.All()[i], nil
	}
	return contest.Contest{}, contestUsagef("there is no contest called %q: choose %s", args[0], msg.Or(contestNames()))
}

// namesProblem reports whether the first argument is a script that stands for a contest.
func namesProblem(args []string) bool { return len(args) > 0 && hasEnding(args[0], ".grid") }

// loadProblem runs the top level of a script that must have some parts. What it prints goes to standard error.
func loadProblem(ctx context.Context, name string, seed int64, guard *safefile.Guard, parts ...problem.Part) (*problem.Script, error) {
	guard.Reads(name)
	source, err := readSource(name)
	if err != nil {
		return nil, err
	}
	script, err := problem.Load(ctx, source, interp.Config{Seed: seed, Files: guard, Clock: interp.Stopwatch(), Events: event.Print(os.Stderr)})
	if err != nil {
		return nil, err
	}
	return script, script.Needs(parts...)
}

// judgeBy returns the judge that gives a script's own answers.
func judgeBy(script *problem.Script) contest.Judge {
	return func(ctx context.Context, input *diag.Source, out io.Writer, _ func(error)) error {
		answer, err := script.Answer(ctx, input.Text)
		if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
			return d.WithDetail(msg.New("The input was %s.", input.Name))
		} else if err == nil {
			_, err = io.WriteString(out, answer)
		}
		return err
	}
}

// completeContest has the shell complete a contest's name, and after it the names of files.
func completeContest(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return contestNames(), cobra.ShellCompDirectiveDefault
	}
	return nil, cobra.ShellCompDirectiveDefault
}
