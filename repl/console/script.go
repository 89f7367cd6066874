package console

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/ide"
)

const scriptHeader = "# Saved from the grid prompt.\n"

// input is something that was run: what was typed, or a loaded script.
type input struct {
	text    diag.Span
	answers []*string // the lines that it read from the keyboard; nil for an end of input
	globals []string  // the names that had values after it
	failed  bool      // only the script of grid -i stands though it failed
}

// scriptOf joins inputs into one script, to be kept in a folder, that runs to the state they led to.
func scriptOf(inputs []input, seed int64, folder string) string {
	var answers []*string
	for _, in := range inputs {
		answers = append(answers, in.answers...)
	}
	// taken are the built-in functions whose names the user took in the end.
	taken := slices.DeleteFunc(slices.Clone(inputs[len(inputs)-1].globals), func(name string) bool {
		_, isBuiltIn := manual.Lookup(manual.Function, name)
		return !isBuiltIn
	})
	var body strings.Builder
	var defined []string
	for i, suffixes := range formerWorlds(inputs) {
		in := inputs[i]
		text := rewrite(in.text.Text(), renamingWorlds(suffixes))
		if way := relativeFolder(folder, filepath.Dir(in.text.Source.Name)); way != "" {
			text = rewrite(text, relocating(way, in.globals))
		}
		if answers != nil {
			text = rewrite(text, readingAnswers)
		}
		text = rewrite(text, keepingBuiltIns(taken, in.globals))
		body.WriteString(strings.Trim(redefining(text, slices.Concat(defined, taken)), "\n ") + "\n")
		defined = in.globals
	}
	start := scriptHeader
	if seed != 0 {
		start += fmt.Sprintf("seed %d\n", seed)
	}
	if answers != nil {
		start += answering(answers, strings.Contains(body.String(), readAnswers))
	}
	if strings.Contains(body.String(), fileIn+"(") {
		start += fileInFunction
	}
	for _, name := range taken {
		if strings.Contains(body.String(), builtInPrefix+name) {
			start += fmt.Sprintf("let %s = %s\n", builtInPrefix+name, name)
		}
	}
	return start + body.String()
}

// edit replaces a stretch of a script's text, which may be empty.
func edit(start, end int, text string) ide.Edit {
	return ide.Edit{Span: diag.Span{Start: start, End: end}, Text: text}
}

// parsed returns the tree of a script, which is empty if that does not parse.
func parsed(text string) *ast.File {
	if file, err := lang.Parse(&diag.Source{Text: text}); err == nil {
		return file
	}
	return &ast.File{}
}

// rewrite makes the edits that a rule gives for the nodes of a script.
func rewrite(text string, rule func(ast.Node) []ide.Edit) string {
	var edits []ide.Edit
	for node := range ast.All[ast.Node](parsed(text)) {
		edits = append(edits, rule(node)...)
	}
	slices.SortStableFunc(edits, func(a, b ide.Edit) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return ide.Apply(text, edits)
}

// builtInPrefix starts a second name for a built-in function. At the prompt,
// earlier inputs keep the function when its name is taken; in a script they would not.
const builtInPrefix = "built_in_"

// keepingBuiltIns gives that second name to each that is taken in the end, but is not yet among the globals.
func keepingBuiltIns(taken, globals []string) func(ast.Node) []ide.Edit {
	return func(node ast.Node) []ide.Edit {
		if name, ok := node.(*ast.Name); ok && slices.Contains(taken, name.Text) && !slices.Contains(globals, name.Text) {
			return []ide.Edit{edit(name.Start, name.Start, builtInPrefix)}
		}
		return nil
	}
}

// redefining turns each function whose name is already defined into an
// assignment: in a script, fn takes effect from the first line on, and at the
// prompt from the start of its input.
func redefining(text string, defined []string) string {
	var hoisted, rest strings.Builder
	done := 0
	for _, stmt := range parsed(text).Stmts {
		if decl, ok := stmt.(*ast.FuncDecl); ok && slices.Contains(defined, decl.Name.Text) {
			fmt.Fprintf(&hoisted, "let %s = fn%s\n", decl.Name.Text, text[decl.Name.End:decl.End])
			rest.WriteString(text[done:decl.Start])
			done = len(text) - len(strings.TrimLeft(text[decl.End:], " \t;\n"))
		}
	}
	return hoisted.String() + rest.String() + text[done:]
}

func escaped(text string) string {
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`, `'`, `\'`).Replace(text)
}

// readAnswers stands for read() in a script whose keyboard is replayed.
const readAnswers = "read_typed()"

func readingAnswers(node ast.Node) []ide.Edit {
	if call, ok := node.(*ast.Call); ok && call.X.Span().Text() == "read" && len(call.Args) == 0 {
		return []ide.Edit{edit(call.Start, call.End, readAnswers)}
	}
	return nil
}

// answering returns the start of a script that gives input(), and if need be read(), what was typed for them.
func answering(answers []*string, withRead bool) string {
	items := make([]string, len(answers))
	for i, answer := range answers {
		if items[i] = "none"; answer != nil {
			items[i] = `"` + escaped(*answer) + `"`
		}
	}
	start := "# What was typed for input(). To be asked again, delete down to the empty line.\n" +
		"let typed_lines = [" + strings.Join(items, ", ") + "]\n" + `fn input() {
  let line = typed_lines[0]
  typed_lines = typed_lines[1:]
  return line
}
` + "\n"
	if withRead {
		start += "fn " + readAnswers + ` {
  let text = ""
  while true {
    let line = input()
    if line == none { return text }
    text += line + "\n"
  }
}
`
	}
	return start
}
