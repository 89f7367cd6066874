// Command release builds the archives of a release, for Linux, macOS and
// Windows on amd64 and arm64, the VS Code extension, and a file of their checksums.
//
// Run it from the root of the repository: go run ./scripts/release
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// shipped goes into every archive, beside the program and its libraries' licences.
var shipped = []string{"README.md", "LICENSE", "docs/*.md", "docs/images/*", "scripts/examples/*.grid"}

func main() {
	out := flag.String("o", "dist", "the folder for the archives")
	flag.Parse()
	if err := release(*out); err != nil {
		log.Fatal(err)
	}
}

func release(out string) error {
	// A tagged commit gives its tag; any other, or one with changes, says so.
	version, err := output(nil, "git", "describe", "--tags", "--always", "--dirty")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	store := func(name string, content []byte, err error) error {
		if err != nil {
			return err
		}
		fmt.Println(filepath.Join(out, name))
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(content), name)
		return os.WriteFile(filepath.Join(out, name), content, 0o644)
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			if err := store(build(version, system, processor)); err != nil {
				return err
			}
		}
	}
	if err := store(packExtension(version)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), []byte(checksums.String()), 0o644)
}

// build returns the name and the content of one platform's archive.
func build(version, system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage) //nolint:errcheck // the archive is in memory by then

	name = fmt.Sprintf("grid_%s_%s_%s", version, system, processor)
	folder := filepath.Join(stage, name)
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	if _, err := output(env, "go", "build", "-trimpath", "-ldflags", "-s -w -X main.release="+version,
		"-o", folder+string(filepath.Separator), "./cmd/grid"); err != nil {
		return "", nil, err
	}
	if err := copyShipped(folder); err != nil {
		return "", nil, err
	}
	if err := writeLicences(env, filepath.Join(folder, "LIBRARY-LICENSES.txt")); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = zipOf(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarOf(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func copyShipped(folder string) error {
	for _, pattern := range shipped {
		names, err := fs.Glob(os.DirFS("."), pattern)
		if err != nil || len(names) == 0 {
			return fmt.Errorf("nothing matches %s; run this from the root of the repository", pattern)
		}
		for _, name := range names {
			target := filepath.Join(folder, name)
			data, err := os.ReadFile(name)
			if err == nil {
				err = os.MkdirAll(filepath.Dir(target), 0o755)
			}
			if err == nil {
				err = os.WriteFile(target, data, 0o644)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// writeLicences gathers the licences of Go and of the modules in the program, which ask to go with it.
func writeLicences(env []string, file string) error {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{else}}Go\t{{.Root}}{{end}}"
	listed, err := output(env, "go", "list", "-deps", "-f", format, "./cmd/grid")
	if err != nil {
		return err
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
			return fmt.Errorf("%s has no licence file", module)
		}
		fmt.Fprintf(&all, "==== %s\n\n%s\n", module, text)
	}
	return os.WriteFile(file, []byte(all.String()), 0o644)
}

func output(env []string, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
