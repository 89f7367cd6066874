package console

import (
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/runtime/ide"
)

// Complete returns what could replace the end of an input, from the offset start on.
func (c *Console) Complete(before string) (start int, choices []ide.Choice) {
	parts := splitCommands(before)
	typed, choices := c.choices(parts[len(parts)-1])
	return len(before) - len(typed), choices
}

// choices returns the word being typed at the end of a command or of statements, and what could stand in its place.
func (c *Console) choices(text string) (typed string, choices []ide.Choice) {
	code := ide.Context{Session: c.now.Session, Folders: c.front.Folders, Language: c.config.Language}
	name, argument, ok := cutCommand(text)
	if !ok {
		return code.Complete(text)
	}
	if strings.HasSuffix(text, ":"+name) && argument == "" {
		for _, command := range commands() {
			choice := ide.Choice{Text: ":" + command.name, Help: c.words(command.help())}
			if command.takes != "" {
				choice.Suffix = " "
			}
			choices = append(choices, choice)
		}
		return ":" + name, ide.Matching(":"+name, choices)
	}
	switch command, _ := findCommand(name); command.takes {
	case takesStatement, takesLevels:
		return code.Complete(argument)
	case takesFile:
		path := strings.TrimLeft(argument, `"'`)
		folder, typed := filepath.Split(path)
		return typed, code.Files(c.fileName(folder), typed, argument[:len(argument)-len(path)])
	case takesTopic:
		for _, e := range c.now.Manual().Entries() {
			choices = append(choices, ide.Choice{Text: e.Name, Help: c.words(e.Brief())})
		}
		choices = append(choices, ide.Choice{Text: keysTopic}, ide.Choice{Text: indexTopic})
	}
	return argument, ide.Matching(argument, choices)
}
