package repl

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
)

// debugScreen is the debugger in a window: it takes the keys, and keeps what debugview.go draws.
type debugScreen struct {
	*prompt
	*console.Debugging // nil until the script is ready
	region             *terminal.Region
	stopRedrawing      func() // nil before the first command
	showCursor         func()

	mu      sync.Mutex  // guards the rest, and the window, while a command runs
	cursor  int         // the line that space puts a breakpoint on
	running bool        // a motion is under way
	reply   []string    // to the last command
	shown   scene.Frame // what that drew, which stands in for the global board
	output  transcript
}

// keyHelp names the keys of press; shortKeyHelp is for a narrow window.
const (
	keyHelp      msg.Text = "s: step   n: next   f: finish   c: continue   u: back   p: print   d: display   space: breakpoint   q: quit"
	shortKeyHelp msg.Text = "s step  n next  f finish  c continue  u back  p print  space break  q quit"
)

// motionKeys are the keys that move the run. A letter's command may also be typed out; see drive.
var motionKeys = map[terminal.Code]struct {
	interp.Motion
	word string
}{
	's': {interp.Step, "step"}, 'n': {interp.Next, "next"}, 'f': {interp.Finish, "finish"}, 'c': {interp.Continue, "continue"},
	'u': {interp.Back, ""}, terminal.Right: {interp.Step, ""}, terminal.Left: {interp.Back, ""}, terminal.Backspace: {interp.Back, ""},
}

// drive draws the screen and does the keys until the user leaves. What the script printed then stays in the window.
func (s *debugScreen) drive(ctx context.Context, d *console.Debugging) error {
	s.Debugging = d
	s.showCursor = s.t.HideCursor()
	defer func() { s.showCursor() }()
	defer func() { s.region.Close(s.output.upTo(s.Pause.Printed, s.t.Language)) }()
	// Whoever types a command out has given it with its first letter, so the others are passed over.
	for rest := ""; ; {
		s.draw()
		key, err := s.t.ReadKey(ctx)
		switch {
		case err != nil:
			return err
		case key.Code == terminal.Resumed:
			s.region.Restart()
		case key.Code == terminal.Resized:
		case rest != "" && key.Code == terminal.Code(rest[0]):
			rest = rest[1:]
		default:
			word := motionKeys[key.Code].word
			rest = word[min(1, len(word)):]
			if err := s.press(ctx, key.Code); errors.Is(err, console.ErrQuit) {
				return err
			} else if err != nil && !errors.Is(err, editor.ErrDropped) && !errors.Is(err, io.EOF) {
				s.reply = s.errorRows(err)
			}
		}
	}
}

func (s *debugScreen) press(ctx context.Context, key terminal.Code) error {
	if key == terminal.Enter {
		return nil
	}
	s.reply, s.shown = nil, scene.Frame{}
	if to, moves := motionKeys[key]; moves {
		return s.run(ctx, func(ctx context.Context) error { return s.Move(ctx, to.Motion) })
	}
	_, height := s.t.Size()
	switch key {
	case 'q', terminal.Escape, terminal.Ctrl | 'd':
		return console.ErrQuit
	case terminal.Up, terminal.Down, terminal.PageUp, terminal.PageDown:
		way := map[terminal.Code]int{terminal.Up: -1, terminal.Down: 1, terminal.PageUp: -height / 2, terminal.PageDown: height / 2}
		s.cursor = max(1, min(s.cursor+way[key], s.lines()))
	case ' ':
		return s.Toggle(s.cursor)
	case '?':
		return s.Do(ctx, "help")
	case ':':
		return s.command(ctx, "")
	case 'p':
		return s.command(ctx, "print ")
	case 'd':
		return s.command(ctx, "display ")
	}
	if key.IsCharacter() && unicode.IsLetter(rune(key)) { // another command, or code that is to be told why it does not run
		return s.command(ctx, string(rune(key)))
	}
	return nil
}

// lines returns how many the source in view has.
func (s *debugScreen) lines() int {
	return strings.Count(strings.TrimSuffix(s.Source().Text, "\n"), "\n") + 1
}

// command reads the rest of a command under the screen, and runs it.
func (s *debugScreen) command(ctx context.Context, start string) error {
	line, err := s.ask(ctx, editor.Prompt{First: debugPrompt, Start: start})
	if err != nil {
		return err
	}
	if strings.HasSuffix(start, " ") { // the first letter had given the word, which may be typed out all the same
		line = strings.Replace(line, start+start[1:], start, 1)
	}
	return s.run(ctx, func(ctx context.Context) error { return s.Do(ctx, line) })
}

// ask reads a line in place of the screen's last row.
func (s *debugScreen) ask(ctx context.Context, prompt editor.Prompt) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	rows := s.rows()
	rows[len(rows)-1] = ""
	s.region.Draw(rows)
	s.showCursor()
	defer func() { s.showCursor = s.t.HideCursor() }()
	prompt.Passing = true
	return s.editor.Read(ctx, prompt)
}

// run carries out a command, which Ctrl-C pauses.
func (s *debugScreen) run(ctx context.Context, command func(context.Context) error) error {
	ctx, stop := s.t.Interruptible(ctx)
	defer stop()
	s.running = true
	stopDrawing := terminal.KeepDrawing(100*time.Millisecond, s.draw) // to keep up with the output of a long run
	s.stopRedrawing = func() {
		stopDrawing()
		s.running = false
	}
	defer s.stopRedrawing()
	return command(ctx)
}

// handle takes the events of the script and of the debugger's commands.
func (s *debugScreen) handle(e event.Event) {
	if _, paused := e.(event.Paused); paused && s.stopRedrawing != nil {
		s.stopRedrawing()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch e := e.(type) {
	case event.Output:
		s.output.add(e.Text)
	case event.Frame:
		s.shown = e.Frame
	case event.Value:
		s.reply = append(s.reply, e.Text)
	case event.Note:
		s.reply = append(s.reply, e.Text)
	case event.Table:
		s.reply = append(s.reply, s.tableRows(e)...)
	case event.Warning:
		s.reply = append(s.reply, s.errorRows(e.Diagnostic)...)
	case event.Paused:
		if e.Place.Source != nil {
			s.cursor, _ = e.Place.Position()
		} else if s.Debugging != nil {
			s.cursor = strings.Count(s.Script.Text, "\n")
		}
		if s.shown.Board == e.Frame.Board { // the global board's own frame has its latest marks
			s.shown = scene.Frame{}
		}
	}
}

func (s *debugScreen) draw() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.region.Draw(s.rows())
}

func (s *debugScreen) errorRows(err error) []string {
	return strings.Split(strings.TrimSuffix(diag.RenderIn(s.t.Language, err, s.t.Color()), "\n"), "\n")
}

// transcript is the end of what a script has printed.
type transcript struct {
	kept    []byte
	dropped int64 // how many bytes came before those
}

func (t *transcript) add(text string) {
	const most = 1 << 20
	if t.kept = append(t.kept, text...); len(t.kept) > 2*most {
		extra := len(t.kept) - most
		t.kept, t.dropped = t.kept[:copy(t.kept, t.kept[extra:])], t.dropped+int64(extra)
	}
}

// upTo returns what is kept of the first so many bytes.
func (t *transcript) upTo(printed int64, language msg.Language) string {
	text := string(t.kept[:max(0, min(printed-t.dropped, int64(len(t.kept))))])
	if t.dropped > 0 {
		_, text, _ = strings.Cut(text, "\n")
		return msg.New("(earlier output is cut)").In(language) + "\n" + text
	}
	return text
}
