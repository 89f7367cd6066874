package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/stress"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/contest"
)

// stressOptions are the flags of grid stress.
type stressOptions struct {
	randomInputFlags
	test  stress.Test
	moves bool
}

func stressCommand() *cobra.Command {
	options := stressOptions{test: stress.Test{TimeLimit: 2 * time.Second}}
	cmd := &cobra.Command{
		Use:   "stress KIND|FILE.grid [flags] -- PROGRAM...",
		Short: "Find a small input on which a contest program is wrong",
		Long: `Run a program, in any language, on random input for the robots, nuts or puzzle
contest, and compare its answers with grid's own. On a wrong answer, a crash or a
time-out, shrink the input, print it with both answers, and exit with status 1.
Line ends and spaces at the end of a line make no difference.

With --moves the program prints, for each case, a line of moves that solves it.
They are replayed, and must be as few as possible. A puzzle's input is then its
tiles alone.

FILE.grid is a problem of your own. It has fn generate(size), which gives an
input, and either fn answer(input), which gives the right output, or
fn check(input, output), which fails on a wrong one. The size grows from 1 to
--size (100 unless told), and the smallest that fails is reported.`,
		Example: `  grid stress nuts -- ./a.out
  grid stress robots --files -- python3 roboti.py
  grid stress puzzle --moves -- ./astar
  grid stress sum.grid -- ./a.out`,
		ValidArgsFunction: completeContest,
		RunE:              options.run,
	}
	options.addTo(cmd)
	cmd.Flags().BoolVar(&options.moves, "moves", false, "the program prints the moves of a shortest solution (nuts and puzzle)")
	cmd.Flags().BoolVar(&options.test.Files, "files", false, "the program reads KIND.in and writes KIND.out (for robots, roboti.in), in a scratch folder")
	cmd.Flags().IntVar(&options.test.Runs, "runs", 300, "try `N` inputs")
	cmd.Flags().Var(parsed(&options.test.TimeLimit, "TIME", parseTime), "timeout", "the time that the program has for one input (default 2s)")
	return cmd
}

func (o *stressOptions) run(cmd *cobra.Command, args []string) (err error) {
	dash := cmd.ArgsLenAtDash()
	switch {
	case dash < 0 || dash == len(args):
		return contestUsagef("name the program after --, as in: grid stress nuts -- ./a.out")
	case o.test.Runs < 1:
		return contestUsagef("--runs must be at least 1")
	}
	ctx, stop := interruptible(cmd, 0)
	defer stop()
	// The program is in a process group of its own, so no signal reaches it unless grid lives to end it.
	ctx, stop = shutdown.Graceful(ctx)
	defer stop()

	args, o.test.Command = args[:dash], args[dash:]
	if namesProblem(args) {
		o.test.Problem, err = o.script(ctx, cmd, args)
	} else {
		o.test.Problem, err = o.contest(args)
	}
	// Whoever leaves the contest out is new to the command, so both slips are told at once.
	if source := stress.SourceCodeError(o.test.Command[0]); len(args) == 0 && source != nil {
		return contestUsagef("%v\ngrid: error: %s", err, source.Message)
	}
	if err != nil {
		return err
	}
	var status terminal.StatusLine
	o.test.Progress = status.Show
	failure, err := o.test.Run(ctx)
	if status.Erase(); failure != nil {
		fmt.Print(failure)
		return cmp.Or(err, errReported)
	} else if err == nil {
		fmt.Println(msg.Plural(o.test.Runs, "The program was right on %d random input.", "The program was right on %d random inputs.", o.test.Runs))
	}
	return err
}

func (o *stressOptions) contest(args []string) (stress.Problem, error) {
	start := contest.Contest.Generator
	if o.moves {
		start = contest.Contest.MovesGenerator
	}
	c, inputs, err := o.generator(args, start)
	return stress.Contest{Contest: c, Inputs: inputs, Moves: o.moves}, err
}

func (o *stressOptions) script(ctx context.Context, cmd *cobra.Command, args []string) (stress.Problem, error) {
	const minTime = 10 * time.Second
	size, err := o.problemSize(cmd, args)
	if err != nil {
		return nil, err
	}
	source, err := readSource(args[0])
	if err != nil {
		return nil, err
	}
	return stress.LoadScript(ctx, source, stress.ScriptOptions{Seed: o.seed, MaxSize: size, TimeLimit: max(minTime, o.test.TimeLimit)})
}
