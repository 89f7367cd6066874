package console

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
)

// What a command takes after its name, as help shows it.
const (
	takesTopic     msg.Text = "[TOPIC]"
	takesLevels    msg.Text = "[LIST]"
	takesFile      msg.Text = "FILE"
	takesStatement msg.Text = "STATEMENT"
)

// command is one of the prompt's own commands.
type command struct {
	name    string   // without the colon
	takes   msg.Text // empty for nothing
	summary msg.Text
	run     func(c *Console, ctx context.Context, argument string) error
}

func commands() []command {
	return []command{
		{"help", takesTopic, "explains a statement, a function, a field or a topic", (*Console).help},
		{"play", takesLevels, "lets the keys drive the board, or each level of a list", (*Console).play},
		{"undo", "", "takes back the last change", (*Console).undoCommand},
		{"redo", "", "brings back what :undo took back", (*Console).redoCommand},
		{"vars", "", "lists the variables", (*Console).vars},
		{"time", takesStatement, "runs a statement and says how long it took", (*Console).time},
		{"debug", takesStatement, "runs statements step by step, forwards and backwards", (*Console).debug},
		{"load", takesFile, "runs a script here", (*Console).load},
		{"save", takesFile, "writes the inputs that stand as a script", (*Console).save},
		{"reset", "", "starts afresh", (*Console).reset},
		{"clear", "", "empties the window", (*Console).clear},
		{"quit", "", "leaves", func(*Console, context.Context, string) error { return ErrQuit }},
	}
}

func (c command) usage() msg.Message {
	return msg.Join(" ", msg.Verbatim(":"+c.name), msg.New(c.takes))
}

func (c command) takesCode() bool { return c.takes == takesStatement || c.takes == takesLevels }

func (c command) help() msg.Message { return msg.Join(" ", c.usage(), msg.New(c.summary)) }

