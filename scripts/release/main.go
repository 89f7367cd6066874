// Command release builds the archives of a release, for Linux, macOS and
// Windows on amd64 and arm64, the playground, the VS Code extension, and a file
// of their checksums. It needs Go, git, Node.js and npm.
//
// Run it from the root of the repository: go run ./scripts/release
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gridlang/gridlang/scripts/internal/toolchain"
)

// shipped goes into every archive, beside the program and its libraries' licences.
var shipped = []string{"README.md", "CHANGELOG.md", "LICENSE", "docs/*.md", "docs/*.png", "docs/images/*", "scripts/examples/*.grid"}

func main() {
	out := flag.String("o", "dist", "the folder for the archives")
	platforms := flag.String("platforms", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64", "those that get an archive")
	flag.Parse()
	if err := release(*out, strings.Fields(*platforms)); err != nil {
		log.Fatal(err)
	}
}

func release(out string, platforms []string) error {
	version, err := toolchain.Version()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	stage, err := os.MkdirTemp("", "release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage) //nolint:errcheck // all is stored by then
	var checksums strings.Builder
	store := func(name string, content []byte, err error) error {
		if err != nil {
			return err
		}
		fmt.Println(filepath.Join(out, name))
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(content), name)
		return os.WriteFile(filepath.Join(out, name), content, 0o644)
	}
	for _, platform := range platforms {
		system, processor, _ := strings.Cut(platform, "/")
		if err := store(build(stage, version, system, processor)); err != nil {
			return err
		}
	}
	if err := store(buildPage(stage)); err != nil {
		return err
	}
	if err := store(packExtension(stage, version)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), []byte(checksums.String()), 0o644)
}

// build returns the name and the content of one platform's archive.
func build(stage, version, system, processor string) (name string, archive []byte, err error) {
	name = fmt.Sprintf("grid_%s_%s_%s", version, system, processor)
	stage = filepath.Join(stage, name) // the archive holds just what is in here
	folder := filepath.Join(stage, name)
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	if _, err := toolchain.Output(env, "go", "build", "-trimpath", "-ldflags", "-s -w -X main.release="+version,
		"-o", folder+string(filepath.Separator), "./cmd/grid"); err != nil {
		return "", nil, err
	}
	if err := copyShipped(folder); err != nil {
		return "", nil, err
	}
	licences, err := toolchain.Licences(env, "./cmd/grid")
	if err != nil {
		return "", nil, err
	}
	if err := os.WriteFile(filepath.Join(folder, "LIBRARY-LICENSES.txt"), []byte(licences), 0o644); err != nil {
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
			if err := cmp.Or(err, os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, data, 0o644)); err != nil {
				return err
			}
		}
	}
	return nil
}

// buildPage returns the name and the content of the playground. The name has no version, so that a link to it lasts.
func buildPage(stage string) (name string, page []byte, err error) {
	name = "gridlang.html"
	if _, err := toolchain.Output(nil, "go", "run", "./scripts/page", "-o", filepath.Join(stage, name)); err != nil {
		return "", nil, err
	}
	page, err = os.ReadFile(filepath.Join(stage, name))
	return name, page, err
}

func zipOf(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}

func tarOf(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return out.Bytes(), err
}

// plainVersion matches the tag of a release. VS Code takes no other form of version.
var plainVersion = regexp.MustCompile(`^v(\d+\.\d+\.\d+)$`)

// packExtension returns the name and the content of the VS Code extension's package. It needs node and npm.
func packExtension(stage, version string) (name string, vsix []byte, err error) {
	const folder = "editors/vscode"

	name = "gridlang_" + version + ".vsix"
	pack := []string{"--prefix", folder, "run", "package", "--", "--out", filepath.Join(stage, name)}
	if tag := plainVersion.FindStringSubmatch(version); tag != nil {
		pack = append(pack, "--no-update-package-json", tag[1])
	}
	for _, args := range [][]string{{"--prefix", folder, "ci", "--ignore-scripts", "--loglevel=error"}, pack} {
		if _, err := toolchain.Output(nil, "npm", args...); err != nil {
			return "", nil, err
		}
	}
	vsix, err = os.ReadFile(filepath.Join(stage, name))
	return name, vsix, err
}
