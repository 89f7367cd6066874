package main

import (
	"context"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/learn"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
)

// deskAction is what grid learn, or one of its subcommands, does. Args leaves out the folder.
type deskAction func(ctx context.Context, desk learn.Desk, args []string) error

func (a *app) learnCommand() *cobra.Command {
	setup := &learn.Setup{Warn: a.report}
	cmd := a.deskCommand(setup, "learn", "Take the built-in course, or a teacher's exercises", watchCourse)
	cmd.Long = `Take the built-in course, or the exercises in a teacher's FOLDER.

It lays a starter file for each exercise in a new folder, shows the task, and checks
the file each time you save it. Run it again, here or in that folder, to go on.
The subcommands do one thing and return. Without a terminal, it checks once.`
	cmd.Example = "  grid learn\n  grid learn week3/\n  grid learn hint\n  grid learn go 14"
	cmd.PersistentFlags().StringVar(&setup.Folder, "dir", "", "keep your files in `FOLDER` (default grid-course, or the teacher's folder's name and -work)")
	cmd.PersistentFlags().Int64Var(&setup.Options.Seed, "seed", 0, "draw the tests' random boards from `N`")
	cmd.PersistentFlags().Var((*memoryLimit)(&setup.Options.MaxMemory), "max-memory", "how much your values may take (default 128MiB)")

	plain := func(do func(learn.Desk) error) deskAction {
		return func(_ context.Context, desk learn.Desk, _ []string) error { return do(desk) }
	}
	cmd.AddCommand(
		a.deskCommand(setup, "check", "Check the current exercise once, and move on if it passes", checkOnce),
		a.deskCommand(setup, "task", "Show the current exercise's task", plain(learn.Desk.Task)),
		a.deskCommand(setup, "hint", "Show one more hint", plain(learn.Desk.Hint)),
		a.deskCommand(setup, "list", "List the exercises, and which are done", plain(learn.Desk.List)),
		a.deskCommand(setup, "skip", "Leave the current exercise for later", plain(learn.Desk.Skip)),
		a.deskCommand(setup, "back", "Go back one exercise", plain(learn.Desk.Back)),
		a.deskCommand(setup, "go EXERCISE", "Go to an exercise, by its number or name",
			func(_ context.Context, desk learn.Desk, args []string) error { return desk.Go(args[0]) }),
		a.deskCommand(setup, "reset", "Start the current exercise again, keeping a copy of your file", plain(learn.Desk.Reset)),
	)
	return cmd
}

// deskCommand makes a command that takes the arguments that use names, and then perhaps a folder.
func (a *app) deskCommand(setup *learn.Setup, use, short string, do deskAction) *cobra.Command {
	own := strings.Count(use, " ")
	return &cobra.Command{
		Use:   use + " [FOLDER]",
		Short: short,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) < own:
				return usagef("say which exercise, by its number or name")
			case len(args) > own+1:
				return usagef("%q is one argument too many", args[own+1])
			case len(args) > own:
				setup.Course = args[own]
				if _, err := os.Stat(setup.Course); os.IsNotExist(err) {
					return noSuchCourse(cmd, setup.Course)
				}
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			workspace, err := learn.Open(ctx, *setup)
			if err != nil {
				return err
			}
			return do(ctx, learn.Desk{Workspace: workspace, Out: terminal.New(a.colorOn(os.Stdout))}, args[:own])
		},
	}
}

// noSuchCourse says that a folder is missing, and what else its name may have been meant for.
func noSuchCourse(cmd *cobra.Command, name string) error {
	d := &diag.Diagnostic{Message: "there is no folder called " + name}
	var subcommands []string
	for _, sub := range cmd.Commands() {
		subcommands = append(subcommands, sub.Name())
	}
	if near, ok := spell.Nearest(name, subcommands); ok {
		d.Hint = "did you mean grid learn " + near + "?"
	} else if strings.IndexAny(name, "0123456789") == 0 {
		d.Hint = "to choose an exercise, run: grid learn go " + name
	}
	return d
}

func watchCourse(ctx context.Context, desk learn.Desk, args []string) error {
	if !desk.Out.HasKeys() || !isTerminal(os.Stdout) {
		return checkOnce(ctx, desk, args)
	}
	return desk.Watch(ctx, desk.Out)
}

func checkOnce(ctx context.Context, desk learn.Desk, _ []string) error {
	if passed, err := desk.Check(ctx); passed || err != nil {
		return err
	}
	return errReported
}