// findCommand returns the command of a name, in any letter case.
func findCommand(name string) (command, bool) {
	switch name = strings.ToLower(name); name {
	case "exit", "q":
		name = "quit"
	case "h", "?", "":
		name = "help"
	case "cls":
		name = "clear"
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
func (c *Console) do(ctx context.Context, text string) error {
	name, argument, isCommand := cutCommand(c.spellOut(text))
	if !isCommand {
		_, err := c.eval(ctx, text)
		return c.asShellCommand(ctx, text, err)
	}
	command, ok := findCommand(name)
	argument = strings.TrimSpace(argument)
	switch {
	case !ok:
		return unknownCommand(name)
	case argument != "" && command.takes == "":
		return mistake(":%s takes nothing after it", command.name)
	case argument == "" && command.takes == takesFile:
		return mistake(":%s needs a file", command.name).Hinting(command.help())
	case argument == "" && command.takes == takesStatement:
		return mistake(":%s needs a statement", command.name).Hinting(command.help())
	case command.takes == takesFile:
		argument = c.fileName(argument)
	}
	return command.run(c, ctx, argument)
}

// asShellCommand takes an input that failed with err for what the manual says to type in a shell, if it is that.
func (c *Console) asShellCommand(ctx context.Context, text string, err error) error {
	words := strings.Fields(text)
	if err == nil || len(words) < 2 || words[0] != "grid" || c.now.Defines(words[1]) {
		return err
	}
	switch last := words[len(words)-1]; {
	case words[1] == "doc":
		return c.help(ctx, strings.Join(words[2:], " "))
	case strings.HasSuffix(last, ".grid") && (len(words) == 2 || words[1] == "run"):
		return mistake("that is a command for the shell").WithHint("here, write :load %s", last)
	case slices.Contains(strings.Fields("run check fmt test judge gen stress learn grade handout debug lsp --help --version"), words[1]):
		return mistake("that is a command for the shell").WithHint("leave this prompt first, with :quit")
	}
	return err
}

// spellOut returns the command that a bare word stands for, as quit does for
// :quit, unless it is a name. Any other text it returns as it is.
func (c *Console) spellOut(typed string) string {
	line := strings.TrimSpace(typed)
	rest := strings.TrimLeftFunc(line, text.InName)
	word := line[:len(line)-len(rest)]
	if rest == "?" {
		return ":help " + word
	}
	if !slices.Contains(bareCommands[:], strings.ToLower(word)) || c.now.Defines(word) {
		return typed
	}
	rest = strings.Trim(rest, ` ()"'`)
	if rest == "" || strings.EqualFold(word, "help") && !strings.ContainsAny(rest, "=\n") {
		return ":" + word + " " + rest
	}
	return typed
}

// bareCommands work without their colon.
var bareCommands = [...]string{"help", "quit", "exit", "undo", "redo", "clear", "cls"}

func unknownCommand(name string) error {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	unknown := mistake("there is no command :%s", name)
	if _, ok := manual.Lookup(manual.Statement, name); ok {
		return unknown.WithHint("%s is a statement: write it without the colon", name)
	} else if near, ok := spell.Nearest(name, names); ok {
		return unknown.WithHint("did you mean %s?", ":"+near)
	}
	return unknown.WithHint(":help lists the commands")
}

// fileName reads a command's FILE, which may stand in quotes and start with ~.
func (c *Console) fileName(argument string) string {
	for _, quote := range []string{`"`, `'`} {
		if rest, ok := strings.CutPrefix(argument, quote); ok {
			argument = strings.TrimSuffix(rest, quote)
		}
	}
	if rest, ok := strings.CutPrefix(argument, "~/"); ok && c.front.Home != "" {
		return filepath.Join(c.front.Home, rest)
	}
	return argument
}

func (c *Console) undoCommand(context.Context, string) error {
	return c.revisit(&c.done, &c.undone, "undid: %s", "there is nothing to undo")
}

func (c *Console) redoCommand(context.Context, string) error {
	return c.revisit(&c.undone, &c.done, "redid: %s", "there is nothing to redo")
}

// revisit goes to another state of the undo history, and shows what that changed.
func (c *Console) revisit(from, to *[]change, done, nothing msg.Text) error {
	before := c.now.Frame()
	what, ok := c.travel(from, to)
	if !ok {
		return c.note(nothing)
	}
	if err := c.quote(done, what); err != nil || c.now.Board() == before.Board && c.now.Frame().Marks == before.Marks {
		return err
	}
	return c.showBoard(c.now.Session, before.Board)
}

// quote is a note of one line that repeats an input, as its one argument.
func (c *Console) quote(text msg.Text, input string) error {
	width, _ := c.front.Size()
	return c.emit(event.Note{Text: style.Fit(c.say(text, strings.Join(strings.Fields(input), " ")), width)})
}

func (c *Console) reset(context.Context, string) error {
	c.advance(":reset", state{Session: c.fresh.Clone()})
	return c.note("started afresh; :undo brings everything back")
}

func (c *Console) clear(context.Context, string) error {
	if c.front.Clear != nil {
		c.front.Clear()
	}
	return nil
}

func (c *Console) vars(context.Context, string) error {
	var rows [][]string
	for _, v := range c.now.Globals() {
		if v.Board != nil {
			v.Text = scene.Describe(v.Board)
		}
		if v.Type != "none" || v.Name != "board" && v.Name != "solution" {
			rows = append(rows, []string{v.Name, v.Type, v.Text})
		}
	}
	if rows == nil {
		return c.note("there are no variables yet; make one with: let x = 1")
	}
	return c.emit(event.Table{Rows: rows})
}

func (c *Console) time(ctx context.Context, statement string) error {
	took, err := c.eval(ctx, statement)
	switch {
	case err != nil:
		return err
	case took < time.Second:
		return c.note("took %.3f ms", took.Seconds()*1000)
	}
	return c.note("took %.2f s", took.Seconds())
}
