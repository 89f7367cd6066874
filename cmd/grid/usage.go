package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridlang/gridlang/internal/msg"
)

// usageError is a wrong use of the command.
type usageError struct{ error }

func (e usageError) Say() msg.Message { return msg.Of(e.error) }

func usagef(text msg.Text, args ...any) error { return usageError{msg.Error(text, args...)} }

// contestUsagef is usagef for the contests' tools, which are in English.
func contestUsagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// wordFlagError makes a message of each complaint about a flag that a user is likely to meet.
func wordFlagError(_ *cobra.Command, err error) error {
	spelt := func(name, shorthands string) string {
		if shorthands != "" {
			return "-" + name
		}
		return "--" + name
	}
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return usagef("unknown flag: %s", spelt(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usagef("flag needs an argument: %s", spelt(e.GetSpecifiedName(), e.GetSpecifiedShortnames()))
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		why := e.Unwrap()
		if errors.Is(why, strconv.ErrSyntax) && strings.HasPrefix(e.GetFlag().Value.Type(), "int") {
			why = msg.Error("it must be a whole number")
		}
		return usagef("invalid argument %q for %q flag: %s", e.GetValue(), "--"+e.GetFlag().Name, why)
	}
	return err
}
