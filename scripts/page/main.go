// Command page builds the playground, gridlang.html. It needs Go, Node.js 20.19 or later, and npm.
//
// Run it from the root of the repository:
//
//	go run ./scripts/page -o gridlang.html
//	go run ./scripts/page -o week3.html -exercises week3
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/scripts/internal/toolchain"
	"github.com/gridlang/gridlang/scripts/page/internal/wasm"
)

const (
	program = "./cmd/playground"
	web     = program + "/web"
)

var forBrowsers = []string{"GOOS=js", "GOARCH=wasm"}

func main() {
	log.SetFlags(0)
	log.SetPrefix("page: ")
	out := flag.String("o", "gridlang.html", "the `file` to write")
	exercises := flag.String("exercises", "", "a `folder` of exercises, whose handouts the page is to start on")
	title := flag.String("title", "", "the `title` of those exercises; by default the last one, or the folder's name")
	language := flag.String("lang", "", "the only `language` of their page, such as ro, or any to let each pupil choose; by default the last one, or any")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("%s is no flag; name the page with -o", flag.Arg(0))
	}
	if *language != "" && *exercises == "" {
		log.Fatal("-lang fixes the language of a class's page, so it needs -exercises")
	}
	if err := build(*out, *exercises, *title, *language); err != nil {
		log.Fatal(err)
	}
}

func build(out, exercises, title, language string) error {
	if _, err := os.Stat(web); err != nil {
		return errors.New("run this from the root of the repository")
	}
	stage, err := os.MkdirTemp("", "page")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage) //nolint:errcheck // the page is written by then

	// Each part is a file that bundle.js takes by a flag of its name.
	parts := []struct {
		name string
		make func() ([]byte, error)
	}{
		{"class", func() ([]byte, error) { return class(exercises, title, language) }},
		{"module", func() ([]byte, error) { return module(stage) }},
		{"runtime", goRuntime},
		{"licences", licences},
	}
	page := filepath.Join(stage, "page.html")
	// A copy of the sources without git has no version.
	version, _ := toolchain.Version()
	args := []string{"bundle.js", "--out", page, "--version", cmp.Or(version, "(no version)")}
	for _, part := range parts {
		data, err := part.make()
		file := filepath.Join(stage, part.name)
		if err := cmp.Or(err, os.WriteFile(file, data, 0o644)); err != nil {
			return err
		}
		args = append(args, "--"+part.name, file)
	}
	if err := installPackages(); err != nil {
		return err
	}
	if err := inWeb("node", args...); err != nil {
		return err
	}
	data, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	if err := safefile.WriteBytes(out, 0o666, data); err != nil {
		return safefile.CannotWrite(out, err)
	}
	fmt.Printf("%s (%.1f MB)\n", out, float64(len(data))/1e6)
	return nil
}

// class returns the handouts that the page carries, in JSON.
func class(folder, title, language string) ([]byte, error) {
	if folder == "" {
		return []byte("null"), nil
	}
	printed, err := toolchain.Output(nil, "go", "run", program, folder, title, language)
	return []byte(printed), err
}

// module returns the interpreter as WebAssembly.
func module(stage string) ([]byte, error) {
	file := filepath.Join(stage, "playground.wasm")
	if _, err := toolchain.Output(forBrowsers, "go", "build", "-trimpath", "-ldflags", "-s -w", "-o", file, program); err != nil {
		return nil, err
	}
	plain, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return wasm.Restructure(plain)
}

// goRuntime returns the JavaScript that hosts a Go program. It must be of the Go that compiled the program.
func goRuntime() ([]byte, error) {
	root, err := toolchain.Output(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}

func licences() ([]byte, error) {
	own, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	others, err := toolchain.Licences(forBrowsers, program)
	return fmt.Appendf(nil, "==== gridlang\n\n%s\n%s", own, others), err
}

// installPackages installs what the lock file lists, unless npm has done so since that last changed.
func installPackages() error {
	lock, err := os.Stat(web + "/package-lock.json")
	if err != nil {
		return err
	}
	if installed, err := os.Stat(web + "/node_modules/.package-lock.json"); err == nil && !installed.ModTime().Before(lock.ModTime()) {
		return nil
	}
	return inWeb("npm", "ci", "--loglevel=error")
}

func inWeb(tool string, args ...string) error {
	command := exec.Command(tool, args...)
	command.Dir, command.Stdout, command.Stderr = web, os.Stderr, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s %s: %w", tool, args[0], err)
	}
	return nil
}
