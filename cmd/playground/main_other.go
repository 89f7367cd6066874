//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/cmd/playground/internal/engine"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/course"
)

func main() {
	if err := printClass(os.Args[1:]); err != nil {
		fmt.Fprint(os.Stderr, diag.Render(err, false))
		os.Exit(1)
	}
}

func printClass(args []string) error {
	if len(args) != 3 {
		return errors.New("usage: playground FOLDER TITLE LANGUAGE")
	}
	folder := args[0]
	set, err := identify(folder, args[1])
	if err != nil {
		return err
	}
	switch tag := args[2]; {
	case tag == "any":
		set.Language = ""
	case slices.Contains(msg.Tags(), tag):
		set.Language = tag
	case tag != "":
		return fmt.Errorf("-lang takes %s or any, and not %s", strings.Join(msg.Tags(), ", "), tag)
	}
	class, warnings, err := engine.ReadClass(os.DirFS(folder), folder, set)
	if err != nil {
		return err
	}
	if recorded, _ := course.ReadSet(os.DirFS(folder), folder); recorded.Text() != set.Text() {
		path := filepath.Join(folder, course.SetFile)
		if err := safefile.WriteBytes(path, 0o666, []byte(set.Text())); err != nil {
			return safefile.CannotWrite(path, err)
		}
		fmt.Fprintf(os.Stderr, "%s says which set this is. Keep it with the exercises: by it a corrected page finds pupils' work.\n", path)
	}
	for _, warning := range warnings {
		fmt.Fprint(os.Stderr, diag.Render(warning, false))
	}
	return json.NewEncoder(os.Stdout).Encode(class)
}

// identify returns the set that a folder holds. It is a new one unless the folder has a record of its own.
func identify(folder, title string) (course.Set, error) {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return course.Set{}, err
	}
	name := filepath.Base(absolute)
	set, err := course.ReadSet(os.DirFS(folder), folder)
	if set.Folder != "" && set.Folder != name {
		// Next week's folder often begins as a copy of this week's. Had it been renamed, the old one would be gone.
		if original, _ := course.ReadSet(os.DirFS(filepath.Join(filepath.Dir(absolute), set.Folder)), ""); original.ID == set.ID {
			set = course.Set{Exercises: set.Exercises, Language: set.Language}
		}
	}
	set.ID, set.Title, set.Folder = cmp.Or(set.ID, course.NewSetID()), cmp.Or(title, set.Title, name), name
	return set, err
}
