package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// readSource reads a script; the name "-" stands for standard input.
func readSource(name string) (*diag.Source, error) { return readFile(name, interp.ScriptLimit) }

// readFile is readSource for any sort of file.
func readFile(name string, limit safefile.Limit) (source *diag.Source, err error) {
	source = &diag.Source{Name: name}
	if name == "-" {
		source.Name = "<stdin>"
		source.Text, err = safefile.ReadTextFrom(os.Stdin, source.Name, limit)
	} else {
		source.Text, err = safefile.ReadText(safefile.Disk{}, name, limit)
	}
	return source, err
}

// scriptPaths returns the files that args name. A folder stands for the .grid
// files in it and below it, hidden ones apart, in the order of their names.
func scriptPaths(args []string) ([]string, error) {
	var paths []string
	for _, arg := range args {
		if !isFolder(arg) {
			paths = append(paths, arg) // reading it will say what is wrong
			continue
		}
		before := len(paths)
		err := fs.WalkDir(os.DirFS(arg), ".", func(path string, entry fs.DirEntry, err error) error {
			full := filepath.Join(arg, filepath.FromSlash(path))
			if err != nil {
				return safefile.CannotRead(full, err)
			}
			switch hidden := path != "." && strings.HasPrefix(entry.Name(), "."); {
			case hidden && entry.IsDir():
				return fs.SkipDir
			case !hidden && !entry.IsDir() && hasEnding(path, ".grid"):
				paths = append(paths, full)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(paths) == before {
			return nil, msg.Error("the folder %s holds no .grid files", arg)
		}
	}
	return paths, nil
}

// eachScript reads the scripts that args name, and does something with each. It reports those that fail, and goes on.
func (a *app) eachScript(args []string, do func(*diag.Source) error) error {
	paths, failure := scriptPaths(args)
	for _, path := range paths {
		source, err := readSource(path)
		if err == nil {
			err = do(source)
		}
		if err != nil {
			failure = errReported
		}
		if !errors.Is(err, errReported) {
			a.report(err)
		}
	}
	return failure
}

// completeScripts has the shell complete the names of scripts.
func completeScripts(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return []string{"grid"}, cobra.ShellCompDirectiveFilterFileExt
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func hasEnding(name, ending string) bool { return strings.EqualFold(filepath.Ext(name), ending) }
func isZip(name string) bool             { return hasEnding(name, ".zip") && !isFolder(name) }

// addForceFlag lets the user override a guard.
func addForceFlag(cmd *cobra.Command, guard *safefile.Guard) {
	cmd.Flags().BoolVar(&guard.Force, "force", false, "replace files that would be kept, though never an input")
}

// mayWrite asks a guard about the file that writeOutput would write.
func mayWrite(guard *safefile.Guard, name string, sort safefile.Sort) error {
	if name == "" || name == "-" {
		return nil
	}
	return guard.MayWrite(name, sort)
}

// explainRefusal says what to do about a file that a guard has kept.
func explainRefusal(refusal *safefile.Refusal) error {
	d := diag.Saying(diag.Span{}, refusal.Say())
	if refusal.IsInput {
		return d.WithHint("choose another name for the output")
	}
	return d.WithHint("choose another name for the output, or add --force to replace it")
}

// writeOutput lets fill write to the named file, or to standard output for "" and "-".
func writeOutput(name string, fill func(io.Writer) error) error {
	var err error
	what := msg.Verbatim(name)
	if name == "" || name == "-" {
		what, err = msg.New("the output"), fill(os.Stdout)
	} else {
		err = safefile.Write(name, 0o666, fill)
	}
	if errors.As(err, new(*os.PathError)) || errors.As(err, new(*os.LinkError)) {
		return safefile.CannotWrite(what, err)
	}
	return err
}

func writeText(name, text string) error {
	return writeOutput(name, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
