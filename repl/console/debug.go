package console

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// Debugging is a script in the debugger at a console. It adds the commands as a user types them.
type Debugging struct {
	*interp.Debugger
	Script *diag.Source
	Pause  event.Paused // where the run stands

	console  *Console
	next     state
	isOpened bool // by OpenInDebugger
}

// Debug puts a script in the debugger, on a copy of the state, and pauses before its first
// statement. The console takes no input until Leave.
func (c *Console) Debug(ctx context.Context, script *diag.Source) (*Debugging, error) {
	return c.startDebugging(ctx, &Debugging{Script: script, console: c, next: c.now.copy()})
}

// OpenInDebugger is Debug for what Open would run. The console's state follows the run, and stays wherever that is left.
func (c *Console) OpenInDebugger(ctx context.Context, script *diag.Source) (*Debugging, error) {
	return c.startDebugging(ctx, &Debugging{Script: script, console: c, next: c.now, isOpened: true})
}

func (c *Console) startDebugging(ctx context.Context, d *Debugging) (_ *Debugging, err error) {
	c.keyboard.answers, c.debugging = nil, d
	if d.Debugger, err = d.next.Debug(ctx, d.Script); err != nil {
		c.debugging = nil
		return nil, err
	}
	return d, nil
}

// Leave ends the debugging, and reports whether the run stands at its end.
// That of Debug then counts as an input, and otherwise is dropped.
func (d *Debugging) Leave() (kept bool) {
	c := d.console
	d.Close()
	c.debugging, kept = nil, d.Pause.Reason == event.Ended
	c.remember(&d.next, diag.Span{Source: d.Script, End: len(d.Script.Text)})
	if d.isOpened {
		c.now = d.next
		c.opened(kept)
	} else if kept {
		c.advance(d.Script.Text, d.next)
	}
	return kept
}

// debug is the command :debug.
func (c *Console) debug(ctx context.Context, code string) error {
	if c.front.Debug == nil {
		return mistake(":debug cannot be used here")
	}
	before := c.now.Board()
	kept, err := c.front.Debug(ctx, typedSource(code))
	switch {
	case err != nil:
		return err
	case !kept:
		return c.note("it did not run to its end, so everything is as it was before")
	case c.now.Board() != before:
		return c.showBoard(c.now.Session, before)
	}
	return nil
}

// debugCommand is one of the debugger's commands. Its first letter stands for it, unless an earlier one has that.
type debugCommand struct {
	name           string
	takes, summary msg.Text
	run            func(d *Debugging, ctx context.Context, argument string) error
}

func debugCommands() []debugCommand {
	move := func(motion interp.Motion) func(*Debugging, context.Context, string) error {
		return func(d *Debugging, ctx context.Context, _ string) error { return d.Move(ctx, motion) }
	}
	return []debugCommand{
		{"step", "", "runs one statement, going into a function that it calls", move(interp.Step)},
		{"next", "", "runs one statement, with all that it calls", move(interp.Next)},
		{"finish", "", "runs until this function has returned", move(interp.Finish)},
		{"continue", "", "runs to a breakpoint, an error or the end", move(interp.Continue)},
		{"back", "", "undoes one statement, also after an error", move(interp.Back)},
		{"break", "LINE [if EXPR]", "sets a breakpoint, or takes away the one that is there", (*Debugging).breakCommand},
		{"print", "EXPR", "shows a value, without disturbing the run", (*Debugging).print},
		{"display", "EXPR", "shows a value at every pause, or stops showing it", (*Debugging).display},
		{"vars", "", "lists the variables", (*Debugging).vars},
		{"where", "", "lists the calls under way", (*Debugging).where},
		{"help", "", "lists these commands", (*Debugging).help},
		{"quit", "", "leaves the debugger", func(*Debugging, context.Context, string) error { return ErrQuit }},
	}
}

// Do runs a command, such as "next" or "print xs[0]". For quit it returns ErrQuit.
func (d *Debugging) Do(ctx context.Context, line string) error {
	line = strings.TrimPrefix(strings.TrimSpace(line), ":")
	end := strings.IndexAny(line+" ", " \t(")
	name, argument := strings.ToLower(line[:end]), strings.TrimSpace(line[end:])
	if name == "b" && argument != "" {
		name = "break"
	}
	all := debugCommands()
	i := slices.IndexFunc(all, func(c debugCommand) bool { return c.name == name || c.name[:1] == name })
	switch {
	case line == "":
		return nil
	case assigns(line), i < 0 && isStatement(line):
		return errCannotChange()
	case i < 0:
		return unknownDebugCommand(line, name)
	case argument == "" && all[i].takes != "":
		return mistake("write %s %s", all[i].name, all[i].takes).Hinting(msg.Join(" ", msg.Verbatim(all[i].name), msg.New(all[i].summary)))
	case argument != "" && all[i].takes == "":
		refusal := mistake("%s takes nothing after it", all[i].name)
		if _, err := expressionIn("", line); err == nil {
			refusal.WithHint("to see a value, write print %s", line)
		}
		return refusal
	}
	return all[i].run(d, ctx, argument)
}

