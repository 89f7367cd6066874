package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/problem"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
)

// genOptions are the flags of grid gen.
type genOptions struct {
	randomInputFlags
	cases, tests int
	output       string
	guard        safefile.Guard
}

func genCommand() *cobra.Command {
	var o genOptions
	cmd := &cobra.Command{
		Use:   "gen KIND|FILE.grid",
		Short: "Write random input, or a set of tests, for a contest",
		Long: `Write random input for the robots, nuts or puzzle contest, with edge cases mixed in.
It keeps to the contest's limits unless a flag says otherwise. The same seed and
flags always give the same input.

The original robots and puzzle files hold one case. With --cases, several follow
one another, and grid judge answers each in turn.

With --tests, write a set of tests into a folder: 01.in, its answer 01.ans, and so
on, chosen so that the usual wrong programs fail. They grow from small to the
contest's limits, or to what --size, --count, --steps and --walls say.

FILE.grid is a problem of your own. Its fn generate(size) gives an input, of --size
(100 unless told), and for --tests its fn answer(input) gives the right output.`,
		Example: `  grid gen nuts --cases 100 > nuts.in
  grid gen nuts --tests 10 -o tests
  grid gen sum.grid --tests 10 --size 1000 -o tests
  grid gen robots --seed 7 --size 1000 --count 500000 --steps 1000000000`,
		ValidArgsFunction: completeContest,
		RunE:              o.run,
	}
	o.addTo(cmd)
	addForceFlag(cmd, &o.guard)
	cmd.Flags().IntVar(&o.cases, "cases", 1, "write `N` cases (with --tests, in each test, where nuts has 5)")
	cmd.Flags().IntVar(&o.tests, "tests", 0, "write `N` tests with their answers into the folder that -o names")
	cmd.Flags().StringVarP(&o.output, "output", "o", "", "write to this `PATH`: a file, or with --tests a folder")
	return cmd
}

func (o *genOptions) run(cmd *cobra.Command, args []string) error {
	switch asSet := cmd.Flags().Changed("tests"); {
	case o.cases < 1:
		return contestUsagef("--cases must be at least 1")
	case asSet && (o.tests < 1 || o.tests > maxTests):
		return contestUsagef("--tests must be from 1 to %d", maxTests)
	case asSet && (o.output == "" || o.output == "-"):
		return contestUsagef("name the folder for the tests, as in: grid gen %s --tests %d -o tests", append(args, "nuts")[0], o.tests)
	case namesProblem(args):
		return o.ofProblem(cmd, args)
	}
	return o.ofContest(cmd, args)
}

func (o *genOptions) ofContest(cmd *cobra.Command, args []string) error {
	c, generator, err := o.generator(args, contest.Contest.Generator)
	if err != nil {
		return err
	}
	if o.tests == 0 {
		return o.writeCases(generator.Case)
	}
	if !cmd.Flags().Changed("cases") {
		o.cases = contest.Free
	}
	ctx, stop := interruptible(cmd, 0)
	defer stop()
	return o.writeTests(ctx, c.Judge, func(yield func([]byte, error) bool) {
		generator.Tests(o.tests, o.cases)(func(input []byte) bool { return yield(input, nil) })
	})
}

func (o *genOptions) ofProblem(cmd *cobra.Command, args []string) error {
	size, err := o.problemSize(cmd, args)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd, 0)
	defer stop()
	script, err := loadProblem(ctx, args[0], o.seed, &o.guard, problem.Generate)
	if err != nil {
		return err
	}
	generate := func(size int64) ([]byte, error) {
		input, err := script.Generate(ctx, size)
		return []byte(problem.Ended(input)), err
	}
	if o.tests == 0 {
		input, err := generate(size)
		if err != nil {
			return err
		}
		return o.writeCases(func() []byte { return input })
	}
	return o.writeTests(ctx, judgeBy(script), func(yield func([]byte, error) bool) {
		for number := 1; number <= o.tests; number++ {
			if !yield(generate(problem.Size(number, o.tests, size))) {
				return
			}
		}
	})
}

func (o *genOptions) writeCases(next func() []byte) error {
	if err := mayWrite(&o.guard, o.output, contest.InputFile); err != nil {
		return err
	}
	shutdown.On(os.Interrupt)
	return writeOutput(o.output, func(out io.Writer) error {
		buffered := bufio.NewWriter(out)
		for range o.cases {
			if _, err := buffered.Write(next()); err != nil {
				return err
			}
		}
		return buffered.Flush()
	})
}

// The limits of a set of tests, which is held in memory until it is whole.
const (
	maxTests           = 9999
	maxTestBytes int64 = 4 << 30
)

// writeTests writes each input with its answer into a folder, which it makes if need be.
func (o *genOptions) writeTests(ctx context.Context, judge contest.Judge, inputs iter.Seq2[[]byte, error]) error {
	count, path := o.tests, o.output
	stem := func(number int) string { return fmt.Sprintf("%0*d", max(2, len(strconv.Itoa(count))), number) }
	// Every test is made before one is written, so that a failure or a refusal leaves no mixture of two sets.
	files, number, held := map[string]string{}, 0, int64(0)
	for input, err := range inputs {
		number++
		var answer strings.Builder
		if err == nil {
			err = judge(ctx, diag.NewSource(filepath.Join(path, stem(number)+".in"), input), &answer, func(error) {})
		}
		if errors.Is(err, contest.ErrUnanswered) {
			return fmt.Errorf("grid cannot prove its own answer to test %d; ask for a smaller --count", number)
		} else if err != nil {
			return err
		}
		files[stem(number)+".in"], files[stem(number)+".ans"] = string(input), answer.String()
		if held += int64(len(input) + answer.Len()); held > maxTestBytes {
			return fmt.Errorf("the first %d tests are past the limit of %d GiB for a set; ask for fewer or smaller ones", number, maxTestBytes>>30)
		}
	}
	if err := o.guard.WriteFolder(path, files); err != nil {
		return err
	}
	fmt.Println(msg.Plural(count, "Wrote %d test into %s.", "Wrote %d tests into %s.", count, path))
	next := filepath.Join(path, stem(count+1)+".in")
	if _, err := os.Stat(next); err == nil {
		fmt.Fprintf(os.Stderr, "grid: warning: %s was there before, and is no part of this set\n", next)
	}
	return nil
}
