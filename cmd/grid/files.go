package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
)

// readSource reads a script; the name "-" stands for standard input.
func readSource(name string) (*diag.Source, error) {
	return readFile(name, session.MaxScriptSize, "a script")
}

// readFile reads at most limit bytes; what names the kind of file in the refusal of more.
func readFile(name string, limit int, what string) (*diag.Source, error) {
	input := os.Stdin
	if name == "-" {
		name = "<stdin>"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return nil, safefile.Cannot("read", name, err)
		}
		defer file.Close()
		input = file
	}
	data, err := readUpTo(input, int64(limit)+1)
	if err != nil {
		return nil, safefile.Cannot("read", name, err)
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s is past the limit of %d MiB for %s", name, limit>>20, what)
	}
	return &diag.Source{Name: name, Text: text.Decode(data)}, nil
}

// readUpTo reads at most limit bytes, without copying them if the file's size is known.
func readUpTo(file *os.File, limit int64) (string, error) {
	var data strings.Builder
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		data.Grow(int(min(info.Size(), limit)))
	}
	_, err := io.Copy(&data, io.LimitReader(file, limit))
	return data.String(), err
}

// scriptPaths returns the files that args name. A folder stands for the .grid
// files in it and below it, hidden ones apart, in the order of their names.
func scriptPaths(args []string) ([]string, error) {
	var paths []string
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() {
			paths = append(paths, arg) // reading it will say what is wrong
			continue
		}
		before := len(paths)
		err := fs.WalkDir(os.DirFS(arg), ".", func(path string, entry fs.DirEntry, err error) error {
			full := filepath.Join(arg, filepath.FromSlash(path))
			if err != nil {
				return safefile.Cannot("read", full, err)
			}
			switch hidden := path != "." && strings.HasPrefix(entry.Name(), "."); {
			case hidden && entry.IsDir():
				return fs.SkipDir
			case !hidden && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".grid"):
				paths = append(paths, full)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(paths) == before {
			return nil, fmt.Errorf("the folder %s holds no .grid files", arg)
		}
	}
	return paths, nil
}

// completeScripts has the shell complete the names of scripts.
func completeScripts(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return []string{"grid"}, cobra.ShellCompDirectiveFilterFileExt
}
