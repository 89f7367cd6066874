package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
)

func genCommand() *cobra.Command {
	var random randomInputFlags
	var cases, tests int
	var output string
	cmd := &cobra.Command{
		Use:   "gen KIND",
		Short: "Write random input, or a set of tests, for a contest",
		Long: `Write random input for the robots, nuts or puzzle contest, with edge cases mixed in.
It keeps to the contest's limits unless a flag says otherwise. The same seed and
flags always give the same input.

The original robots and puzzle files hold one case. With --cases, several follow
one another, and grid judge answers each in turn.

With --tests, write a set of tests into a folder: 01.in, its answer 01.ans, and so
on, chosen so that the usual wrong programs fail. They grow from small to the
contest's limits, or to what --size, --count, --steps and --walls say.`,
		Example: `  grid gen nuts --cases 100 > nuts.in
  grid gen nuts --tests 10 -o tests
  grid gen robots --seed 7 --size 1000 --count 500000 --steps 1000000000`,
		ValidArgsFunction: completeContest,
		RunE: func(cmd *cobra.Command, args []string) error {
			c, generator, err := random.generator(args, contest.Contest.Generator)
			switch asSet := cmd.Flags().Changed("tests"); {
			case err != nil:
				return err
			case cases < 1:
				return usagef("--cases must be at least 1")
			case !asSet:
				return writeCases(generator, cases, output)
			case tests < 1 || tests > maxTests:
				return usagef("--tests must be from 1 to %d", maxTests)
			case output == "" || output == "-":
				return usagef("name the folder for the tests, as in: grid gen %s --tests %d -o tests", c.Name, tests)
			case !cmd.Flags().Changed("cases"):
				cases = contest.Free
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			return writeTests(ctx, c, generator.Tests(tests, cases), tests, output)
		},
	}
	random.addTo(cmd)
	cmd.Flags().IntVar(&cases, "cases", 1, "write `N` cases (with --tests, in each test, where nuts has 5)")
	cmd.Flags().IntVar(&tests, "tests", 0, "write `N` tests with their answers into the folder that -o names")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to this `PATH`: a file, or with --tests a folder")
	return cmd
}

func writeCases(generator *contest.Generator, cases int, output string) error {
	shutdown.On(os.Interrupt)
	return writeOutput(output, func(out io.Writer) error {
		buffered := bufio.NewWriter(out)
		for range cases {
			if _, err := buffered.Write(generator.Case()); err != nil {
				return err
			}
		}
		return buffered.Flush()
	})
}

const maxTests = 9999

// writeTests writes each input with its answer into a folder, which it makes if need be.
func writeTests(ctx context.Context, c contest.Contest, inputs iter.Seq[[]byte], count int, folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return safefile.Cannot("make the folder", folder, err)
	}
	stem := func(number int) string {
		return filepath.Join(folder, fmt.Sprintf("%0*d", max(2, len(strconv.Itoa(count))), number))
	}
	number := 0
	for input := range inputs {
		number++
		// The answer is found first, so that no input is left beside the answer to an older one.
		var answer bytes.Buffer
		err := c.Judge(ctx, diag.NewSource(stem(number)+".in", input), &answer, func(error) {})
		if errors.Is(err, contest.ErrUnanswered) {
			return fmt.Errorf("grid cannot prove its own answer to test %d; ask for a smaller --count", number)
		} else if err != nil {
			return err
		}
		for i, data := range [...][]byte{input, answer.Bytes()} {
			name := stem(number) + [...]string{".in", ".ans"}[i]
			if err := safefile.WriteBytes(name, 0o666, data); err != nil {
				return safefile.Cannot("write", name, err)
			}
		}
	}
	fmt.Printf("Wrote %s into %s.\n", text.Count(count, "test"), folder)
	if _, err := os.Stat(stem(count+1) + ".in"); err == nil {
		fmt.Fprintf(os.Stderr, "grid: warning: %s.in was there before, and is no part of this set\n", stem(count+1))
	}
	return nil
}
