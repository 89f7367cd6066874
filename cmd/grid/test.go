package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/suite"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

func (a *app) testCommand() *cobra.Command {
	var flags runFlags
	cmd := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run the test blocks of scripts, and prove exercises sound",
		Long: `Run the test blocks of scripts. A folder stands for the .grid files in and below it.

A script's top level runs first. Each test then starts from the state that it left,
untouched by the other tests. In an exercise, the model must pass every test, and
the starter must not. The exit status is 1 if anything failed.`,
		Example:           "  grid test tour.grid\n  grid test exercises --seed 7",
		ValidArgsFunction: completeScripts,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("say which files or folders to test")
			}
			return a.test(cmd, args, &flags)
		},
	}
	flags.addTo(cmd)
	return cmd
}

func (a *app) test(cmd *cobra.Command, args []string, flags *runFlags) error {
	paths, err := scriptPaths(args)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd, flags.timeout)
	defer stop()
	s := suite.Suite{Out: a.terminal(), Config: a.config(flags)}
	s.Config.Events, s.Config.Files = event.Print(s.Out), safefile.Disk{}
	var stopped error
	for i, path := range paths {
		source, err := readSource(path)
		if err == nil {
			err = s.Run(ctx, source)
		}
		if err != nil {
			a.report(err)
			s.Broken++
		}
		if stopped = ctx.Err(); stopped != nil {
			s.Broken += len(paths[i+1:])
			break
		}
	}
	switch ok, err := s.Finish(); {
	case errors.Is(stopped, context.Canceled):
		return stopped
	case ok || err != nil:
		return err
	}
	return errReported
}
