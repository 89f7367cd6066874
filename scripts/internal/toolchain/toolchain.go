// Package toolchain is what the builders of the release and of the page both ask of Go and git.
package toolchain

import (
	"errors"
	"fmt"
	"maps"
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

// Licences gathers the licences of Go, and of the modules and the font in a program, which ask to go with it.
func Licences(env []string, program string) (string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}\t{{$.ImportPath}}{{end}}{{end}}"
	listed, err := Output(env, "go", "list", "-deps", "-f", format, program)
	if err != nil {
		return "", err
	}
	files := map[string]string{}
	for line := range strings.Lines(listed) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			continue
		}
		module, folder, pkg := fields[0], fields[1], fields[2]
		if files[module], err = licenceIn(folder); err != nil {
			return "", fmt.Errorf("%s: %w", module, err)
		}
		if strings.HasPrefix(pkg, "golang.org/x/image/font/gofont/") {
			files["the Go fonts"] = filepath.Join(folder, "font", "gofont", "ttfs", "README")
		}
	}
	// Homebrew and Debian take Go's licence out of GOROOT. The Go team's own modules carry the same file.
	if files["Go"] = files["golang.org/x/text"]; files["Go"] == "" {
		return "", fmt.Errorf("%s no longer uses golang.org/x/text, whose licence stands for Go's", program)
	}
	var all strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[name])
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "==== %s\n\n%s\n", name, text)
	}
	return all.String(), nil
}

func licenceIn(folder string) (string, error) {
	for _, name := range []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING"} {
		if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
			return filepath.Join(folder, name), nil
		}
	}
	return "", errors.New("it has no licence file")
}
