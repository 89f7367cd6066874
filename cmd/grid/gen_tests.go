package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
)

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
