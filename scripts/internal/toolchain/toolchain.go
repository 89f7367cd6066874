// Package toolchain is what the builders of the release and of the page both ask of Go and git.
package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Output runs a program with some more variables in its environment, and returns what it printed.
func Output(env []string, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// Version returns the tag of a tagged commit. Any other commit, or one with changes, says so.
func Version() (string, error) {
	return Output(nil, "git", "describe", "--tags", "--always", "--dirty")
}

// Licences gathers the licences of Go and of the modules in a program, which ask to go with it.
func Licences(env []string, program string) (string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{else}}Go\t{{.Root}}{{end}}"
	listed, err := Output(env, "go", "list", "-deps", "-f", format, program)
	if err != nil {
		return "", err
	}
	var all strings.Builder
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		module, folder, ok := strings.Cut(line, "\t")
		if !ok {
			continue
		}
		var text []byte
		for _, name := range []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING"} {
			if text, err = os.ReadFile(filepath.Join(folder, name)); err == nil {
				break
			}
		}
		if err != nil {
			return "", fmt.Errorf("%s has no licence file", module)
		}
		fmt.Fprintf(&all, "==== %s\n\n%s\n", module, text)
	}
	return all.String(), nil
}
