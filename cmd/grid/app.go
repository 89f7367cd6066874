package main

import (
	"context"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
)

// app holds what all subcommands share.
type app struct {
	color, lang string // as their flags give them, or ""
}

// colorOn reports whether what is written to file should be in colour.
func (a *app) colorOn(file *os.File) bool {
	switch a.color {
	case "always":
		terminal.EnableEscapes(file) // the user has asked for colour, whatever comes of this
		return true
	case "never":
		return false
	}
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && terminal.Is(file) && terminal.EnableEscapes(file)
}

// report draws an error or a warning on standard error.
func (a *app) report(err error) { a.terminal().Report(err) }

func (a *app) reportAll(warnings diag.List) {
	for _, warning := range warnings {
		a.report(warning)
	}
}

// interruptible returns a context that Ctrl-C ends, and so does a time limit other than 0. A second Ctrl-C ends the process.
func interruptible(cmd *cobra.Command, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	stopWaiting := context.AfterFunc(ctx, func() { shutdown.On(os.Interrupt) })
	ctx, cancel := interp.WithTimeout(ctx, limit)
	return ctx, func() { cancel(); stopWaiting(); stop() }
}