func unknownDebugCommand(line, name string) error {
	var names []string
	for _, c := range debugCommands() {
		names = append(names, c.name)
	}
	unknown := mistake("the debugger has no command %s", name)
	if near, ok := spell.Nearest(name, names); ok {
		return unknown.WithHint("did you mean %s?", near)
	} else if _, err := expressionIn("", line); err == nil {
		return unknown.WithHint("to see a value, write print %s; help lists the commands", line)
	}
	return unknown.WithHint("help lists the commands")
}

// Move is Debugger.Go, but says so where there is nowhere to go.
func (d *Debugging) Move(ctx context.Context, motion interp.Motion) error {
	switch reason := d.Pause.Reason; {
	case motion == interp.Back && d.Pause.Done == 0:
		return d.console.note("this is the start, so there is nothing to undo")
	case motion != interp.Back && reason == event.Ended:
		return d.console.note("the script has ended; back undoes its last statement")
	case motion != interp.Back && reason == event.Failed:
		return d.console.note("the script has failed; back goes to before the error")
	}
	ctx, cancel := interp.WithTimeout(ctx, d.console.Timeout)
	defer cancel()
	return d.Go(ctx, motion)
}

// Source returns the file that the run stands in.
func (d *Debugging) Source() *diag.Source { return cmp.Or(d.Pause.Place.Source, d.Script) }

var breakArgument = regexp.MustCompile(`(?is)^(\d+)(?:\s*(if)\b(.*))?$`)

func (d *Debugging) breakCommand(_ context.Context, argument string) error {
	parts := breakArgument.FindStringSubmatch(argument)
	if parts == nil {
		parts = make([]string, 4)
	}
	line, err := strconv.Atoi(parts[1])
	switch {
	case err != nil || line < 1:
		return mistake("break needs the number of a line").WithHint("write it as in break 12, or break 12 if n > 3")
	case parts[2] == "":
		return d.Toggle(line)
	}
	statement, err := d.statementFrom(line)
	if err != nil {
		return err
	}
	condition, err := Condition(parts[3])
	if err != nil {
		return err
	}
	d.SetBreakpointIf(statement, condition)
	line, _ = statement.Position()
	return d.console.note("a breakpoint is set at line %d, for when %s", line, condition.Span().Text())
}

// statementFrom returns the first statement from a line of the Source on.
func (d *Debugging) statementFrom(line int) (diag.Span, error) {
	statement, ok := d.StatementAt(d.Source(), line)
	if !ok {
		return statement, mistake("no statement starts on line %d or below it", line)
	}
	return statement, nil
}

// Toggle sets a breakpoint on the first statement from a line of the Source on, or takes away the one that is there.
func (d *Debugging) Toggle(line int) error {
	statement, err := d.statementFrom(line)
	if err != nil {
		return err
	}
	line, _ = statement.Position()
	if slices.Contains(d.Breakpoints(), statement) {
		d.SetBreakpoint(statement, false)
		return d.console.note("the breakpoint at line %d is gone", line)
	}
	d.SetBreakpoint(statement, true)
	return d.console.note("a breakpoint is set at line %d", line)
}

func (d *Debugging) vars(context.Context, string) error {
	var table event.Table
	for _, v := range d.Pause.Variables {
		table.Rows = append(table.Rows, []string{v.Name, v.Type, v.Text})
	}
	if table.Rows == nil {
		return d.console.note("there are no variables yet")
	}
	return d.console.emit(table)
}

func (d *Debugging) where(context.Context, string) (err error) {
	for _, line := range d.Stack(len(d.Pause.Calls)) {
		err = errors.Join(err, d.console.emit(event.Value{Text: line}))
	}
	return err
}

// Stack returns a line for each call under way, the innermost first, and one for the top level.
// Of more than so many calls, the last line tells only their number.
func (d *Debugging) Stack(most int) []string {
	p := d.Pause
	if p.Reason == event.Ended {
		return []string{d.console.say("the script has ended")}
	}
	var lines []string
	place := p.Place
	add := func(within msg.Message) {
		if line, _ := place.Position(); place.Source == d.Script {
			lines = append(lines, d.console.say("%s, line %d", within, line))
		} else {
			lines = append(lines, d.console.say("%s, line %d of %s", within, line, place.Source.Name))
		}
	}
	for _, call := range p.Calls[:min(len(p.Calls), most)] {
		if call.Function == "" {
			add(msg.New("in a function"))
		} else {
			add(msg.New("in %s", call.Function))
		}
		place = call.Site
	}
	if more := p.Depth - len(lines); more > 0 {
		return append(lines, d.console.words(msg.Plural(more, "... and %d more call", "... and %d more calls", more)))
	}
	add(msg.New("at the top level"))
	return lines
}

func (d *Debugging) help(context.Context, string) error {
	table := event.Table{Title: d.console.say("The debugger's commands; a first letter will do")}
	for _, c := range debugCommands() {
		table.Rows = append(table.Rows, []string{strings.TrimSpace(c.name + " " + d.console.say(c.takes)), d.console.say(c.summary)})
	}
	return d.console.emit(table)
}
