package main

import (
	"os"
	"path/filepath"
	"regexp"

	"github.com/gridlang/gridlang/scripts/internal/toolchain"
)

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
