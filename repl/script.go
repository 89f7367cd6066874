package repl

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

const scriptHeader = "# Saved from the grid prompt.\n"

// input is something that was run: what was typed, or a loaded script.
type input struct {
	source  *diag.Source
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
	taken := slices.DeleteFunc(slices.Clone(inputs[len(inputs)-1].globals), func(name string) bool { return !isBuiltIn(name) })

	var body strings.Builder
	var defined []string
	for _, in := range inputs {
		text := relocated(in.source.Text, filepath.Dir(in.source.Name), folder)
		if answers != nil {
			text = readingAnswers(text)
		}
		for _, name := range taken {
			if !slices.Contains(in.globals, name) {
				text = renamed(text, name, builtInPrefix+name)
			}
		}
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
	for _, name := range taken {
		if strings.Contains(body.String(), builtInPrefix+name) {
			start += fmt.Sprintf("let %s = %s\n", builtInPrefix+name, name)
		}
	}
	return start + body.String()
}

// builtInPrefix starts a second name for a built-in function. At the prompt,
// earlier inputs keep the function when its name is taken; in a script they would not.
const builtInPrefix = "built_in_"

func renamed(text, name, newName string) string {
	tokens := tokensOf(text)
	for i, t := range slices.Backward(tokens) {
		if t.Class == lang.Name && t.text == name && (i == 0 || !tokens[i-1].is(".")) {
			text = text[:t.Start] + newName + text[t.End:]
		}
	}
	return text
}

// redefining turns each function whose name is already defined into an
// assignment: in a script, fn takes effect from the first line on, and at the
// prompt from the start of its input.
func redefining(text string, defined []string) string {
	file, err := lang.Parse(&diag.Source{Text: text})
	if err != nil {
		return text
	}
	var hoisted, rest strings.Builder
	done := 0
	for _, stmt := range file.Stmts {
		if decl, ok := stmt.(*ast.FuncDecl); ok && slices.Contains(defined, decl.Name.Text) {
			fmt.Fprintf(&hoisted, "let %s = fn%s\n", decl.Name.Text, text[decl.Name.End:decl.End])
			rest.WriteString(text[done:decl.Start])
			done = len(text) - len(strings.TrimLeft(text[decl.End:], " \t;\n"))
		}
	}
	return hoisted.String() + rest.String() + text[done:]
}

// relocated makes the file names written out in a script mean the same files from another folder.
func relocated(text, from, to string) string {
	from, fromErr := filepath.Abs(from)
	to, toErr := filepath.Abs(to)
	if fromErr != nil || toErr != nil || from == to {
		return text
	}
	way, err := filepath.Rel(to, from)
	if err != nil {
		way = from
	}
	tokens := tokensOf(text)
	for i, t := range slices.Backward(tokens) {
		name := strings.TrimLeft(t.text, `"'`)
		if t.Class == lang.String && takesFileName(tokens[:i]) && !filepath.IsAbs(name) {
			at := t.End - len(name)
			text = text[:at] + escaped(filepath.ToSlash(way)+"/") + text[at:]
		}
	}
	return text
}

// takesFileName reports whether a file's name follows these tokens.
func takesFileName(before []token) bool {
	back := func(n int) token {
		if n > len(before) {
			return token{}
		}
		return before[len(before)-n]
	}
	return back(1).is("include", "save", "record") || back(2).is("load") ||
		back(1).is("(") && back(2).is("read", "write") || back(1).is(",") && back(3).is("(") && back(4).is("cases")
}

func escaped(text string) string {
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`, `'`, `\'`).Replace(text)
}

// readAnswers stands for read() in a script whose keyboard is replayed.
const readAnswers = "read_typed()"

func readingAnswers(text string) string {
	tokens := tokensOf(text)
	for i, t := range slices.Backward(tokens) {
		if i+2 < len(tokens) && t.text == "read" && tokens[i+1].is("(") && tokens[i+2].is(")") {
			text = text[:t.Start] + readAnswers + text[tokens[i+2].End:]
		}
	}
	return text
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
