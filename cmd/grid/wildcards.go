package main

import (
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// expandWildcardsFor makes commands expand * and ? in their arguments, which
// on Windows is each program's own job.
func expandWildcardsFor(commands ...*cobra.Command) {
	for _, command := range commands {
		run := command.RunE
		if run == nil || command.Name() == "doc" || command.Name() == "stress" { // their arguments are no files of grid's
			continue
		}
		command.RunE = func(cmd *cobra.Command, args []string) error { return run(cmd, expandWildcards(args)) }
	}
}

// expandWildcards replaces each pattern by the files that it matches. One that
// matches nothing stays, to be reported as a missing file.
func expandWildcards(args []string) (expanded []string) {
	for _, arg := range args {
		var matches []string
		if strings.ContainsAny(arg, "*?") {
			matches, _ = filepath.Glob(globPattern(arg)) // a bad pattern matches nothing
		}
		if matches == nil {
			matches = []string{arg}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// globPattern turns a Windows pattern into one for filepath.Glob: a bracket is
// an ordinary character, and letter case makes no difference.
func globPattern(arg string) string {
	// The folders before the first wildcard are opened, not matched, so their case is the system's affair.
	plain := strings.LastIndexAny(arg[:strings.IndexAny(arg, "*?[")], `:/\`) + 1
	var pattern strings.Builder
	pattern.WriteString(arg[:plain])
	for _, r := range arg[plain:] {
		switch lower, upper := unicode.ToLower(r), unicode.ToUpper(r); {
		case r == '[':
			pattern.WriteString("[[]")
		case lower != upper:
			pattern.WriteString("[" + string(lower) + string(upper) + "]")
		default:
			pattern.WriteRune(r)
		}
	}
	return pattern.String()
}
