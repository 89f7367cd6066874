// Command grid runs gridlang scripts, the REPL, the contests' judges and the course.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/shutdown"
	"github.com/gridlang/gridlang/lang/diag"
)

// The exit statuses.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// errReported ends a command with exit status 1 once it has said why itself.
var errReported = errors.New("already reported")

func main() {
	shutdown.Register(safefile.Abandon)
	shutdown.On(syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	a := new(app)
	root := a.rootCommand()
	root.SetArgs(args)
	// Whatever fails before this hook has run is cobra's complaint about the arguments.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	cmd, err := root.ExecuteC()
	refusal, refused := errors.AsType[*safefile.Refusal](err)
	switch {
	case err == nil:
		return 0
	case refused && !errors.As(err, new(*diag.Diagnostic)):
		a.report(explainRefusal(refusal))
		return exitUsage
	case !started || errors.As(err, new(usageError)):
		advice := msg.New("Run '%s --help' to see how it is used.", cmd.CommandPath())
		fmt.Fprintln(os.Stderr, msg.Lines(msg.New("grid: error: %s", err), advice).In(a.languageOn(os.Stderr)))
		return exitUsage
	case errors.Is(err, errReported):
		return exitFailed
	case errors.Is(err, context.Canceled):
		if errors.As(err, new(*diag.Diagnostic)) {
			a.report(err)
		}
		return exitInterrupted
	}
	a.report(err)
	return exitFailed
}
