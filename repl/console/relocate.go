package console

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/ide"
)

// A file's name is relative to the script in which it stands. So an input that
// is saved in another folder needs the way back put before each of its names.

// relativeFolder returns what leads from one folder to another, ending in a slash; "" if they are one.
func relativeFolder(from, to string) string {
	from, fromErr := filepath.Abs(from)
	to, toErr := filepath.Abs(to)
	if fromErr != nil || toErr != nil || from == to {
		return ""
	}
	way, err := filepath.Rel(from, to)
	if err != nil { // they are on two drives
		way = to
	}
	return filepath.ToSlash(way) + "/"
}

// fileIn is the function that does so for a name which is worked out as the script runs.
const (
	fileIn         = "file_in"
	fileInFunction = `# Finds a file from the folder in which its name was first used.
fn file_in(folder, name) {
  if name[:1] in ["/", "\\"] or name[1:2] == ":" { return name }
  return folder + name
}

`
)

// relocating puts the way before each name of a file. Globals are the names that hide a built-in function.
func relocating(way string, globals []string) func(ast.Node) []ide.Edit {
	return func(node ast.Node) []ide.Edit {
		if call, ok := node.(*ast.Call); ok && slices.Contains(globals, call.X.Span().Text()) {
			return nil
		}
		operand, _ := ast.FileOperand(node)
		switch name := operand.(type) {
		case nil:
			return nil
		case *ast.String:
			if filepath.IsAbs(name.Value) {
				return nil
			}
			inside := name.End - len(strings.TrimLeft(name.Span().Text(), `"'`))
			return []ide.Edit{edit(inside, inside, escaped(way))}
		default:
			start, end := name.Span().Start, name.Span().End
			call := fileIn + `("` + escaped(way) + `", `
			if _, bracketed := name.(*ast.Paren); bracketed { // as in save(name), where no space parts the words
				call = " " + call
			}
			return []ide.Edit{edit(start, start, call), edit(end, end, ")")}
		}
	}
}

// passesFileFunction returns the name of a built-in function for files that a
// script uses other than by calling it, or "". Such calls cannot be relocated.
func passesFileFunction(in input) (function string) {
	called := map[ast.Expr]bool{}
	for node := range ast.All[ast.Node](parsed(in.text.Text())) {
		switch node := node.(type) {
		case *ast.Call:
			called[node.X] = true
		case *ast.Name:
			if _, ok := ast.FileArguments[node.Text]; ok && !called[node] && !slices.Contains(in.globals, node.Text) {
				function = node.Text
			}
		}
	}
	return function
}
