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
	size  [2]int // rows and columns
	shape contest.Shape
}

func (f *randomInputFlags) addTo(cmd *cobra.Command) {
	f.size, f.shape = [2]int{contest.Free, contest.Free}, contest.Shape{Count: contest.Free, Steps: contest.Free}
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "start the random numbers from `N`")
	cmd.Flags().Var(parsed(&f.size, "SIZE", parseSize), "size", "the board's size, such as 30, or for nuts also 5x40")
	cmd.Flags().Var(parsed(&f.shape.Count, "N", parseAmount), "count", "how many robots, nuts or moves")
	cmd.Flags().Var(parsed(&f.shape.Steps, "N", parseAmount), "steps", "how many steps the robots take")
	cmd.Flags().VarPF(parsed(&f.shape.Walls, "N", parseWalls), "walls", "", "add walls (X), which the contests do not have: some, or exactly N").NoOptDefVal = someWalls
}

// generator returns the contest that the only argument names, and the generator of its input that start makes.
func (f *randomInputFlags) generator(args []string, start func(contest.Contest, int64, contest.Shape) (*contest.Generator, error),
) (contest.Contest, *contest.Generator, error) {
	// The number in "--walls 5" comes as an argument, since the flag may also stand alone.
	for i, arg := range args {
		if walls, err := parseAmount[int](arg); err == nil && f.shape.Walls == contest.Free {
			f.shape.Walls, args = walls, slices.Delete(slices.Clone(args), i, i+1)
		}
	}
	c, err := findContest(args)
	if err != nil {
		return c, nil, err
	} else if len(args) > 1 {
		return c, nil, contestUsagef("%q is one argument too many", args[1])
	}
	f.shape.Rows, f.shape.Cols = f.size[0], f.size[1]
	generator, err := start(c, f.seed, f.shape)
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
	switch size := f.size[0]; {
	case size == contest.Free:
		return defaultSize, nil
	case size != f.size[1] || size < 1 || size > maxSize:
		return 0, contestUsagef("for a script, --size is one number from 1 to %d", maxSize)
	default:
		return int64(size), nil
	}
}

// someWalls is what --walls stands for without a number.
const someWalls = "some"

func parseWalls(text string) (int, error) {
	if text == someWalls {
		return contest.Free, nil
	}
	return parseAmount[int](text)
}

// parseAmount reads a whole number that is not negative. It stops at the largest int, which is past every limit, where a conversion would wrap round.
func parseAmount[N int | int64](text string) (N, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 63)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, errors.New("it is too large")
	case err != nil:
		return 0, errors.New("it must be a whole number, 0 or more")
	case uint64(N(n)) != n:
		return math.MaxInt, nil
	}
	return N(n), nil
}

// parseSize reads N or ROWSxCOLS.
func parseSize(text string) ([2]int, error) {
	sides := strings.SplitN(strings.ToLower(text), "x", 2)
	rows, badRows := parseAmount[int](sides[0])
	cols, badCols := parseAmount[int](sides[len(sides)-1])
	if badRows != nil || badCols != nil {
		return [2]int{}, errors.New("write a size as 30 or 5x40")
	}
	return [2]int{rows, cols}, nil
}
