package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/cmd/internal/lsp"
	"github.com/gridlang/gridlang/repl/terminal"
)

func (a *app) lspCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor, as its language server",
		Long: `Speak the Language Server Protocol on standard input and output. An editor starts
this itself; docs/editors.md has the settings for VS Code, Neovim and Helix.`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usagef("grid lsp takes no files; the editor sends them")
			} else if terminal.Is(os.Stdin) {
				return usagef("grid lsp is for an editor to start; to find a script's errors here, use grid check")
			}
			return lsp.Serve(cmd.Context(), os.Stdin, os.Stdout, os.Stderr, version(), a.lang)
		},
	}
	command.Flags().Bool("stdio", false, "serve on standard input and output, as it does anyway; many editors pass this")
	return command
}
