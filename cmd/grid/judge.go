package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/problem"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/contest"
)

func (a *app) judgeCommand() *cobra.Command {
	var output string
	var timeout time.Duration
	var guard safefile.Guard
	cmd := &cobra.Command{
		Use:   "judge KIND|FILE.grid [INPUT]",
		Short: "Turn a contest's input into its exact output",
		Long: `Turn a contest's input into its exact output. Without INPUT, read standard input.

  KIND    input                                    output
  robots  n, the number of steps, n rows           the robots left, n rows
  nuts    for each case: rows, columns, the rows   each shortest tour's length
  puzzle  the tiles of a square, the moves, E      the rows after the moves

Only proven answers are printed. A case without one is named, with exit status 1.

FILE.grid is a problem of your own, whose fn answer(input) gives the output.`,
		Example:           "  grid judge robots roboti.in -o roboti.out\n  grid gen nuts | grid judge nuts",
		ValidArgsFunction: completeContest,
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, cancel := interruptible(cmd, timeout)
			defer cancel()
			judge, err := findJudge(ctx, args, &guard)
			if err != nil {
				return err
			}
			input := append(args, "-")[1]
			guard.Reads(input)
			if err := mayWrite(&guard, output, contest.OutputFile); err != nil {
				return err
			}
			return a.judge(ctx, judge, input, output)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, whole or not at all")
	cmd.Flags().Var(parsed(&timeout, "TIME", parseTime), "timeout", "stop after this long, such as 5s or 2m")
	addForceFlag(cmd, &guard)
	return cmd
}

// findJudge returns the judge of the contest or the script that the first argument names.
func findJudge(ctx context.Context, args []string, guard *safefile.Guard) (contest.Judge, error) {
	if len(args) > 2 {
		return nil, contestUsagef("%q is one argument too many", args[2])
	} else if !namesProblem(args) {
		c, err := findContest(args)
		return c.Judge, err
	}
	script, err := loadProblem(ctx, args[0], 0, guard, problem.Answer)
	return judgeBy(script), err
}

// judge answers the input in one file into another; "-" is the standard stream.
func (a *app) judge(ctx context.Context, judge contest.Judge, input, output string) error {
	if input == "-" && terminal.Is(os.Stdin) {
		fmt.Fprintln(os.Stderr, "Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
	}
	var source *diag.Source
	err := await(ctx, func() (err error) {
		source, err = readFile(input, safefile.Limit{Bytes: contest.MaxFileSize, For: "a contest file"})
		return err
	})
	if err == nil {
		err = writeOutput(output, func(out io.Writer) error {
			return await(ctx, func() error { return judge(ctx, source, out, a.report) })
		})
	}
	switch {
	case errors.Is(err, contest.ErrUnanswered):
		return errReported
	case errors.Is(err, context.DeadlineExceeded):
		return context.Cause(ctx)
	}
	return err
}

// await returns when the work is done or the context ends. The work is then left
// behind, as it may be waiting for a keyboard, a pipe or the end of a huge case.
func await(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-done:
		return err
	}
}
