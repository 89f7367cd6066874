package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/learn"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
)

// runOptions are the flags of grid run, and of grid itself.
type runOptions struct {
	runFlags
	code        string
	interactive bool
}

func (a *app) runCommand() *cobra.Command {
	var options runOptions
	cmd := &cobra.Command{
		Use:   "run [FILE]",
		Short: "Run a script",
		Long:  "Run a script, without its test blocks. The FILE - is standard input.",
		Example: `  grid run lesson.grid --seed 7
  grid run -i lesson.grid       then open the prompt on what it left`,
		ValidArgsFunction: completeScripts,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.run(cmd, args, &options) },
	}
	cmd.Flags().StringVarP(&options.code, "eval", "e", "", "run `CODE` in place of a file")
	cmd.Flags().BoolVarP(&options.interactive, "interactive", "i", false, "open the prompt after the script")
	options.addTo(cmd)
	return cmd
}

func (a *app) run(cmd *cobra.Command, args []string, options *runOptions) (err error) {
	var script *diag.Source
	switch hasCode := cmd.Flags().Changed("eval"); {
	case hasCode && len(args) > 0:
		return usagef("-e takes the code as one argument, in quotes, and no file")
	case len(args) > 1:
		return usagef("one script runs at a time, but %d are named", len(args))
	case hasCode:
		script = diag.NewSource("<code>", []byte(options.code))
	case len(args) == 1 || !terminal.Is(os.Stdin):
		if script, err = readSource(append(args, "-")[0]); err != nil {
			return err
		}
	}

	screen, config := a.terminal(), a.machineConfig(&options.runFlags)
	if script == nil || options.interactive {
		return repl.Run(cmd.Context(), config, screen, a.promptOptions(cmd.Context(), &options.runFlags, script))
	}
	ctx, cancel := interruptible(cmd, options.timeout)
	defer cancel()
	config.Stdin, config.Events = screen, screen.Events()
	session := interp.New(config)
	if err := learn.SetUp(ctx, session, script.Name); err != nil {
		return err
	}
	return session.Run(ctx, script)
}

// promptOptions returns the options of a prompt or a debugger that starts with a script, which may be nil.
func (a *app) promptOptions(ctx context.Context, flags *runFlags, script *diag.Source) repl.Options {
	options := repl.Options{Version: version(), Timeout: flags.timeout, Script: script}
	if script != nil {
		options.SetUp = func(session *interp.Session) error { return learn.SetUp(ctx, session, script.Name) }
	}
	return options
}
