package console

import (
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/runtime/ide"
)

// Unfinished reports whether an input needs more lines. With nothing left open,
// an empty line ends it, so that the parser can say what is missing.
func Unfinished(text string) bool {
	if strings.HasSuffix(strings.TrimRight(text, " \t"), "\n") {
		if depth, ok := ide.Indent(text); ok && depth == 0 {
			return false
		}
	}
	parts := splitCommands(withoutPrompts(text))
	return needsMore(parts[len(parts)-1])
}

// needsMore is Unfinished for statements, or for one command.
func needsMore(part string) bool {
	if name, argument, ok := cutCommand(part); ok {
		if c, _ := findCommand(name); !c.takesCode() {
			return false
		}
		part = argument
	}
	_, err := lang.Parse(typedSource(part))
	return lang.Unfinished(err)
}

// splitCommands cuts a pasted input into its commands and the runs of statements between them.
func splitCommands(text string) []string {
	var parts []string
	start, end := 0, 0
	for line := range strings.Lines(text) {
		part := text[start:end]
		if part != "" && (isCommand(line) || isCommand(part)) && !needsMore(strings.TrimSuffix(part, "\n")) {
			parts, start = append(parts, part), end
		}
		end += len(line)
	}
	return append(parts, text[start:])
}

func isCommand(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, " \t"), ":") }

// withoutPrompts returns the inputs in a pasted copy of the screen: its lines
// that start with a prompt. Text that does not start with one it returns as it is.
func withoutPrompts(text string) string {
	if !strings.HasPrefix(text, FirstPrompt) {
		return text
	}
	var inputs []string
	for line := range strings.SplitSeq(text, "\n") {
		for _, prompt := range []string{FirstPrompt, NextPrompt} {
			if rest, ok := strings.CutPrefix(line, strings.TrimRight(prompt, " ")); ok {
				inputs = append(inputs, strings.TrimPrefix(rest, " "))
			}
		}
	}
	return strings.Join(inputs, "\n")
}

// Parts returns where a command's name ends in an input, and where statements start:
// 0 and 0 if it is no command, and the input's end for a command that takes none.
func Parts(text string) (commandEnd, codeStart int) {
	name, argument, ok := cutCommand(text)
	if !ok || strings.Contains(text, "\n") {
		return 0, 0
	}
	if c, _ := findCommand(name); !c.takesCode() {
		argument = ""
	}
	return strings.IndexByte(text, ':') + 1 + len(name), len(text) - len(argument)
}
