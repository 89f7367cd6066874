package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
)

// app holds what all subcommands share.
type app struct {
	color colorMode
	lang  languageTag
}

// colorMode is the value of --color.
type colorMode string

func (m *colorMode) String() string { return string(*m) }
func (*colorMode) Type() string     { return "auto|always|never" }

func (m *colorMode) Set(value string) error {
	if value != "auto" && value != "always" && value != "never" {
		return msg.Error("it must be %s", msg.Or([]string{"auto", "always", "never"}))
	}
	*m = colorMode(value)
	return nil
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// colorOn reports whether what is written to file should be in colour.
func (a *app) colorOn(file *os.File) bool {
	switch a.color {
	case "always":
		terminal.EnableEscapes(file) // the user has asked for colour, whatever comes of this
		return true
	case "never":
		return false
	}
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(file) && terminal.EnableEscapes(file)
}

// report draws an error or a warning on standard error.
func (a *app) report(err error) {
	fmt.Fprint(os.Stderr, diag.RenderIn(a.languageOn(os.Stderr), err, a.colorOn(os.Stderr)))
}

// interruptible returns a context that Ctrl-C cancels. A second Ctrl-C ends the process.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	stopWaiting := context.AfterFunc(ctx, func() { shutdown.On(os.Interrupt) })
	return ctx, func() { stopWaiting(); stop() }
}
