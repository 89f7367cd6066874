package main

import (
	"bufio"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/runtime/contest"
)

func genCommand() *cobra.Command {
	var random randomInputFlags
	var cases int
	cmd := &cobra.Command{
		Use:   "gen KIND",
		Short: "Write random input for a contest",
		Long: `Write random input for the robots, nuts or puzzle contest, with edge cases mixed in.
It keeps to the contest's limits unless a flag says otherwise. The same seed and
flags always give the same input.

The original robots and puzzle files hold one case. With --cases, several follow
one another, and grid judge answers each in turn.`,
		Example:           "  grid gen nuts --cases 100 > nuts.in\n  grid gen robots --seed 7 --size 1000 --count 500000 --steps 1000000000",
		ValidArgsFunction: completeContest,
		RunE: func(_ *cobra.Command, args []string) error {
			_, generator, err := random.generator(args)
			if err != nil {
				return err
			}
			if cases < 1 {
				return usagef("--cases must be at least 1")
			}
			return writeOutput("-", func(out io.Writer) error {
				buffered := bufio.NewWriter(out)
				for range cases {
					if _, err := buffered.Write(generator.Case()); err != nil {
						return err
					}
				}
				return buffered.Flush()
			})
		},
	}
	random.addTo(cmd)
	cmd.Flags().IntVar(&cases, "cases", 1, "write `N` cases")
	return cmd
}

// randomInputFlags are the flags that gen and stress share.
type randomInputFlags struct {
	seed  int64
	size  sizeFlag
	count amountFlag
	steps amountFlag
}

func (f *randomInputFlags) addTo(cmd *cobra.Command) {
	f.size, f.count, f.steps = sizeFlag{contest.Free, contest.Free}, contest.Free, contest.Free
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "start the random numbers from `N`")
	cmd.Flags().Var(&f.size, "size", "the board's size, such as 30, or for nuts also 5x40")
	cmd.Flags().Var(&f.count, "count", "how many robots, nuts or moves")
	cmd.Flags().Var(&f.steps, "steps", "how many steps the robots take")
}

// generator returns the contest that the only argument names, and its random input.
func (f *randomInputFlags) generator(args []string) (contest.Contest, *contest.Generator, error) {
	c, err := findContest(args, 0)
	if err != nil {
		return c, nil, err
	}
	generator, err := c.Generator(f.seed, contest.Shape{Rows: int(f.size.rows), Cols: int(f.size.cols), Count: int(f.count), Steps: int64(f.steps)})
	if err != nil {
		return c, nil, usageError{err}
	}
	return c, generator, nil
}

// An amountFlag is a whole number that is not negative, or contest.Free.
type amountFlag int64

func (*amountFlag) Type() string { return "N" }

func (f *amountFlag) String() string {
	if *f == contest.Free {
		return ""
	}
	return strconv.FormatInt(int64(*f), 10)
}

func (f *amountFlag) Set(value string) error {
	n, err := strconv.ParseUint(strings.TrimSpace(value), 10, 63)
	if errors.Is(err, strconv.ErrRange) {
		return errors.New("it is too large")
	} else if err != nil {
		return errors.New("it must be a whole number, 0 or more")
	}
	*f = amountFlag(n)
	return nil
}

// A sizeFlag is N or ROWSxCOLS.
type sizeFlag struct{ rows, cols amountFlag }

func (*sizeFlag) Type() string     { return "SIZE" }
func (f *sizeFlag) String() string { return f.rows.String() }

func (f *sizeFlag) Set(value string) error {
	rows, cols, both := strings.Cut(strings.ToLower(value), "x")
	if !both {
		cols = rows
	}
	if f.rows.Set(rows) != nil || f.cols.Set(cols) != nil {
		return errors.New("write a size as 30 or 5x40")
	}
	return nil
}
