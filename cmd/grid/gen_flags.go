package main

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/runtime/contest"
)

// randomInputFlags are the flags that gen and stress share.
type randomInputFlags struct {
	seed  int64
	size  sizeFlag
	count amountFlag
	steps amountFlag
	walls wallsFlag
}

func (f *randomInputFlags) addTo(cmd *cobra.Command) {
	f.size, f.count, f.steps = sizeFlag{contest.Free, contest.Free}, contest.Free, contest.Free
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "start the random numbers from `N`")
	cmd.Flags().Var(&f.size, "size", "the board's size, such as 30, or for nuts also 5x40")
	cmd.Flags().Var(&f.count, "count", "how many robots, nuts or moves")
	cmd.Flags().Var(&f.steps, "steps", "how many steps the robots take")
	cmd.Flags().VarPF(&f.walls, "walls", "", "add walls (X), which the contests do not have: some, or exactly N").NoOptDefVal = someWalls
}

// generator returns the contest that the only argument names, and the generator of its input that start makes.
func (f *randomInputFlags) generator(args []string, start func(contest.Contest, int64, contest.Shape) (*contest.Generator, error),
) (contest.Contest, *contest.Generator, error) {
	// The number in "--walls 5" comes as an argument, since the flag may also stand alone.
	for i, arg := range args {
		if f.walls == contest.Free && (*amountFlag)(&f.walls).Set(arg) == nil {
			args = slices.Delete(slices.Clone(args), i, i+1)
		}
	}
	c, err := findContest(args, 0)
	if err != nil {
		return c, nil, err
	}
	generator, err := start(c, f.seed, contest.Shape{
		Rows: f.size.rows.int(), Cols: f.size.cols.int(), Count: f.count.int(), Steps: int64(f.steps), Walls: amountFlag(f.walls).int(),
	})
	if err != nil {
		return c, nil, usageError{err}
	}
	return c, generator, nil
}

// problemSize returns the size for the script that the only argument names. It refuses the flags that a script has no use for.
func (f *randomInputFlags) problemSize(cmd *cobra.Command, args []string) (int64, error) {
	const defaultSize, maxSize = 100, 1_000_000_000
	if len(args) > 1 {
		return 0, contestUsagef("%q is one argument too many", args[1])
	}
	for _, flag := range []string{"moves", "cases", "count", "steps", "walls"} {
		if cmd.Flags().Changed(flag) {
			return 0, contestUsagef("--%s is for the built-in contests; %s makes its own input", flag, args[0])
		}
	}
	switch size := f.size.rows; {
	case size == contest.Free:
		return defaultSize, nil
	case size != f.size.cols || size < 1 || size > maxSize:
		return 0, contestUsagef("for a script, --size is one number from 1 to %d", maxSize)
	default:
		return int64(size), nil
	}
}

// A wallsFlag is an amountFlag that is 0 unless it is given, and contest.Free if it is given alone.
type wallsFlag amountFlag

const someWalls = "some"

func (*wallsFlag) Type() string     { return "N" }
func (f *wallsFlag) String() string { return (*amountFlag)(f).String() }

func (f *wallsFlag) Set(value string) error {
	if value == someWalls {
		*f = contest.Free
		return nil
	}
	return (*amountFlag)(f).Set(value)
}

// An amountFlag is a whole number that is not negative, or contest.Free.
type amountFlag int64

func (*amountFlag) Type() string { return "N" }

// int stops at the largest int, which is past every limit, where a conversion would wrap round.
func (f amountFlag) int() int { return int(min(f, math.MaxInt)) }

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
