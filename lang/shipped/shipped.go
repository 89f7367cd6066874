// Package shipped tells the scripts that come with gridlang from a user's, and
// makes messages of their texts, so that a catalogue can translate them. It is no part of the Go API.
package shipped

import (
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/scripts/course"
)

// The name of a shipped source starts with one of these. No path that a script is read from does.
const (
	CourseFolder  = "<built-in>"
	LibraryFolder = "<library>/"
)

// Is reports whether a source comes with gridlang, or is an exact copy of a lesson of the first course.
func Is(source *diag.Source) bool {
	if source == nil {
		return false
	}
	lesson, err := course.Files.ReadFile("first-steps/" + filepath.Base(source.Name))
	return err == nil && string(lesson) == source.Text || strings.HasPrefix(source.Name, CourseFolder) || strings.HasPrefix(source.Name, LibraryFolder)
}

// Key returns the catalogue's key for a text that has no arguments.
func Key(text string) string { return strings.ReplaceAll(text, "%", "%%") }

// Sentence returns the catalogue's key for a string or an f-string, and its fields; for anything else, "".
// A field is a %s in the key. One written {n:d} is a %d, and the count on which the sentence's form depends.
func Sentence(e ast.Expr) (key string, fields []*ast.Interpolation) {
	switch e := e.(type) {
	case *ast.String:
		return Key(e.Value), nil
	case *ast.Interpolation:
		if e.Format == nil {
			return "%s", []*ast.Interpolation{e}
		} else if format, _ := Sentence(e.Format); format == "d" {
			return "%d", []*ast.Interpolation{e}
		}
	case *ast.FString:
		for _, part := range e.Parts {
			text, more := Sentence(part)
			if text == "" {
				return "", nil
			}
			key, fields = key+text, append(fields, more...)
		}
	}
	return key, fields
}

// Comment returns the words of a starter's line that is all a comment, or "". A row of a board is none.
func Comment(line string) string {
	if words, ok := strings.CutPrefix(strings.TrimSpace(line), "# "); ok && strings.ToUpper(words) != words {
		return words
	}
	return ""
}
