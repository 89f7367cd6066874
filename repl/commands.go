package repl

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// What a command takes after its name, as help shows it.
const (
	takesTopic     = "[TOPIC]"
	takesFile      = "FILE"
	takesStatement = "STATEMENT"
)

// command is one of the prompt's own commands.
type command struct {
	name    string // without the colon
	takes   string // empty for nothing
	summary string
	run     func(p *prompt, ctx context.Context, argument string) error
}

func commands() []command {
	return []command{
		{"help", takesTopic, "explains a statement, a function, a field or a topic", (*prompt).help},
		{"play", "", "lets the keys drive the board", (*prompt).play},
		{"undo", "", "takes back the last change", (*prompt).undoCommand},
		{"redo", "", "brings back what :undo took back", (*prompt).redoCommand},
		{"vars", "", "lists the variables", (*prompt).vars},
		{"time", takesStatement, "runs a statement and says how long it took", (*prompt).time},
		{"load", takesFile, "runs a script here", (*prompt).loadCommand},
		{"save", takesFile, "writes the inputs that stand as a script", (*prompt).save},
		{"reset", "", "starts afresh", (*prompt).reset},
		{"quit", "", "leaves", func(*prompt, context.Context, string) error { return errQuit }},
	}
}

func (c command) usage() string { return strings.TrimSpace(":" + c.name + " " + c.takes) }

// findCommand returns the command of a name, in any letter case.
func findCommand(name string) (command, bool) {
	switch name = strings.ToLower(name); name {
	case "exit", "q":
		name = "quit"
	case "h", "?", "":
		name = "help"
	}
	all := commands()
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == name }); i >= 0 {
		return all[i], true
	}
	return command{}, false
}

// cutCommand splits ":name argument". It reports false for text that is no command.
func cutCommand(text string) (name, argument string, ok bool) {
	text, ok = strings.CutPrefix(strings.TrimLeftFunc(text, unicode.IsSpace), ":")
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimLeftFunc(text[end:], unicode.IsSpace), ok
	}
	return text, "", ok
}

// do runs a command or statements.
func (p *prompt) do(ctx context.Context, text string) error {
	name, argument, isCommand := cutCommand(p.spellOut(text))
	if !isCommand {
		_, err := p.eval(ctx, text)
		return p.asShellCommand(ctx, text, err)
	}
	c, ok := findCommand(name)
	argument = strings.TrimSpace(argument)
	switch {
	case !ok:
		return unknownCommand(name)
	case argument != "" && c.takes == "":
		return mistake(fmt.Sprintf(":%s takes nothing after it", c.name), "")
	case argument == "" && (c.takes == takesFile || c.takes == takesStatement):
		return mistake(fmt.Sprintf(":%s needs a %s", c.name, strings.ToLower(c.takes)), c.usage()+" "+c.summary)
	case c.takes == takesFile:
		argument = fileName(argument)
	}
	return c.run(p, ctx, argument)
}

// asShellCommand takes an input that failed with err for what the manual says to type in a shell, if it is that.
func (p *prompt) asShellCommand(ctx context.Context, text string, err error) error {
	words := strings.Fields(text)
	if err == nil || len(words) < 2 || words[0] != "grid" || defines(p.now.Globals(), words[1]) {
		return err
	}
	switch last := words[len(words)-1]; {
	case words[1] == "doc":
		return p.help(ctx, strings.Join(words[2:], " "))
	case strings.HasSuffix(last, ".grid") && (len(words) == 2 || words[1] == "run"):
		return mistake("that is a command for the shell", "here, write :load "+last)
	case slices.Contains(strings.Fields("run check fmt test judge gen stress learn grade handout --help --version"), words[1]):
		return mistake("that is a command for the shell", "leave this prompt first, with :quit")
	}
	return err
}

