package safefile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
)

// LedgerFile, in a folder that a command has filled, lists what it wrote there, in the form
// of sha256sum. Such files have no room for a seal: a test's input must be just that.
const LedgerFile = ".grid-written"

// WriteFolder stores files whose names a command has made up, with "/" from the top of a folder, which it makes if need be.
// Each may replace only a file that was written in this way, and has not been changed since. It writes none unless it may write all.
func (g *Guard) WriteFolder(folder string, files map[string]string) error {
	ledgerPath, names := filepath.Join(folder, LedgerFile), slices.Sorted(maps.Keys(files))
	listed, _ := replaced(g.Disk, ledgerPath) // without its ledger, no file in the folder is replaced
	ledger := strings.Split(text.Decode(listed), "\n")
	for _, name := range names {
		if err := g.mayWriteListed(folder, name, files[name], ledger); err != nil {
			return err
		}
	}
	for _, name := range names {
		path, content := filepath.Join(folder, name), []byte(files[name])
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return CannotMake(filepath.Dir(path), err)
		}
		// The ledger comes first and only grows, so a run that is cut short leaves no file of its own unlisted.
		if line := ledgerLine(name, content); !slices.Contains(ledger, line) {
			if err := appendLine(ledgerPath, line); err != nil {
				return CannotWrite(ledgerPath, err)
			}
		}
		if err := WriteBytes(path, 0o666, content); err != nil {
			return CannotWrite(path, err)
		}
	}
	return nil
}

func (g *Guard) mayWriteListed(folder, name, content string, ledger []string) error {
	path := filepath.Join(folder, name)
	if err := g.refuseInput(path); err != nil || g.Force {
		return err
	}
	old, err := replaced(g.Disk, path)
	if err != nil || len(old) == 0 || string(old) == content || slices.Contains(ledger, ledgerLine(name, old)) {
		return err
	}
	return &Refusal{why: msg.New("%s is not replaced, since grid did not write it, or it was changed afterwards", path)}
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
