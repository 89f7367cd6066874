package main

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/stress"
	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/internal/text"
)

func stressCommand() *cobra.Command {
	var random randomInputFlags
	test := stress.Test{TimeLimit: 2 * time.Second}
	cmd := &cobra.Command{
		Use:   "stress KIND [flags] -- PROGRAM...",
		Short: "Find a small input on which a contest program is wrong",
		Long: `Run a program, in any language, on random input for the robots, nuts or puzzle
contest, and compare its answers with grid's own. On a wrong answer, a crash or a
time-out, shrink the input, print it with both answers, and exit with status 1.

Line ends and spaces at the end of a line make no difference.`,
		Example:           "  grid stress nuts -- ./a.out\n  grid stress robots --files -- python3 roboti.py",
		ValidArgsFunction: completeContest,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			dash := cmd.ArgsLenAtDash()
			if dash < 0 || dash == len(args) {
				return usagef("name the program after --, as in: grid stress nuts -- ./a.out")
			}
			if test.Contest, test.Inputs, err = random.generator(args[:dash]); err != nil {
				return err
			}
			if test.Runs < 1 {
				return usagef("--runs must be at least 1")
			}
			test.Command = args[dash:]
			return runStress(cmd, test)
		},
	}
	random.addTo(cmd)
	cmd.Flags().BoolVar(&test.Files, "files", false, "the program reads roboti.in and writes roboti.out, in a scratch folder")
	cmd.Flags().IntVar(&test.Runs, "runs", 300, "try `N` inputs")
	cmd.Flags().Var((*timeLimit)(&test.TimeLimit), "timeout", "the time that the program has for one input")
	return cmd
}

func runStress(cmd *cobra.Command, test stress.Test) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	// The program is in a process group of its own, so no signal reaches it unless grid lives to end it.
	ctx, stop = shutdown.Graceful(ctx)
	defer stop()
	width := 0
	if isTerminal(os.Stderr) {
		test.Progress = func(status string) {
			fmt.Fprintf(os.Stderr, "\r%-*s\r", width, status)
			width = len(status)
		}
	}
	failure, err := test.Run(ctx)
	if test.Progress != nil {
		test.Progress("")
	}
	switch {
	case failure != nil:
		fmt.Print(failure)
		return cmp.Or(err, errReported)
	case err == nil:
		fmt.Printf("The program was right on %s.\n", text.Count(test.Runs, "random input"))
	}
	return err
}