// spellOut returns the command that a bare word stands for, as quit does for
// :quit, unless it is a name. Any other text it returns as it is.
func (p *prompt) spellOut(text string) string {
	line := strings.TrimSpace(text)
	rest := strings.TrimLeftFunc(line, inName)
	word := line[:len(line)-len(rest)]
	if rest == "?" {
		return ":help " + word
	}
	if !slices.Contains(bareCommands[:], strings.ToLower(word)) || defines(p.now.Globals(), word) {
		return text
	}
	rest = strings.Trim(rest, ` ()"'`)
	if rest == "" || strings.EqualFold(word, "help") && !strings.ContainsAny(rest, "=\n") {
		return ":" + word + " " + rest
	}
	return text
}

// bareCommands work without their colon.
var bareCommands = [...]string{"help", "quit", "exit", "undo", "redo"}

func unknownCommand(name string) error {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	hint := ":help lists the commands"
	if _, ok := manual.Lookup(manual.Statement, name); ok {
		hint = name + " is a statement: write it without the colon"
	} else if near, ok := spell.Nearest(name, names); ok {
		hint = "did you mean :" + near + "?"
	}
	return mistake("there is no command :"+name, hint)
}

// fileName reads a command's FILE, which may stand in quotes and start with ~.
func fileName(argument string) string {
	for _, quote := range []string{`"`, `'`} {
		if rest, ok := strings.CutPrefix(argument, quote); ok {
			argument = strings.TrimSuffix(rest, quote)
		}
	}
	if rest, ok := strings.CutPrefix(argument, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return argument
}

func (p *prompt) undoCommand(context.Context, string) error {
	return p.revisit(p.undo, "undo", "undid")
}
func (p *prompt) redoCommand(context.Context, string) error {
	return p.revisit(p.redo, "redo", "redid")
}

// revisit goes to another state of the timeline, and shows what that changed.
func (p *prompt) revisit(travel func() (string, bool), verb, past string) error {
	before := p.now.Board()
	what, ok := travel()
	if !ok {
		p.note("there is nothing to %s", verb)
		return nil
	}
	width, _ := p.t.Size()
	p.note("%s", style.Fit(past+": "+strings.Join(strings.Fields(what), " "), width))
	if board := p.now.Board(); board != before {
		return p.showBoard(before, board)
	}
	return nil
}

func (p *prompt) reset(context.Context, string) error {
	p.advance(":reset", state{Session: p.fresh.Clone()})
	p.note("started afresh; :undo brings everything back")
	return nil
}

func (p *prompt) vars(context.Context, string) error {
	var rows [][3]string
	var nameWidth, typeWidth int
	for _, v := range p.now.Globals() {
		if v.Type == "none" && (v.Name == "board" || v.Name == "solution") {
			continue
		}
		if v.Board != nil {
			v.Text = describe(v.Board)
		}
		rows = append(rows, [3]string{v.Name, v.Type, v.Text})
		nameWidth, typeWidth = max(nameWidth, style.Width(v.Name)), max(typeWidth, len(v.Type))
	}
	if rows == nil {
		p.note("there are no variables yet; make one with: let x = 1")
	}
	width, _ := p.t.Size()
	for _, row := range rows {
		p.say("%s  %s  %s", padded(row[0], nameWidth), p.t.Paint(style.Dim, padded(row[1], typeWidth)),
			style.Fit(row[2], max(20, width-nameWidth-typeWidth-4)))
	}
	return nil
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-style.Width(text)))
}

func (p *prompt) time(ctx context.Context, statement string) error {
	took, err := p.eval(ctx, statement)
	switch {
	case err != nil:
	case took < time.Second:
		p.note("took %.3f ms", took.Seconds()*1000)
	default:
		p.note("took %.2f s", took.Seconds())
	}
	return err
}

func (p *prompt) loadCommand(ctx context.Context, name string) error {
	if _, err := os.Stat(name); err != nil {
		if _, err := os.Stat(name + scriptExtension); err == nil {
			name += scriptExtension
		}
	}
	text, err := safefile.ReadText(safefile.Disk{}, name, interp.ScriptLimit)
	if err != nil {
		return err
	}
	if err := p.load(ctx, ":load "+name, &diag.Source{Name: name, Text: text}); err != nil {
		return err
	}
	p.note("loaded %s", name)
	return nil
}
