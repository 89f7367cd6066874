package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/runtime/interp"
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

// checkBuiltInCommands makes cobra's own help and completion commands refuse a
// word that they do not know. Left alone, they print a page of help and succeed.
func checkBuiltInCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, args []string) error { return knownCommand(root, args) }
		case "completion": // a shell that it knows is a subcommand, and does not get here
			command.Args = cobra.ArbitraryArgs
			command.RunE = func(cmd *cobra.Command, args []string) error {
				if len(args) == 0 {
					return cmd.Help()
				}
				return usagef("there is no completion for %q: choose %s", args[0], msg.Or(commandNames(cmd)))
			}
		}
	}
}

// knownCommand refuses the arguments of grid help unless they name a command. Words
// after one that has no subcommands, as in grid help judge nuts, are that command's arguments.
func knownCommand(root *cobra.Command, args []string) error {
	parent, rest, _ := root.Find(args) // the words that it cannot place are in rest
	switch {
	case len(rest) == 0 || !parent.HasSubCommands():
		return nil
	case parent != root:
		return usagef("%s has no %q: choose %s", parent.CommandPath(), rest[0], msg.Or(commandNames(parent)))
	}
	if _, err := interp.Manual().Page(rest[0], 0, msg.English); err == nil {
		return usagef("there is no command %q; for the language, try grid doc %[1]s", rest[0])
	}
	if near, ok := spell.Nearest(rest[0], commandNames(root)); ok {
		return usagef("there is no command %q; did you mean grid help %s?", rest[0], near)
	}
	return usagef("there is no command %q", rest[0])
}

func commandNames(parent *cobra.Command) (names []string) {
	for _, command := range parent.Commands() {
		names = append(names, command.Name())
	}
	return names
}

// notAMisspeltCommand refuses a first argument that is no file and looks like a subcommand.
func notAMisspeltCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || args[0] == "-" || strings.ContainsAny(args[0], `./\*?`) {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	if _, err := os.Stat(args[0] + ".grid"); err == nil {
		return usagef("there is no command or file %q; did you mean grid %[1]s.grid?", args[0])
	}
	if near, ok := spell.Nearest(args[0], commandNames(root)); ok {
		return usagef("there is no command or file %q; did you mean grid %s?", args[0], near)
	}
	return usagef("there is no command or file %q", args[0])
}
