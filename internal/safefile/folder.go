package safefile

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
)

// LedgerFile, in a folder that a command has filled, lists what it wrote there, in the form
// of sha256sum. Such files have no room for a seal: a test's input must be just that.
const LedgerFile = ".grid-written"

// Folder is a folder in which a command writes files whose names it makes up. Each
// replaces only a file that was written in this way, and has not been changed since.
type Folder struct {
	guard  *Guard
	path   string
	ledger []string // its lines
}

// Folder returns the folder at path, which is made when the first file is written.
func (g *Guard) Folder(path string) *Folder {
	// Without its ledger, no file in the folder is replaced.
	ledger, _ := replaced(g.Disk, filepath.Join(path, LedgerFile))
	return &Folder{g, path, strings.FieldsFunc(string(ledger), func(r rune) bool { return r == '\n' || r == '\r' })}
}

// MayWrite returns a Refusal unless the file, named with "/" from the folder's top, may be replaced. A
// command asks this for all of its files before it writes one. Content is nil if it is not yet known.
func (f *Folder) MayWrite(name string, content []byte) error {
	path := filepath.Join(f.path, filepath.FromSlash(name))
	if err := f.guard.refuseInput(path); err != nil || f.guard.Force {
		return err
	}
	old, err := replaced(f.guard.Disk, path)
	if err != nil || len(old) == 0 || bytes.Equal(old, content) || slices.Contains(f.ledger, ledgerLine(name, old)) {
		return err
	}
	return &Refusal{Name: path, why: msg.New("%s is not replaced, since grid did not write it, or it was changed afterwards", path)}
}

// Write stores one file, if it may.
func (f *Folder) Write(name string, content []byte) error {
	if err := f.MayWrite(name, content); err != nil {
		return err
	}
	path := filepath.Join(f.path, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return CannotMake(filepath.Dir(path), err)
	}
	// The ledger comes first and only grows, so a run that is cut short leaves no file of its own unlisted.
	if line := ledgerLine(name, content); !slices.Contains(f.ledger, line) {
		ledger := filepath.Join(f.path, LedgerFile)
		if err := appendLine(ledger, line); err != nil {
			return CannotWrite(ledger, err)
		}
		f.ledger = append(f.ledger, line)
	}
	if err := WriteBytes(path, 0o666, content); err != nil {
		return CannotWrite(path, err)
	}
	return nil
}

// WriteAll stores files by name. It writes none unless it may write all.
func (f *Folder) WriteAll(files map[string][]byte) error {
	names := slices.Sorted(maps.Keys(files))
	for _, step := range []func(string, []byte) error{f.MayWrite, f.Write} {
		for _, name := range names {
			if err := step(name, files[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

func ledgerLine(name string, content []byte) string {
	return fmt.Sprintf("%x  %s", sha256.Sum256(content), name)
}

func appendLine(name, line string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, line)
	return errors.Join(err, file.Close())
}
