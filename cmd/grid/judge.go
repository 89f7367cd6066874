package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/contest"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
)

func (a *app) judgeCommand() *cobra.Command {
	var output string
	var timeout timeLimit
	cmd := &cobra.Command{
		Use:   "judge KIND [FILE]",
		Short: "Turn a contest's input into its exact output",
		Long: `Turn a contest's input into its exact output. Without FILE, read standard input.

  KIND    input                                    output
  robots  n, the number of steps, n rows           the robots left, n rows
  nuts    for each case: rows, columns, the rows   each shortest tour's length
  puzzle  the tiles of a square, the moves, E      the rows after the moves

Only proven answers are printed. A case without one is named, with exit status 1.`,
		Example:           "  grid judge robots roboti.in -o roboti.out\n  grid gen nuts | grid judge nuts",
		ValidArgsFunction: completeContest,
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := findContest(args, 1)
			if err != nil {
				return err
			}
			return a.judge(cmd, c, append(args, "-")[1], output, time.Duration(timeout))
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, whole or not at all")
	cmd.Flags().Var(&timeout, "timeout", "stop after this long, such as 5s or 2m")
	return cmd
}

func (a *app) judge(cmd *cobra.Command, c contest.Contest, input, output string, timeout time.Duration) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	ctx, cancel := session.WithTimeout(ctx, timeout)
	defer cancel()
	var source *diag.Source
	err := await(ctx, func() (err error) {
		source, err = readContestFile(input)
		return err
	})
	if err == nil {
		err = writeOutput(output, func(out io.Writer) error {
			return await(ctx, func() error { return c.Judge(ctx, source, out, a.report) })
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

// writeOutput lets fill write to the named file, or to standard output for "" and "-".
func writeOutput(name string, fill func(io.Writer) error) error {
	var err error
	if name == "" || name == "-" {
		name, err = "the output", fill(os.Stdout)
	} else {
		err = safefile.Write(name, 0o666, fill)
	}
	if errors.As(err, new(*os.PathError)) || errors.As(err, new(*os.LinkError)) {
		return fmt.Errorf("cannot write %s: %s", name, safefile.Reason(err))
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

// readContestFile reads a file, or standard input for "-".
func readContestFile(name string) (_ *diag.Source, err error) {
	file := os.Stdin
	if name == "-" {
		if name = "<stdin>"; isTerminal(file) {
			fmt.Fprintln(os.Stderr, "Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
		}
	} else {
		if file, err = os.Open(name); err != nil {
			return nil, cannotRead(name, err)
		}
		defer func() { _ = file.Close() }() // nothing was written
	}
	data, err := readUpTo(file, contest.MaxFileSize+1)
	if err != nil {
		return nil, cannotRead(name, err)
	}
	if len(data) > contest.MaxFileSize {
		return nil, fmt.Errorf("%s is past the limit of %d MiB for a contest file", name, contest.MaxFileSize>>20)
	}
	return diag.NewSource(name, data), nil
}

// readUpTo reads at most limit bytes, without copying them if the file's size is known.
func readUpTo(file *os.File, limit int64) ([]byte, error) {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return io.ReadAll(io.LimitReader(file, limit))
	}
	data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), limit)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, limit))
	return data.Bytes(), err
}

func contestNames() (names []string) {
	for _, c := range contest.All() {
		names = append(names, c.Name)
	}
	return names
}

// findContest returns the contest that the first argument names. So many more may follow it.
func findContest(args []string, more int) (contest.Contest, error) {
	choices := text.List(contestNames(), "or")
	if len(args) == 0 {
		return contest.Contest{}, usagef("say which contest: %s", choices)
	}
	for _, c := range contest.All() {
		if !strings.EqualFold(c.Name, args[0]) {
			continue
		}
		if len(args) > 1+more {
			return c, usagef("%q is one argument too many", args[1+more])
		}
		return c, nil
	}
	return contest.Contest{}, usagef("there is no contest called %q: choose %s", args[0], choices)
}

func completeContest(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return contestNames(), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}
