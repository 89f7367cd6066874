package main

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/learn"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/teach/course"
)

// learnAction is what grid learn, or one of its subcommands, does.
type learnAction func(*learn.Workspace, context.Context) error

func (a *app) learnCommand() *cobra.Command {
	setup := new(learn.Setup)
	cmd := a.learnSubcommand(setup, "learn", "Take a built-in course, or a teacher's exercises", watchCourse)
	cmd.Long = `Take a built-in course, or the exercises in a teacher's FOLDER.

It lays a starter file for each exercise in a new folder, shows the task, and checks
the file each time you save it. Run it again, here or in that folder, to go on.
The subcommands do one thing and return. Without a terminal, it checks once.`
	cmd.Example = "  grid learn\n  grid learn --course first-steps\n  grid learn week3/\n  grid learn hint\n  grid learn go 14"
	cmd.PersistentFlags().StringVar(&setup.Folder, "dir", "", "keep your files in `FOLDER` (default grid-course, grid- and the course's name, or the teacher's folder's name and -work)")
	addChoice(cmd, &setup.BuiltIn, "course", "NAME", "take a built-in course: "+msg.Or(course.Names()).String(), course.Names())
	cmd.PersistentFlags().Int64Var(&setup.Options.Seed, "seed", 0, "draw the tests' random boards from `N`")
	cmd.PersistentFlags().Var(parsed(&setup.Options.MaxMemory, "SIZE", parseBytes), "max-memory", "how much your values may take (default 128MiB)")

	var goTo *cobra.Command
	goTo = a.learnSubcommand(setup, "go EXERCISE", "Go to an exercise, by its number or name",
		func(w *learn.Workspace, ctx context.Context) error { return w.Go(ctx, goTo.Flags().Arg(0)) })
	cmd.AddCommand(
		a.learnSubcommand(setup, "check", "Check the current exercise once, and move on if it passes", checkOnce),
		a.learnSubcommand(setup, "run", "Run your file for the current exercise, without the tests", (*learn.Workspace).Run),
		a.learnSubcommand(setup, "task", "Show the current exercise's task", (*learn.Workspace).Task),
		a.learnSubcommand(setup, "hint", "Show one more hint", (*learn.Workspace).Hint),
		a.learnSubcommand(setup, "list", "List the exercises, and which are done", (*learn.Workspace).List),
		a.learnSubcommand(setup, "skip", "Leave the current exercise for later", (*learn.Workspace).Skip),
		a.learnSubcommand(setup, "back", "Go back one exercise", (*learn.Workspace).Back),
		goTo,
		a.learnSubcommand(setup, "reset", "Start the current exercise again, keeping a copy of your file", (*learn.Workspace).Reset),
	)
	return cmd
}

// learnSubcommand makes a command that takes the arguments that use names, and then perhaps a folder.
func (a *app) learnSubcommand(setup *learn.Setup, use, short string, do learnAction) *cobra.Command {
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
				setup.Path = args[own]
				if _, err := os.Stat(setup.Path); os.IsNotExist(err) {
					return noSuchCourse(cmd, setup.Path)
				}
			}
			ctx, stop := interruptible(cmd, 0)
			defer stop()
			setup.Terminal, setup.Options.Language, setup.Options.EnglishFiles = a.terminal(), a.languageOn(os.Stdout), a.lang == ""
			workspace, err := learn.Open(ctx, *setup)
			if err != nil {
				return err
			}
			return do(workspace, ctx)
		},
	}
}

// noSuchCourse says that a folder is missing, and what else its name may have been meant for.
func noSuchCourse(cmd *cobra.Command, name string) error {
	d := diag.New(diag.Span{}, "there is no folder called %s", name)
	if slices.Contains(course.Names(), name) {
		return d.WithHint("for the built-in course, run: grid learn --course %s", name)
	} else if near, ok := spell.Nearest(name, commandNames(cmd)); ok {
		return d.WithHint("did you mean %s?", "grid learn "+near)
	} else if strings.IndexAny(name, "0123456789") == 0 {
		return d.WithHint("to choose an exercise, run: grid learn go %s", name)
	}
	return d
}

func watchCourse(w *learn.Workspace, ctx context.Context) error {
	if !terminal.Is(os.Stdin) || !terminal.Is(os.Stdout) {
		return checkOnce(w, ctx)
	}
	return w.Watch(ctx)
}

func checkOnce(w *learn.Workspace, ctx context.Context) error {
	if passed, err := w.Check(ctx); passed || err != nil {
		return err
	}
	return errReported
}
